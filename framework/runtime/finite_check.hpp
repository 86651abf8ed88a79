/// \file
/// Finds the numbers in a frame that mean that a simulation has broken.
#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace plab {

struct BadValue {
  std::string what;  ///< Such as "the position of particle 7".
  double value = 0;  ///< The number at fault.
  std::optional<std::uint32_t> particle{};

  /// What to tell the student.
  std::string explanation(int frame) const;
};

std::optional<BadValue> find_bad_value(const std::vector<Tracked>& particles);
std::optional<BadValue> find_bad_value(const std::vector<Probe>& probes);
/// Checks every field except the plots, the legends and the shared meshes. If `numbered`, the
/// list's spheres, ellipsoids and sprites are the scene's particles, as for Scene::tracked().
std::optional<BadValue> find_bad_value(const DrawList& list, bool numbered);

}  // namespace plab
