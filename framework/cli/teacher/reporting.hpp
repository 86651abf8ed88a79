/// \file
/// What `grade`, `merge`, `results` and `review` share.
#pragma once

#include "cli/teacher/grading_commands.hpp"
#include "grading/grade_book.hpp"
#include "grading/results/platform_book.hpp"
#include "runner/sandbox/sandbox.hpp"

namespace plab::cli {

std::vector<Isolation> isolations_of(const IsolationArguments& arguments);

/// Throws InputError if this copy lacks the lab's solutions or hidden tests.
void require_instructors_copy(Context context, const Lab& lab);

/// Writes the results that were asked for, and tells of them.
class Reporter {
 public:
  /// Refuses now what could not be read or written once the grading is done.
  Reporter(Context context, const Lab& lab, const ReportArguments& arguments, const fs::path& out);

  const std::optional<PlatformBook>& gradebook() const { return gradebook_; }
  /// Gives Moodle's uploads that have no time of handing in that of its worksheet.
  void add_times(std::vector<Record>& records) const;
  GradeBook::Rules rules() const { return {arguments_.allow_lower, arguments_.show_hidden}; }

  /// Prints the class in short, and who needs a person's eye.
  static void summarise(const GradeBook& book, const Results& results);
  /// Prints what changed, and writes the gradebook and the layouts for similarity checkers.
  void finish(const GradeBook& book, const GradeBook::Written& written) const;

 private:
  void lay_out(const GradeBook& book) const;

  Context context_;
  const Lab& lab_;
  const ReportArguments& arguments_;
  std::optional<PlatformBook> gradebook_;
};

}  // namespace plab::cli
