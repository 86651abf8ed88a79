/// \file
/// What an instructor's course file decides. docs/course-file.md has the format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "course/moment.hpp"

namespace plab {

/// What a student's code may use.
struct CourseLimits {
  int cpu_seconds = 3;    ///< For one test. CPU time decides, so a busy machine fails nobody.
  int wall_seconds = 20;  ///< Catches code that sleeps or waits.
  int megabytes = 2048;
  int output_megabytes = 32;
  int disk_megabytes = 16;  ///< This and the next hold only in grading.
  int threads = 64;         ///< Beyond one for each core.
  int compile_seconds = 180;
};

struct LatePolicy {
  int grace_minutes = 0;
  double percent_per_day = 0;    ///< Of the mark earned, for each day begun.
  std::optional<int> most_days;  ///< Later work earns nothing.
  bool charged_by_platform = false;
};

/// How a lab's extension stages are marked.
enum class Extras { counted, bonus, capped, ignored };

/// The terms on which one lab is set.
struct Terms {
  std::optional<Moment> due;
  std::map<std::string, Moment> extended;  ///< The deadlines of single students, by id.
  std::string time_zone;
  LatePolicy late;
  double weight = 1;  ///< In the term's total.
  Extras extras = Extras::counted;
  std::string column;  ///< Its title in the gradebook.
  std::optional<std::uint64_t> seed;

  std::optional<Moment> due_for(const std::string& student) const;
  /// The days begun between the student's deadline and `handed_in`, or 0 within the grace.
  int days_late(const std::string& student, Moment handed_in) const;
  /// The share of a mark, from 0 to 1, that so many days cost here.
  double penalty(int days) const;
  /// When the last student's last late day ends, and so hidden tests and solutions may be shown. If
  /// no day is the last, it is the last deadline.
  std::optional<Moment> closes() const;
};

}  // namespace plab
