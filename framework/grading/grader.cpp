#include "grading/grader.hpp"

#include "core/parallel.hpp"
#include "course/release_record.hpp"
#include "course/work.hpp"
#include "runner/lab_run.hpp"

namespace plab {
namespace {

constexpr std::uint64_t visible_seed = 1;

/// All that the lab's stages call, in course order.
Stages needed_stages(const Course& course, const Lab& lab) {
  Stages needed;
  for (const Stage& stage : lab.stages) {
    for (const Stage* need : course.with_needs({&stage})) {
      if (need != &stage) needed.push_back(need);
    }
  }
  return course.with_needs(needed);
}

}  // namespace

StageVerdict never_blocked(StageVerdict verdict, const Lab& lab) {
  bool changed = false;
  for (TestVerdict& test : verdict.tests) {
    if (test.status != Status::blocked) continue;
    test.status = Status::not_started;
    changed = true;
  }
  return changed ? make_stage_verdict(*verdict.stage, verdict.tests, lab.hidden_share) : verdict;
}

Stages needs_without_reference(const Project& project, const Course& course, const Lab& lab) {
  Stages stages = needed_stages(course, lab);
  std::erase_if(stages, [&](const Stage* stage) {
    return !is_release(project.root) || has_solution(project, *stage);
  });
  return stages;
}

Verdicts grade(const Project& project, const Course& course, const Lab& lab,
               const Submission& submission) {
  const TestRunner suite{project, course, lab, {.hidden = false, .separate_processes = true}};
  const Stages own = needs_without_reference(project, course, lab);
  Stages published = needed_stages(course, lab);
  for (const Stage* stage : own) std::erase(published, stage);
  StageLibraries references = suite.builder().references(published);
  references.merge(
      libraries_of(build_student_stages(project, suite.builder(), own, BuildMode::optimised)));

  Verdicts verdicts(lab.stages.size());
  parallel_for(lab.stages.size(), [&](std::size_t i) {
    const Stage& stage = lab.stages[i];
    // Without the other stages' files, an answer that was built before is found in the cache.
    FileSet files = submission.files;
    for (const Stage& other : lab.stages) {
      if (&other != &stage) files.erase(other.name);
    }
    verdicts[i] = suite.run_submitted(stage, files, references, visible_seed).verdict;
    if (own.empty()) verdicts[i] = never_blocked(std::move(verdicts[i]), lab);
  });
  return verdicts;
}

}  // namespace plab
