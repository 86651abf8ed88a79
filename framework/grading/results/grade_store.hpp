#pragma once

#include <cstdint>
#include <string>

#include "grading/results/changes.hpp"
#include "grading/results/grades_file.hpp"
#include "grading/results/mark.hpp"
#include "platform/process.hpp"

namespace plab {

/// A folder of results for one lab. `grades.json` holds all that is known, and every other report
/// is made from it and from `overrides.toml`. Several programs may use one folder at once.
class GradeStore {
 public:
  /// Opens the folder's results, or starts them with this seed. Throws InputError if they are
  /// another lab's or cannot be read, or if the folder cannot be written to.
  GradeStore(fs::path folder, const Lab& lab, std::uint64_t first_seed);

  /// The lab whose results a folder holds. Throws InputError if it holds none.
  static std::string lab_of(const fs::path& folder);

  const fs::path& folder() const { return folder_; }
  /// The seed that this student was last graded with, or else the folder's, so that a regrade
  /// repeats. If the course file's seed has changed since, it is the new one.
  std::uint64_t seed(const std::string& student) const;
  /// "2/4" if the folder holds one part of a class, or else "".
  const std::string& shard() const { return shard_; }
  const std::vector<GradeRecord>& records() const { return records_; }
  /// The record with this id in any spelling, or null.
  const GradeRecord* find(const std::string& student) const;
  /// The students who handed nothing in, whether or not an override gives them a mark.
  const std::vector<MissingStudent>& missing() const { return missing_; }

  /// Everyone's mark under the current policy and overrides.
  Results results() const;
  /// A student's entry as grades.json has it, or null.
  Json stored_entry(const std::string& student) const;
  /// The mark that a record would get if it were stored.
  Mark mark_of(GradeRecord record) const;

  /// Where the records to be stored come from.
  enum class Source {
    stored,        ///< The folder itself, so nothing was graded.
    whole_class,   ///< They leave resubmissions in place.
    named,         ///< By `--student`. Other files than before are a resubmission.
    guessed_name,  ///< The name comes from the path, so it may be someone else's too.
  };
  struct UpdateOptions {
    Source source = Source::stored;
    SavedOptions saved{};
    bool allow_lower = false;  ///< Forgets the earlier gradings of the same files.
    bool has_times = false;    ///< The records' times are complete, so earlier ones are forgotten.
    std::string shard{};       ///< Of the whole class.
    std::optional<std::vector<MissingStudent>> missing{};
    std::optional<Timestamp> last_deadline{};  ///< The latest that the platform has granted anyone.
  };
  struct UpdateResult {
    Descriptor lock;  ///< It keeps other programs out while the caller writes further reports.
    Results results;
    std::vector<MarkChange> changes{};
    Strings warnings{};
    fs::path replaced{};  ///< Where the feedback on a student's earlier files is kept, if any.
  };
  /// Adds or replaces these records, marks all afresh, and writes every report. Throws InputError
  /// if a guessed name has a grade for other files from another path.
  UpdateResult update(std::vector<GradeRecord> records, const UpdateOptions& options);

 private:
  Descriptor lock_and_load();
  void load_entry(const Json& entry);
  /// Returns the changes for those whose mark has gone to another student.
  std::vector<MarkChange> follow_renamed(const std::vector<GradeRecord>& records);
  void drop_reassigned(const std::vector<GradeRecord>& records);
  void put(GradeRecord record, const UpdateOptions& options, Strings& warnings);
  std::vector<MarkChange> changes_in(const Results& results) const;
  void write_grades(const Results& results, const SavedOptions& options) const;

  fs::path folder_;
  const Lab& lab_;
  std::uint64_t seed_;
  std::optional<std::uint64_t> course_seed_;  ///< The course file's, when `seed_` was chosen.
  std::string shard_;
  std::vector<GradeRecord> records_;
  std::map<std::string, std::size_t> positions_;  ///< In `records_`, by folded id.
  std::vector<MissingStudent> missing_;
  std::map<std::string, Json> stored_;  ///< The entries as read, by folded id. Null is missing.
  std::map<std::string, std::string> stored_receipts_;  ///< By id, as it was spelt.
  Overrides overrides_;
};

}  // namespace plab
