#include "runner/test_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/marking.hpp"
#include "course/work.hpp"
#include "runner/lab_run.hpp"
#include "runner/progress.hpp"
#include "runner/reports/ci_reports.hpp"
#include "runner/reports/verdict_json.hpp"
#include "runner/reports/verdict_text.hpp"

namespace plab {
namespace {

bool is_unstarted(const Project& project, const Lab& lab) {
  return std::all_of(lab.stages.begin(), lab.stages.end(),
                     [&](const Stage& stage) { return is_untouched(project, stage); });
}

/// Tests the stages lab by lab, and prints and saves each verdict as it comes.
Verdicts run_labs(CourseContext context, const Stages& stages, const TestRequest& request) {
  const Project& project = context.project;
  Progress progress{project, context.course};
  const TextStyle style{.colour = stdout_has_colour(),
                        .failures_in_full = stages.size() == 1 ? 2U : 1U};
  const RunOptions options{request.solution,
                           request.sanitize ? BuildMode::sanitized : BuildMode::optimised,
                           request.seed, request.solution ? Diagnosis::none : Diagnosis::quick};
  std::optional<PlainLog> log;
  if (!request.json) log.emplace();
  Verdicts verdicts;
  for (const Lab& lab : context.course.labs()) {
    const Stages own = stages_in(lab.id, stages);
    if (own.empty()) continue;
    // Building the tests of every lab still to come would take minutes, and tell nothing.
    if (request.selection.empty() && !request.solution && is_unstarted(project, lab)) {
      for (const Stage* stage : own) verdicts.push_back({stage});
      if (!request.json) fmt::print("· Lab {:02} {}: not started\n", lab.number(), lab.title);
      continue;
    }
    progress.begin_testing(own);
    test_stages(project, context.course, own, options, [&](const StageVerdict& verdict) {
      verdicts.push_back(verdict);
      if (!request.json) fmt::print("{}", verdict_text(verdict, style));
      if (!request.solution) progress.save_verdict(verdict);
    });
  }
  return verdicts;
}

}  // namespace

int run_test_session(CourseContext context, const TestRequest& request) {
  Stages stages = context.course.select(request.selection);
  if (request.started && !request.solution) {
    std::erase_if(stages, [&](const Stage* stage) {
      return is_untouched(context.project, *stage) ||
             (request.selection.empty() && uses_solution(context.project, *stage));
    });
  }
  if (!request.junit.empty()) require_writable(request.junit);
  const Verdicts verdicts = run_labs(context, stages, request);
  if (!request.junit.empty()) write_file(request.junit, junit_xml({{"plab", verdicts}}));
  if (is_on_github() && !request.json) report_to_github(verdicts);

  bool done = true;
  bool wrong = false;
  for (const StageVerdict& verdict : verdicts) {
    const bool waiting = verdict.status == Status::not_started;
    const bool optional =
        waiting && (request.started || (verdict.stage->extension && stages.size() > 1));
    done &= verdict.status == Status::passed || optional;
    wrong |= verdict.status != Status::passed && !waiting;
  }
  if (request.json) {
    fmt::print("{}", json_text(verdicts_json(verdicts)));
  } else {
    if (total_points(verdicts) > 0) {
      fmt::print("\n{} of {} points{}.\n", total_score(verdicts), total_points(verdicts),
                 request.solution ? "" : " on the visible tests");
      const Lab& lab = context.course.lab(stages.front()->lab);
      if (stages == lab.all_stages()) fmt::print("{}\n", total_text(lab));
    }
    if (!wrong && !request.solution) {
      const Stages near = stages.empty() ? stages : context.course.select(stages.back()->lab);
      fmt::print("\n{}", Progress{context.project, context.course}.next_step(done ? near : stages));
    }
  }
  return done ? exit_done : exit_failed;
}

int explain_stage(CourseContext context, const std::string& selection, std::uint64_t seed) {
  const Stages stages = context.course.select(selection);
  const Stage* stage =
      stages.size() == 1 ? stages[0] : Progress{context.project, context.course}.next(stages);
  if (stage == nullptr) {
    fmt::print("All of these stages pass, so there is nothing to explain.\n");
    return exit_done;
  }
  const RunOptions options{.seed = seed, .diagnosis = Diagnosis::thorough};
  const StageVerdict verdict =
      test_stages(context.project, context.course, {stage}, options, [](auto&) {}).front();
  fmt::print("{}", verdict_text(verdict, {.colour = stdout_has_colour(), .offer_help = false}));
  if (verdict.status == Status::passed || verdict.status == Status::not_started) {
    fmt::print("No test fails, so there is nothing to explain.\n");
  }
  return verdict.status == Status::passed ? exit_done : exit_failed;
}

}  // namespace plab
