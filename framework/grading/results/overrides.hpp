/// \file
/// `overrides.toml`: what a person has decided about a lab's marks. plab never writes to it.
#pragma once

#include <map>
#include <vector>

#include "course/course.hpp"

namespace plab {

struct Adjustment {
  enum class Kind { points, stage_score, final_score };

  std::string student;
  Kind kind = Kind::points;
  std::string stage{};  ///< Its id.
  double value = 0;
  std::string reason{};
  std::string origin{};  ///< "FILE:LINE".

  /// "+5 points: a fine plot", and the like.
  std::string words() const;
};

struct Overrides {
  std::map<std::string, std::string> voided;  ///< The reason, by the test's name.
  std::vector<Adjustment> adjustments;
};

/// Empty if there is no such file.
Overrides read_overrides(const fs::path& file, const Lab& lab);

}  // namespace plab
