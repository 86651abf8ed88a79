#pragma once

#include "grading/batch/answer_grader.hpp"
#include "grading/results/grade_store.hpp"

namespace plab {

struct ClassOptions {
  std::vector<Isolation> isolations;    ///< To be tried in this order.
  std::vector<fs::path> secrets{};      ///< Beside the project's own.
  std::optional<std::uint64_t> seed{};  ///< In place of each student's recorded one.
  int jobs = 0;
  /// Is called with one student's record so far, each time that a stage of it is done.
  std::function<void(const GradeRecord&)> on_progress{};
  double wall_seconds = no_time_limit;  ///< For all the answers together, graded one at a time.
};

struct ClassRun {
  std::vector<GradeRecord> records;
  std::size_t graded = 0, reused = 0;  ///< Different answers to stages.
};

/// Grades the uploads. Their files and results go into the store's folder, and the records are left
/// for the caller to store. Of a student's versions, the best after its late penalty is taken.
ClassRun grade_uploads(const Project& project, const Course& course, const Lab& lab,
                       const std::vector<Upload>& uploads, const GradeStore& store,
                       const ClassOptions& options);

/// A submission's answer to one stage.
Answer answer_of(const Lab& lab, const Stage& stage, FileSet files, std::uint64_t seed);

}  // namespace plab
