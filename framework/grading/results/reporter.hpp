/// \file
/// What `grade`, `merge`, `results` and `review` share.
#pragma once

#include "grading/results/results_folder.hpp"
#include "grading/roster/platform_gradebook.hpp"
#include "runner/sandbox/sandbox.hpp"

namespace plab {

std::vector<Isolation> isolations_of(const IsolationChoice& choice);

/// Throws InputError if this copy lacks the lab's solutions or hidden tests.
void require_instructors_copy(CourseContext context, const Lab& lab);

/// Writes the results that were asked for, and prints a summary of them.
class Reporter {
 public:
  /// Refuses now what could not be read or written once the grading is done.
  explicit Reporter(const ResultsFolder& folder);

  const std::optional<PlatformGradebook>& gradebook() const { return gradebook_; }
  /// Empty if there is none.
  const Roster& roster() const { return roster_; }
  GradeStore::UpdateOptions update_options() const;

  /// Fills in the gradebook. If there is none, one that is out of date is moved aside.
  void write_gradebook(const GradeStore::UpdateResult& written) const;
  /// Prints a summary of the class, and the students whom a person should look at.
  static void summarise(const GradeStore& store, const Results& results);
  /// Notes the platform's last deadline, prints what changed, and writes the layouts for similarity
  /// checkers.
  void finish(const GradeStore& store, const GradeStore::UpdateResult& written) const;

 private:
  void write_similarity_files(const GradeStore& store) const;
  /// For the commands that publish solutions.
  void note_last_deadline(const Results& results) const;

  const Project& project_;
  const ResultsFolder& folder_;
  const Lab& lab_;
  std::optional<PlatformGradebook> gradebook_;
  Roster roster_;
  std::optional<Timestamp> last_deadline_;  ///< The latest that Moodle has granted anyone.
};

}  // namespace plab
