#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "course/verdict_json.hpp"

namespace plab {

/// A folder of results for one lab: `grades.json`, and `feedback/STUDENT.txt`.
class GradeBook {
 public:
  /// Opens the results that the folder has, if any. Throws InputError if they are another lab's or
  /// cannot be read, or if the folder cannot be written to.
  GradeBook(fs::path folder, const Lab& lab);

  /// The seed of the first grading into this folder, so that a regrade repeats.
  std::optional<std::uint64_t> seed() const;

  struct Entered {
    fs::path feedback;
    fs::path replaced;  ///< Where the feedback on other files under this name is kept, if any.
  };
  /// Adds or replaces one student's results. Several programs may do so at once.
  Entered enter(const std::string& student, const std::string& receipt, std::uint64_t seed,
                const Verdicts& verdicts);

 private:
  void load();

  fs::path folder_;
  const Lab& lab_;
  Json grades_;
};

}  // namespace plab
