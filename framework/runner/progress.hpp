#pragma once

#include <map>
#include <string>

#include "runner/stage_inputs.hpp"
#include "runner/verdict.hpp"

namespace plab {

/// What a student has done so far, kept in `.plab/progress.json`.
class Progress {
 public:
  Progress(const Project& project, const Course& course);

  struct State {
    Status status;
    std::string summary;  ///< Such as "3 of 4", or "changed, and not tested since".
  };
  /// The stored verdict, as long as nothing that went into it has changed.
  State state(const Stage& stage) const;

  /// The one of `stages` to work on, or null if all pass. It follows the student, who may have
  /// skipped a stage or borrowed a lab, and takes untouched extensions last.
  const Stage* next(const Stages& stages) const;

  /// What to do next among `stages`, or else in the course, with the commands for it.
  std::string next_step(const Stages& stages) const;

  /// Call this before the tests start, so that a file saved meanwhile does not count as tested.
  void begin_testing(const Stages& stages);
  void save_verdict(const StageVerdict& verdict);
  /// Counts one more hint as shown, if one is left, and returns how many are.
  std::size_t take_hint(const Stage& stage);

 private:
  struct Entry {
    std::string digest;  ///< Of the stage's own file.
    std::string inputs;  ///< From StageInputs.
    std::string status, summary;
    std::size_t hints = 0;
  };

  void load();
  void add_missing_inputs();
  void save() const;
  /// How to hand in a lab, once its core passes.
  std::string hand_in_step(const Lab* lab) const;

  const Project& project_;
  const Course& course_;
  mutable StageInputs inputs_;
  std::map<std::string, Entry> entries_;
  std::map<std::string, Entry> being_tested_;
};

}  // namespace plab
