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

/// The rows of tests/benchmarks/render_bench.cpp.
Json rendering_rows(const Project& project) {
  if (project.tool("graphics").empty()) {
    fmt::print(stderr, "The renderer is not measured: this build has no pictures.\n");
    return Json::array();
  }
  project.build_targets({"plab_render_bench"});
  fmt::print(stderr, "Measuring the renderer\n");
  const TemporaryFolder folder;
  if (run_attached({{project.program("plab_render_bench"), folder.path() / "rows"}}) != exit_done) {
    throw std::runtime_error{"the renderer's benchmarks failed"};
  }
  return Json::parse(read_file(folder.path() / "rows"));
}

void print_bench_row(const Json& row) {
  const double seconds = row["seconds"];
  const double baseline = row["baseline_seconds"];
  const std::string verdict =
      row.contains("goal_speedup")
          ? fmt::format("{:.1f} times as fast (goal: at least {})", baseline / seconds,
                        row["goal_speedup"].get<double>())
          : fmt::format("ratio {:.2f} (goal: at most 3)", seconds / baseline);
  fmt::print("{:<22} {:7.4f} s   {:<32} {:7.4f} s   {}\n", row["name"].get<std::string>(), seconds,
             row["baseline"].get<std::string>(), baseline, verdict);
}

}  // namespace

int bench(Context context, const std::string& selection, bool json) {
  Json rows = Json::array();
  const auto add = [&](const Json& row) {
    rows.push_back(row);
    if (!json) print_bench_row(row);
  };
  const bool only_renderer = selection == "renderer";
  if (!only_renderer) {
    for (const Stage* stage : telling_stages(context, context.course.select(selection))) {
      fmt::print(stderr, "Measuring stage {}\n", stage->id);
      add(save_to_verdict(context, *stage));
    }
  }
  if (only_renderer || selection.empty()) {
    for (const Json& row : rendering_rows(context.project)) add(row);
  }
  if (json) fmt::print("{}", json_text({{"benchmarks", rows}}));
  return exit_done;
}

}  // namespace plab::cli
