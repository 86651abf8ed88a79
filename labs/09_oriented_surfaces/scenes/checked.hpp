// Stops at the student's first NaN, and names its stage. Later it would upset a search of the grid,
// and be blamed on that.
#pragma once

#include "oriented_surfaces.hpp"
#include "scene/answers.hpp"

namespace plab::oriented_surfaces {

inline bool is_sound(double number) {
  return std::abs(number) < 1e30;
}

inline bool is_sound(const Load& load) {
  return is_finite(load.force + load.torque);
}

inline bool is_sound(const Surfel& surfel) {
  return glm::length(surfel.position) < 1e6 && is_finite(surfel.velocity + surfel.spin) &&
         is_sound(glm::dot(surfel.orientation, surfel.orientation));
}

/// Hands on `list` if all is well with it. `source` is such as "Stage 09.8: buds".
template <class Item>
std::vector<Item> sound(std::string_view source, std::vector<Item> list) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (is_sound(list[i])) continue;
    throw SimulationError{fmt::format(
        "{} gave a number that is NaN or huge, for surfel {}. Look for 0/0 or a wrong sign, there "
        "and in what it calls.",
        source, i)};
  }
  return list;
}

/// The same, for a list that must have `due` items.
template <class Item>
std::vector<Item> sound(std::size_t due, std::string_view source, std::vector<Item> list) {
  return sound(source, of_size(due, source, std::move(list)));
}

}  // namespace plab::oriented_surfaces
