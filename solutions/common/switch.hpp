/// \file
/// The switch of a lecture's scene.
#pragma once

#include <utility>

#include "scene/scene.hpp"

namespace plab::tuned {

/// Declares `solver`, which may be changed while the scene runs.
class Switch {
 public:
  explicit Switch(Setup& setup)
      : chosen_{setup.live_choice("solver", {"tuned", "reference"},
                                  "The fast solver, or the lab's own functions")} {}

  bool is_tuned() const { return chosen_ == "tuned"; }
  /// Whether it has been switched since this was last asked. It starts out tuned.
  bool switched() { return std::exchange(was_tuned_, is_tuned()) != is_tuned(); }

 private:
  const std::string& chosen_;
  bool was_tuned_ = true;
};

}  // namespace plab::tuned
