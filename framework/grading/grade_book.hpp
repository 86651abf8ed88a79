#pragma once

#include <cstdint>
#include <string>

#include "core/process.hpp"
#include "grading/results/mark.hpp"
#include "grading/submission.hpp"

namespace plab {

/// A folder of results for one lab. `grades.json` holds all that is known, and every other report
/// is made from it and from `overrides.toml`. Several programs may use one folder at once.
class GradeBook {
 public:
  /// Opens the folder's results, or starts them with this seed. Throws InputError if they are
  /// another lab's or cannot be read, or if the folder cannot be written to.
  GradeBook(fs::path folder, const Lab& lab, std::uint64_t first_seed);

  /// The lab whose results a folder holds. Throws InputError if it holds none.
  static std::string lab_of(const fs::path& folder);

  const fs::path& folder() const { return folder_; }
  /// The seed that this student was last graded with, or else the folder's. So a regrade repeats.
  std::uint64_t seed(const std::string& student) const;
  /// "2/4" if the folder holds one part of a class, or else "".
  const std::string& shard() const { return shard_; }
  const std::vector<Record>& records() const { return records_; }
  const Strings& missing() const { return missing_; }

  /// The mark that a record would get if it were entered.
  Mark mark_of(Record record) const;

  /// Stores the files that were graded, under their receipt, for appeals and similarity checks.
  void keep_files(const Submission& submission) const;
  /// Stores all that another folder has stored.
  void keep_files_of(const GradeBook& other) const;
  /// Throws InputError if they are neither stored nor still at the record's path.
  Submission files_of(const Record& record) const;

  struct Entry {
    std::string student;
    bool name_is_guessed = false;  ///< It comes from the path, so it may be someone else's too.
    std::string path, receipt;
    std::uint64_t seed = 0;
  };
  struct Entered {
    fs::path feedback;
    fs::path replaced;  ///< Where the feedback on other files under this name is kept, if any.
  };
  /// Adds or replaces one student's results. Throws InputError if a guessed name has a grade for
  /// other files from another path.
  Entered enter(const Entry& who, const Verdicts& verdicts);

  struct Rules {
    bool allow_lower = false;  ///< Forgets the earlier gradings of the same files.
    bool show_hidden = false;  ///< Does not wait for the deadline.
    bool names_are_guessed = false;
    std::optional<std::string> shard{};
    std::optional<Strings> missing{};
  };
  struct Change {
    std::string student;
    std::optional<double> before, after;  ///< Nothing for ungraded.
    std::string why;
  };
  struct Written {
    Results results;
    std::vector<Change> changes{};
    Strings warnings{};
    fs::path replaced{};  ///< As in Entered, for the last such student.
  };
  /// Adds or replaces these records, marks all afresh, and writes every report.
  Written enter(std::vector<Record> records, const Rules& rules);

 private:
  Descriptor lock_and_load();
  const Record* find(const std::string& student) const;
  /// The version that counts, with what earlier gradings of the same files add to each.
  Record with_past(Record record) const;
  /// Of a record and its `others`, the first that has no mark, or else the first with the best.
  Record best_version(Record record) const;
  void follow_renamed(const std::vector<Record>& records);
  void add_the_adjusted_missing();
  /// Keeps a copy of feedback that is about to be written over, and returns its path.
  fs::path keep_feedback(const std::string& student) const;
  void write_grades(const Results& results) const;

  fs::path folder_;
  const Lab& lab_;
  std::uint64_t seed_;
  std::string shard_;
  std::vector<Record> records_;
  Strings missing_;
  Overrides overrides_;
};

}  // namespace plab
