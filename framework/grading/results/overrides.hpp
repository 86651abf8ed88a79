/// \file
/// `overrides.toml`: what a person has decided about a lab's marks. plab never writes to it.
#pragma once

#include <map>
#include <vector>

#include "course/course.hpp"

namespace plab {

struct Adjustment {
  enum class Kind { points, stage_score, final_score };

  std::string name;  ///< A student's id, or a group's name.
  bool for_group = false;
  Kind kind = Kind::points;
  std::string stage{};  ///< Its id.
  double value = 0;
  std::string reason{};
  std::string origin{};  ///< "FILE:LINE".

  /// "+5 points: a fine plot", and the like.
  std::string description() const;
};

struct Overrides {
  std::map<std::string, std::string> voided;  ///< The reason, by the test's name.
  std::vector<Adjustment> adjustments;

  /// Those that apply to a student. A score that is set for them replaces one set for their group.
  std::vector<Adjustment> adjustments_for(const std::string& student,
                                          const std::string& group) const;
};

/// Empty if there is no such file.
Overrides read_overrides(const fs::path& file, const Lab& lab);

}  // namespace plab
