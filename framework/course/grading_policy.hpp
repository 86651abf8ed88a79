/// \file
/// What an instructor's course file decides. docs/course-file.md has the format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "course/student_id.hpp"
#include "support/timestamp.hpp"

namespace plab {

/// What a student's code may use.
struct CourseLimits {
  int cpu_seconds = 3;    ///< For one test. CPU time decides, so a busy machine fails nobody.
  int wall_seconds = 20;  ///< Catches code that sleeps or waits.
  int megabytes = 2048;
  int output_megabytes = 1;  ///< What is printed after this is discarded.
  int disk_megabytes = 16;
  int threads = 64;  ///< Started by the stage, and not joined yet.
  int compile_seconds = 180;
};

struct LatePolicy {
  int grace_minutes = 0;
  std::optional<double> percent_per_day;  ///< Of the mark earned, for each day begun.
  std::optional<int> most_days;           ///< Later work earns nothing.
  bool charged_by_platform = false;

  /// Whether the course file says what late work earns. If it does not, late work does not count.
  bool is_stated() const { return percent_per_day || most_days || charged_by_platform; }
  /// The last late day on which work earns marks, or nothing if there is no limit.
  std::optional<int> last_day() const;
};

/// How a lab's extension stages are marked.
enum class ExtensionRule { counted, bonus, capped, ignored };

/// One lab's deadlines and rules for marking.
struct GradingPolicy {
  using Deadlines = std::map<std::string, Timestamp, IdLess>;

  std::optional<Timestamp> due;
  Deadlines extended;         ///< The deadlines of single students, by id.
  Deadlines extended_groups;  ///< The deadlines of groups, by name.
  std::string time_zone;
  /// The zone in which `due` is shown. Without a `time_zone`, as in the students' copy of the
  /// course file, it has the offset that `due` was written with.
  std::string due_zone;
  LatePolicy late;
  double weight = 1;  ///< In the term's total.
  ExtensionRule extension_stages = ExtensionRule::capped;
  std::string column;  ///< Its title in the gradebook.
  std::optional<std::uint64_t> seed;

  /// The latest of the lab's deadline, the student's and their group's extensions, and a deadline
  /// `granted` on the platform. Nothing if the lab has no due date.
  std::optional<Timestamp> due_for(const std::string& student, const std::string& group = "",
                                   std::optional<Timestamp> granted = {}) const;
  /// The calendar days, in the course's zone, that have begun between `deadline` and `handed_in`.
  /// It is 0 within the grace period, and if there is no deadline.
  int days_after(std::optional<Timestamp> deadline, Timestamp handed_in) const;
  /// The same for the deadline of a student who is in no group.
  int days_late(const std::string& student, Timestamp handed_in) const;
  /// The share of a mark, from 0 to 1, that so many days cost here.
  double penalty(int days) const;

  /// The last instant at which work with this deadline earns marks. Nothing if late work is
  /// accepted without limit.
  std::optional<Timestamp> closes_after(Timestamp deadline) const;
  /// The last instant at which any student's work earns marks. Nothing if the lab never closes,
  /// because it has no due date or accepts late work without limit.
  std::optional<Timestamp> closes() const;
  /// Whether any student's work can still earn marks. A lab that never closes is always open.
  bool is_open(Timestamp now) const;
};

}  // namespace plab
