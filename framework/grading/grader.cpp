#include "grading/grader.hpp"

#include "core/parallel.hpp"

namespace plab {

Verdicts grade(const Project& project, const Course& course, const Lab& lab,
               const Submission& submission, const GradeOptions& options) {
  const TestSuite suite{project, course, lab, {.hidden = options.hidden}};
  Stages needed;
  for (const Stage& stage : lab.stages) {
    for (const std::string& need : stage.needs) needed.push_back(&course.stage(need));
  }
  const Cast references = suite.builder().references(course.with_needs(needed));

  const TemporaryFolder folder;
  for (const auto& [name, text] : submission.files) write_file(folder.path() / name, text);
  Verdicts verdicts(lab.stages.size());
  parallel_for(lab.stages.size(), [&](std::size_t i) {
    const Stage& stage = lab.stages[i];
    verdicts[i] =
        submission.files.contains(stage.name)
            ? suite.run(stage, suite.builder().build(stage, folder.path() / stage.name), references,
                        options.seed)
            : suite.without_running(stage, Status::not_started,
                                    "The submission has no file named " + stage.name + ".");
  });
  return verdicts;
}

}  // namespace plab
