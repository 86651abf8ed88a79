#pragma once

#include <cstdint>
#include <string>

#include "core/process.hpp"
#include "course/verdict_json.hpp"

namespace plab {

/// A folder of results for one lab: `grades.json`, and `feedback/STUDENT.txt`.
class GradeBook {
 public:
  /// Opens the folder's results, or starts them with this seed. Throws InputError if they are
  /// another lab's or cannot be read, or if the folder cannot be written to.
  GradeBook(fs::path folder, const Lab& lab, std::uint64_t first_seed);

  /// The seed that this student was last graded with, or else the folder's. So a regrade repeats.
  std::uint64_t seed(const std::string& student) const;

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
  /// Adds or replaces one student's results. Several programs may do so at once. Throws InputError
  /// if a guessed name has a grade for other files from another path.
  Entered enter(const Entry& who, const Verdicts& verdicts);

 private:
  Descriptor lock_and_load();

  fs::path folder_;
  const Lab& lab_;
  Json grades_;
};

}  // namespace plab
