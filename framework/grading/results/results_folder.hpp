#pragma once

#include "grading/commands.hpp"
#include "grading/results/grade_store.hpp"
#include "grading/roster/roster.hpp"

namespace plab {

/// The course, files and options that a folder of results is used with: those that are given, and
/// otherwise those that it was last used with.
///
/// The course file is read again from its place, so that a new extension takes effect, and the
/// folder's copy serves if it has gone. Rosters, times and gradebooks are read from the folder's
/// copies, because their originals are downloads that the next lab's may have replaced.
class ResultsFolder {
 public:
  /// A `shard` that is about to be merged supplies what is not given. Throws InputError if the
  /// course file that would be used does not look like the one that the marks were made with.
  ResultsFolder(const CourseContext& context, fs::path path, const std::string& lab_name,
                const ReportOptions& given = {}, const fs::path& shard = {});

  const fs::path& path() const { return path_; }
  /// The project, with the course that this folder is used with.
  CourseContext context() const { return {project_, course_}; }
  const ReportOptions& given() const { return given_; }
  const Lab& lab() const { return lab_; }
  const SavedOptions& options() const { return options_; }
  /// Each path is empty if there is none.
  const fs::path& roster() const { return roster_; }
  const fs::path& gradebook() const { return gradebook_; }

  /// How to read one of those. A remembered file has been accepted before.
  CsvContent content_of(const fs::path& file) const;
  /// Empty if there is no list of times.
  ListedTimes read_listed_times() const;
  /// The paths of the remembered files that are in use.
  Strings remembered() const;
  /// Stores copies of the files, for the next command.
  void save_inputs() const;

 private:
  void require_same_policy(const GradeStore& store) const;
  void adopt_filled_gradebook(const GradeStore& store);

  const Project& project_;
  fs::path path_;
  ReportOptions given_;
  fs::path named_course_file_;  ///< By `--course` or PLAB_COURSE.
  fs::path source_;             ///< The folder whose options are used.
  SavedOptions options_;
  fs::path course_file_;
  Course course_;
  const Lab& lab_;
  fs::path roster_, times_, gradebook_;
};

}  // namespace plab
