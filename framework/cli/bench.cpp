#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/stage_builder.hpp"
#include "course/verdict_json.hpp"
#include "course/work.hpp"

namespace plab::cli {
namespace {

constexpr int repeats = 3;

double seconds_of(const Command& command) {
  const Stopwatch clock;
  const Outcome outcome = run_captured(command);
  if (outcome.status != 0) throw std::runtime_error{"a benchmark failed:\n" + outcome.output_tail};
  return clock.seconds();
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Of each lab: its first stage, the one that needs the most, and those that compile Eigen.
Stages telling_stages(Context context, const Stages& selected) {
  const auto load = [&](const Stage& stage) { return context.course.with_needs({&stage}).size(); };
  Stages stages = selected;
  std::erase_if(stages, [&](const Stage* stage) {
    const std::vector<Stage>& all = context.course.lab(stage->lab).stages;
    const auto neediest = std::max_element(
        all.begin(), all.end(), [&](const Stage& a, const Stage& b) { return load(a) < load(b); });
    return selected.size() > 1 && stage != all.data() && stage != &*neediest &&
           !contains(solution_text(context.project, *stage), "<Eigen/");
  });
  return stages;
}

/// Times the whole of `./plab test STAGE` after a save, the tests' own running time included,
/// against compiling the same file with the same flags.
Json save_to_verdict(Context context, const Stage& stage) {
  const Project& project = context.project;
  const TemporaryFolder work;
  for (const Stage* each : context.course.with_needs({&stage})) {
    write_file(work.path() / each->file(), solution_text(project, *each));
  }
  const fs::path file = work.path() / stage.file();
  const Command test{{"sh", project.root / "plab", "test", stage.id},
                     {"PLAB_WORK=" + work.path().string()}};
  seconds_of(test);  // The first run builds the tests.
  Command compile =
      StageBuilder{project, context.course, {&stage}}.compile_command(stage, Flavour::optimised);
  compile.arguments.insert(compile.arguments.end(), {"-c", file, "-o", work.path() / "stage.o"});

  std::vector<double> verdicts, compiles;
  for (int i = 0; i < repeats; ++i) {
    write_file(file, fmt::format("{}// Save {}\n", solution_text(project, stage), i));
    verdicts.push_back(seconds_of(test));
    compiles.push_back(seconds_of(compile));
  }
  return {{"name", "save_to_verdict/" + stage.id},
          {"baseline", "bare compile"},
          {"seconds", median(verdicts)},
          {"baseline_seconds", median(compiles)},
          {"threads", std::thread::hardware_concurrency()}};
}

}  // namespace

int bench(Context context, const std::string& selection, bool json) {
  Json rows = Json::array();
  for (const Stage* stage : telling_stages(context, context.course.select(selection))) {
    fmt::print(stderr, "Measuring stage {}\n", stage->id);
    const Json& row = rows.emplace_back(save_to_verdict(context, *stage));
    const double seconds = row["seconds"];
    const double baseline = row["baseline_seconds"];
    if (json) continue;
    fmt::print("{:<22} {:5.2f} s   bare compile {:5.2f} s   ratio {:.2f} (goal: at most 3)\n",
               row["name"].get<std::string>(), seconds, baseline, seconds / baseline);
  }
  if (json) fmt::print("{}", json_text({{"benchmarks", rows}}));
  return exit_done;
}

}  // namespace plab::cli
