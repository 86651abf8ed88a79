/// \file
/// The instructors' grading commands. Each returns its exit status.
#pragma once

#include <cstdint>
#include <optional>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// How students' code is isolated.
struct IsolationChoice {
  bool trusted = false;
  std::string kind;  ///< Empty is the strongest that works.
};

/// The options of the commands that write results. A file, a column or a switch that is not given
/// is the one that the folder of results remembers.
struct ReportOptions {
  std::string roster, times, gradebook, column, similarity;
  bool allow_lower = false;
  std::optional<bool> show_marks, show_hidden;
};

struct CollectRequest {
  std::string roster, out, pattern, at;
};

/// Finds and fetches the repository of each student of a roster.
int collect_roster(CourseContext context, const CollectRequest& request);

struct GradeRequest {
  std::string path, lab, out, student, shard;
  std::optional<std::uint64_t> seed;
  bool whole_class = false, for_gradescope = false;
  int jobs = 0;
  std::optional<int> time_limit;  ///< In seconds.
  IsolationChoice isolation;
  ReportOptions reports;
};

/// Grades one submission or a class, and writes the results.
int grade_submissions(CourseContext given, const GradeRequest& request);

/// `results`, or with `shards`, `merge`.
struct ResultsRequest {
  std::string folder;
  Strings shards;
  ReportOptions reports;
};

/// Writes a folder of results again, with its overrides and with the shards and Moodle's worksheet
/// if they are given. It runs no test.
int update_results(CourseContext context, const ResultsRequest& request);

struct ReviewRequest {
  std::string folder, student, stage, scene, png;
  bool debug = false;
  IsolationChoice isolation;
};

/// Tests, debugs or shows a graded submission under its grading seed.
int review_submission(CourseContext given, const ReviewRequest& request);

struct TotalsRequest {
  Strings folders;
  std::string out, roster;
};

/// Writes each student's weighted total of the labs as a CSV file.
int write_term_totals(CourseContext context, const TotalsRequest& request);

}  // namespace plab
