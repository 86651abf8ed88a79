// The rules of a scene, sorted by when they act.
#pragma once

#include "13_weathering/weathering.hpp"

namespace plab::weathering {

/// Each list is in the order in which its rules act.
struct RuleSet {
  std::vector<Rule> on_hit;     ///< Those that name a slot on the γ-ton.
  std::vector<Rule> over_time;  ///< The others, whose rates are per year.
};

}  // namespace plab::weathering
