/// \file
/// What `grade`, `merge`, `results` and `review` share.
#pragma once

#include "cli/teacher/grading_commands.hpp"
#include "grading/results/grade_store.hpp"
#include "grading/results/results_folder.hpp"
#include "grading/roster/platform_gradebook.hpp"
#include "runner/sandbox/sandbox.hpp"

namespace plab::cli {

std::vector<Isolation> isolations_of(const IsolationArguments& arguments);

/// Throws InputError if this copy lacks the lab's solutions or hidden tests.
void require_instructors_copy(Context context, const Lab& lab);

GivenInputs given_inputs(const Context& context, const ReportArguments& arguments = {});

/// Writes the results that were asked for, and tells of them.
class Reporter {
 public:
  /// Refuses now what could not be read or written once the grading is done.
  Reporter(const Project& project, const ResultsFolder& folder, const ReportArguments& arguments);

  const std::optional<PlatformGradebook>& gradebook() const { return gradebook_; }
  GradeStore::Rules rules() const;

  /// Fills in the gradebook. If there is none, one that is out of date is moved aside.
  void write_gradebook(const GradeStore::Written& written) const;
  /// Prints the class in short, and who needs a person's eye.
  static void summarise(const GradeStore& store, const Results& results);
  /// Notes the platform's last deadline, prints what changed, and writes the layouts for similarity
  /// checkers.
  void finish(const GradeStore& store, const GradeStore::Written& written) const;

 private:
  void lay_out(const GradeStore& store) const;
  /// For the commands that publish solutions.
  void note_last_deadline(const Results& results) const;

  const Project& project_;
  const ResultsFolder& folder_;
  const Lab& lab_;
  const ReportArguments& arguments_;
  std::optional<PlatformGradebook> gradebook_;
  std::optional<Timestamp> last_deadline_;  ///< The latest that Moodle has granted anyone.
};

}  // namespace plab::cli
