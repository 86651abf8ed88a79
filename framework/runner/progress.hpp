#pragma once

#include <map>
#include <string>

#include "course/project.hpp"
#include "runner/verdict.hpp"

namespace plab {

/// What a student has done so far, kept in `.plab/progress.json`.
class Progress {
 public:
  explicit Progress(const Project& project);

  struct State {
    Status status;
    std::string words;  ///< "3 of 4", or "changed since its last test".
  };
  State state(const Stage& stage) const;

  /// The one of `stages` to work on, or null if all pass. It follows the student, who may have
  /// skipped a stage or borrowed a lab, and takes untouched extensions last.
  const Stage* next(const Stages& stages) const;

  /// Notes a verdict on a stage whose file held `tested_text`.
  void save_verdict(const StageVerdict& verdict, std::string_view tested_text);
  /// Counts one more hint as shown, if one is left, and returns how many are.
  std::size_t take_hint(const Stage& stage);

 private:
  struct Entry {
    std::string digest, status, words;
    std::size_t hints = 0;
  };

  void load();
  void save() const;

  const Project& project_;
  std::map<std::string, Entry> entries_;
};

}  // namespace plab
