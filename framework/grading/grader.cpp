#include "grading/grader.hpp"

#include "core/parallel.hpp"

namespace plab {
namespace {

/// The references are all written, so whatever is not written is the stage's own.
StageVerdict never_blocked(StageVerdict verdict, const Lab& lab) {
  bool changed = false;
  for (TestVerdict& test : verdict.tests) {
    if (test.status != Status::blocked) continue;
    test.status = Status::not_started;
    changed = true;
  }
  return changed ? judge(*verdict.stage, verdict.tests, lab.hidden_share) : verdict;
}

}  // namespace

Verdicts grade(const Project& project, const Course& course, const Lab& lab,
               const Submission& submission, const GradeOptions& options) {
  const TestSuite suite{project, course, lab, {.hidden = options.hidden}};
  Stages needed;
  for (const Stage& stage : lab.stages) {
    for (const std::string& need : stage.needs) needed.push_back(&course.stage(need));
  }
  const Cast references = suite.builder().references(course.with_needs(needed));

  Verdicts verdicts(lab.stages.size());
  parallel_for(lab.stages.size(), [&](std::size_t i) {
    const Stage& stage = lab.stages[i];
    if (!submission.files.contains(stage.name)) {
      verdicts[i] = suite.without_running(stage, Status::not_started,
                                          "The submission has no file named " + stage.name + ".");
      return;
    }
    // Without the other stages' files, an answer that was built before is found in the cache.
    FileSet files = submission.files;
    for (const Stage& other : lab.stages) {
      if (&other != &stage) files.erase(other.name);
    }
    verdicts[i] =
        suite.run(stage, suite.builder().build_among(stage, files), references, options.seed);
    verdicts[i] = never_blocked(std::move(verdicts[i]), lab);
  });
  return verdicts;
}

}  // namespace plab
