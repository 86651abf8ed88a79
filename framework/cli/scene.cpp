#include <fmt/format.h>

#include <algorithm>

#include "cli/scene_choice.hpp"
#include "core/error.hpp"
#include "course/lab_run.hpp"
#include "course/work.hpp"
#include "scene/record.hpp"
#include "scene/simulation.hpp"

namespace plab::cli {
namespace {

/// The student's stages. One that does not build is left to its starter, and reported.
Cast student_cast(const Project& project, const StageBuilder& builder, const Stages& stages,
                  Job& job) {
  const StageBuilds builds = build_student_stages(project, builder, stages, Flavour::optimised);
  for (const auto& [id, build] : builds) {
    if (build.library) continue;
    job.notices.push_back(fmt::format("Stage {} does not build, so its starter stands in", id));
    fmt::print(stderr, "{}:\n{}", job.notices.back(), indent(build.error, "  "));
  }
  return cast_of(builds);
}

void name_next_stage(const Project& project, const Stages& stages, const Cast& cast) {
  for (const Stage* stage : stages) {
    const Strings lines = split(student_text(project, *stage), '\n');
    const bool written = std::none_of(lines.begin(), lines.end(), [](const std::string& line) {
      return trim(line).starts_with("not_written(");
    });
    if (written && cast.contains(stage->id)) continue;
    fmt::print(stderr, "Showing what works so far. The next stage to write is {} {}: {}\n",
               stage->id, stage->title, stage->file());
    return;
  }
}

/// A NaN carries no trace of where it was made, but that stage's tests will mostly fail too.
void name_failing_stage(Context context, Stages stages) {
  std::erase_if(stages, [&](const Stage* stage) { return is_untouched(context.project, *stage); });
  for (const StageVerdict& verdict :
       test_stages(context.project, context.course, stages, {}, [](const StageVerdict&) {})) {
    if (!is_failure(verdict.status)) continue;
    fmt::print(stderr, "Stage {} {} fails its tests, so start there: ./plab test {}\n",
               verdict.stage->id, verdict.stage->title, verdict.stage->short_id());
    return;
  }
}

void print_description(const Job& job, const Frame& frame) {
  fmt::print("{}: {}\n{}\n\nParameters, for --set KEY=VALUE and presets:\n", job.preset.scene,
             printable(job.preset.title), printable(job.preset.caption));
  for (const Parameter& parameter : frame.parameters) {
    const Number& number = parameter.number;
    std::string range = fmt::format("{} to {} {}", number.low, number.high, number.unit);
    if (parameter.kind == Parameter::Kind::flag) range = "true or false";
    if (parameter.kind == Parameter::Kind::choice) range = join(parameter.choices, ", ");
    if (parameter.kind == Parameter::Kind::file) range = "a file";
    fmt::print("  {} = {}  ({})\n      {}\n", number.key, printable(parameter.typed()), trim(range),
               number.help);
  }
  fmt::print("\nProbes, the columns of --csv:\n");
  for (const Probe& probe : frame.probes) {
    fmt::print("  {}{}\n", probe.name, probe.unit.empty() ? "" : " (" + probe.unit + ")");
  }
}

int run_without_graphics(const Job& job, bool describe) {
  try {
    const Frame frame = record(job);
    if (!frame.missing.empty()) fmt::print(stderr, "{}.\n", printable(frame.missing));
    if (describe) {
      print_description(job, frame);
    } else if (job.csv.empty()) {
      fmt::print("{} after {:g} s (frame {})\n", job.preset.scene, frame.time(), frame.number);
      for (const Probe& probe : frame.probes) {
        fmt::print("  {:<24} {}\n", probe.name,
                   trim(fmt::format("{:.9g} {}", probe.value, probe.unit)));
      }
    }
    return exit_done;
  } catch (const SimulationBroke& error) {
    fmt::print(stderr, "plab: {}\n", printable(error.what()));
    return exit_failed;
  }
}

int run_viewer(const Project& project, const Job& job) {
  const TemporaryFolder folder;
  write_file(folder.path() / "job", encode(job));
  return run_attached({{project.program("plab_viewer"), folder.path() / "job"}});
}

int run_with_graphics(const Project& project, Job& job) {
  int status = job.window && !has_display() ? exit_no_graphics : run_viewer(project, job);
  if (job.window && status == exit_no_graphics) {
    job.window = false;
    job.png = project.state() / "pictures" / (replace_all(job.preset.scene, "/", "_") + ".png");
    fmt::print(stderr, "There is no display for a window, so the scene is drawn to a picture.\n");
    status = run_viewer(project, job);
  }
  if (status > exit_no_graphics) {
    fmt::print(stderr,
               "plab: the viewer crashed (status {}). If the graphics driver is at fault, "
               "LIBGL_ALWAYS_SOFTWARE=1 goes round it.\n",
               status);
  }
  return status > exit_bad_input ? exit_failed : status;
}

}  // namespace

int scene(Context context, const SceneArguments& arguments, bool reference) {
  const Project& project = context.project;
  Job job = plan_job(context, arguments);
  job.reference = reference;
  const bool graphics = job.window || !job.png.empty();
  if (project.tool("scenes").empty() || (graphics && project.tool("graphics").empty())) {
    throw InputError{
        fmt::format("this build has no {}: CMake did not find their libraries. "
                    "docs/setup.md lists them.",
                    project.tool("scenes").empty() ? "scenes" : "pictures")};
  }
  const Lab& lab = lab_of_scene(context.course, job.preset.scene);
  Strings targets{"plab_host", "scenes_" + lab.id};
  if (graphics) targets.emplace_back("plab_viewer");
  project.build_targets(targets);

  const Stages stages = context.course.with_needs(lab.all_stages());
  const StageBuilder builder{project, context.course, stages};
  Cast cast = reference ? builder.references(stages) : student_cast(project, builder, stages, job);
  for (auto stage = stages.rbegin(); !arguments.last_stage.empty(); ++stage) {
    if (stage == stages.rend() || (*stage)->id == arguments.last_stage) break;
    cast.erase((*stage)->id);
  }
  job.hosted = builder.hosted("scenes_" + lab.id, cast);
  if (!reference) name_next_stage(project, stages, cast);

  const int status =
      graphics ? run_with_graphics(project, job) : run_without_graphics(job, arguments.describe);
  for (const std::string& file : {job.png, job.csv}) {
    if (status != exit_done || file.empty() || file == "/dev/stdout") continue;
    fmt::print(job.csv == "/dev/stdout" ? stderr : stdout, "Wrote {}\n", file);
  }
  if (status == exit_failed && !reference) name_failing_stage(context, stages);
  return status;
}

}  // namespace plab::cli
