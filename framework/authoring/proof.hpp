/// \file
/// Proves a lab's tests: they pass what is right, fail what is wrong, and say why.
#pragma once

#include <functional>
#include <string>

#include "runner/test_runner.hpp"

namespace plab {

/// A typical wrong answer, as one edit of the reference.
struct Mistake {
  std::string stage;  ///< Its id.
  std::string name;
  std::string find, replace;
  std::string says;     ///< A part of the first message that the student must then get.
  bool hidden = false;  ///< Only a hidden test catches it.
};

/// Reads `solutions/LAB/mistakes.toml`, and `private_mistakes.toml` if it is there.
std::vector<Mistake> load_mistakes(const Project& project, const Course& course, const Lab& lab);

/// Each method returns what is wrong, which is nothing if the claim holds.
class Proof {
 public:
  Proof(const Project& project, const Course& course, const Lab& lab);

  /// The handout, notes, deck and presets exist; hidden tests cover each stage with points; and the
  /// core needs no extension.
  Strings lab_is_complete() const;
  /// The file under `labs/` is what the solution generates, and no test gets past it.
  Strings starter_scores_zero(const Stage& stage) const;
  /// Nor does any pass an answer that is zero, a constant, or the function's input.
  Strings trivial_answers_score_zero(const Stage& stage) const;
  Strings reference_passes(const Stage& stage, int seeds) const;
  /// It also passes in a process of its own, and no test makes too many calls for that.
  Strings reference_passes_as_graded(const Stage& stage) const;
  /// Tries the alternative_files(). Unless `brief`, each is also tried in a process of its own.
  Strings alternatives_pass(const Stage& stage, int seeds, bool brief = false) const;
  /// The stage has at least three among `mistakes`, and each is caught with its message.
  /// Each gets the same verdicts and messages in a process of its own. With `only_last`, the others
  /// are only checked to apply to the solution.
  Strings mistakes_are_caught(const Stage& stage, const std::vector<Mistake>& mistakes,
                              bool only_last = false) const;

 private:
  Strings passes(const Stage& stage, const std::string& name, const StageBuild& answer,
                 int seeds) const;
  /// How the verdict in grading differs from `direct`, which was made with seed 1, or "".
  std::string difference_in_grading(const StageBuild& answer, const StageVerdict& direct) const;
  std::string mistake_problem(const Stage& stage, const Mistake& mistake, bool tried) const;

  const Project& project_;
  const Course& course_;
  const Lab& lab_;
  TestRunner runner_;
  TestRunner grading_runner_;  ///< Runs the stage in a process of its own, as grading does.
  StageLibraries references_;
};

}  // namespace plab
