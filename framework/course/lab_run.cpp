#include "course/lab_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/parallel.hpp"
#include "course/work.hpp"

namespace plab {
namespace {

/// One run over the stages of any number of labs, in course order.
class Run {
 public:
  Run(const Project& project, const Course& course, const Stages& stages, const RunOptions& options)
      : project_{project}, course_{course}, stages_{stages}, options_{options} {}

  const StageVerdict& test(const Stage& stage) {
    if (!suite_ || lab_ != stage.lab) enter_lab(stage.lab);
    return verdicts_[stage.id] = judge_stage(stage);
  }

 private:
  void enter_lab(const std::string& lab) {
    lab_ = lab;
    suite_.emplace(project_, course_, course_.lab(lab),
                   TestOptions{options_.solution, options_.flavour});
    Stages own = stages_;
    std::erase_if(own, [&](const Stage* stage) { return stage->lab != lab; });
    if (options_.solution) {
      for (auto& [id, library] : suite_->builder().references(own, options_.flavour)) {
        builds_[id].library = library;
      }
    } else {
      builds_.merge(build_student_stages(project_, suite_->builder(), own, options_.flavour));
    }
  }

  StageVerdict judge_stage(const Stage& stage) const {
    if (!builds_.contains(stage.id)) return suite_->without_running(stage, Status::not_started, "");
    const StageBuild& build = builds_.at(stage.id);
    const Stage* failing = nullptr;
    for (const Stage* need : course_.with_needs({&stage})) {
      if (need == &stage || !build.library) break;
      const Status status = verdicts_.at(need->id).status;
      if (status == Status::failed && failing == nullptr) failing = need;
      if (status == Status::passed || status == Status::failed) continue;
      return suite_->without_running(
          stage, Status::blocked,
          fmt::format("It needs stage {} ({}), which is not finished: ./plab test {}", need->id,
                      need->title, need->short_id()));
    }
    StageVerdict verdict = suite_->run(stage, build, cast_of(builds_), options_.seed);
    if (failing != nullptr && verdict.status != Status::passed &&
        verdict.status != Status::not_started) {
      verdict.note += fmt::format("{}Mend stage {} first: this one needs it, and it fails too.",
                                  verdict.note.empty() ? "" : "\n", failing->id);
    }
    return verdict;
  }

  const Project& project_;
  const Course& course_;
  const Stages& stages_;
  RunOptions options_;
  std::string lab_;
  std::optional<TestSuite> suite_;
  StageBuilds builds_;
  std::map<std::string, StageVerdict> verdicts_;
};

}  // namespace

StageBuilds build_student_stages(const Project& project, const StageBuilder& builder,
                                 const Stages& stages, Flavour flavour) {
  Stages touched = stages;
  std::erase_if(touched, [&](const Stage* stage) { return is_untouched(project, *stage); });
  StageBuilds builds;
  for (const Stage* stage : touched) builds[stage->id] = {};
  parallel_for(touched.size(), [&](std::size_t i) {
    const Stage& stage = *touched[i];
    builds.at(stage.id) = builder.build(stage, project.work / stage.file(), flavour);
  });
  return builds;
}

Cast cast_of(const StageBuilds& builds) {
  Cast cast;
  for (const auto& [id, build] : builds) {
    if (build.library) cast.emplace(id, *build.library);
  }
  return cast;
}

Verdicts test_stages(const Project& project, const Course& course, const Stages& wanted,
                     const RunOptions& options,
                     const std::function<void(const StageVerdict&)>& on_verdict) {
  const Stages stages = course.with_needs(wanted);
  Run run{project, course, stages, options};
  Verdicts verdicts;
  for (const Stage* stage : stages) {
    const StageVerdict& verdict = run.test(*stage);
    if (std::find(wanted.begin(), wanted.end(), stage) == wanted.end()) continue;
    on_verdict(verdicts.emplace_back(verdict));
  }
  return verdicts;
}

}  // namespace plab
