#include "authoring/ghost_recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/work.hpp"
#include "runner/scenes/scene_build.hpp"
#include "runner/scenes/scene_choice.hpp"
#include "runner/stage_builder.hpp"
#include "runtime/child_process_simulation.hpp"
#include "runtime/headless_run.hpp"
#include "runtime/trace.hpp"

namespace plab {
namespace {

constexpr std::size_t min_ghost_frames = 30;
/// As a share of the camera's distance.
constexpr double ghost_tolerance = 1e-3;
/// Right answers must agree within this share of the tolerance, which leaves room for unknown ones.
constexpr double agreement_share = 0.25;

/// About as many particles as this are compared, which bounds the memory.
constexpr std::size_t max_compared = 2000;

/// Another right answer: a name for it, and how it changes a job.
struct RightAnswer {
  std::string name;
  std::function<void(Job&)> apply;
};

/// Keeps one particle in `thinning`, chosen by a hash of its id.
ParticleHistory history_of(const Job& job, std::size_t thinning) {
  ParticleHistory history;
  const auto keep = [&](const std::vector<Frame>& frames) {
    std::vector<Tracked>& kept = history.emplace_back();
    for (const Tracked& particle : frames[0].particles) {
      if ((particle.id * 0x9e3779b9U >> 8U) % thinning == 0) kept.push_back(particle);
    }
  };
  run_headless(child_process_factory(job.host_config), job.run, {.track = true, .on_frame = keep});
  return history;
}

/// Imitates sums done in another order, in case no alternative has any.
RightAnswer other_rounding(const std::vector<Parameter>& parameters, double factor) {
  return {"another rounding", [parameters, factor](Job& job) {
            for (Parameter parameter : parameters) {
              if (parameter.kind != Parameter::Kind::number) continue;
              Number& number = parameter.number;
              number.value = std::clamp(number.value * factor, number.low, number.high);
              job.run.preset.settings.push_back({number.key, parameter.typed()});
            }
          }};
}

std::vector<RightAnswer> alternative_answers(CourseContext context, const Stages& stages) {
  const StageBuilder builder{context.project, context.course, stages};
  std::vector<RightAnswer> answers;
  for (const Stage* stage : stages) {
    for (const fs::path& file : alternative_files(context.project, *stage)) {
      if (file.extension() != ".cpp") continue;
      const StageBuild built = builder.build(*stage, file);
      if (!built.library) throw InputError{file.string() + " does not build:\n" + built.error};
      answers.push_back({file.filename(), [library = *built.library](Job& job) {
                           for (StageLibrary& loaded : job.host_config.stages) {
                             if (loaded.stage == library.stage) loaded = library;
                           }
                         }});
    }
  }
  return answers;
}

/// Fills in each trail's `needs`, by running the scene with one stage after another unwritten.
void find_needs(CourseContext context, const Stages& stages, Job job,
                const ParticleHistory& reference, std::size_t thinning, Trace& trace) {
  const StageBuilder builder{context.project, context.course, stages};
  const std::string module = fs::path{job.host_config.module}.stem();
  job.run.frames = trace.last_frame;
  for (const Stage* stage : stages) {
    StageLibraries libraries = builder.references(stages);
    libraries.erase(stage->id);
    job.host_config = builder.scene_host(module, libraries);
    Divergences divergences;
    add_divergences(reference, history_of(job, thinning), agreement_share * trace.tolerance,
                    divergences);
    for (Trajectory& trajectory : trace.trajectories) {
      if (divergences.contains(trajectory.id))
        trajectory.needs[stage->id] = divergences[trajectory.id];
    }
  }
}

/// Nothing if a ghost would tell a student nothing. `why` is set to what ends it.
std::optional<Trace> trace_of(CourseContext context, const Stages& stages, Job job,
                              std::vector<RightAnswer> answers, std::string& why) {
  job.run.preset.versus.clear();
  job.run.frames = max_trace_frames;
  const Frame last =
      run_headless(child_process_factory(job.host_config), job.run, {.track = true}).front();
  const std::size_t thinning = 1 + last.particles.size() / max_compared;
  const ParticleHistory reference = history_of(job, thinning);
  why = "no stage moves its particles";
  if (std::all_of(reference.begin(), reference.end(), [](const auto& all) { return all.empty(); }))
    return std::nullopt;
  ParticleHistory history = reference;
  const double tolerance = ghost_tolerance * job.run.preset.camera.distance;
  for (const double factor : {1 + 1e-12, 1 - 1e-12})
    answers.push_back(other_rounding(last.parameters, factor));
  Divergences divergences;
  why = "the longest allowed";
  for (const RightAnswer& answer : answers) {
    Job other = job;
    other.run.frames = static_cast<int>(history.size()) - 1;
    answer.apply(other);
    add_divergences(reference, history_of(other, thinning), agreement_share * tolerance,
                    divergences);
    const std::size_t before = history.size();
    history = trim_to_agreement(reference, divergences);
    if (history.size() < before)
      why = fmt::format("{} diverges at frame {}", answer.name, history.size());
    if (history.size() <= min_ghost_frames) return std::nullopt;
  }
  Trace trace{job.run.preset.scene,
              job.run.seed,
              values_of(last.parameters),
              static_cast<int>(history.size()) - 1,
              tolerance,
              choose_trajectories(history, tolerance)};
  if (!trace.trajectories.empty()) find_needs(context, stages, job, reference, thinning, trace);
  if (std::any_of(trace.trajectories.begin(), trace.trajectories.end(),
                  [](const Trajectory& trajectory) { return !trajectory.needs.empty(); }))
    return trace;
  why = "no stage moves its particles";
  return std::nullopt;
}

}  // namespace

int record_ghosts(CourseContext context, const std::string& lab_name) {
  for (const Lab* lab : context.course.select_labs(lab_name)) {
    const fs::path folder = context.project.root / "labs" / lab->id;
    std::optional<std::vector<RightAnswer>> answers;
    FileSet traces;
    std::vector<fs::path> presets = folder_entries(folder / "scenes");
    for (const fs::path& file : folder_entries(folder / "presets")) presets.push_back(file);
    for (const fs::path& file : presets) {
      if (file.extension() != ".toml") continue;
      SceneRequest request;
      request.scene = file;
      request.headless = true;
      Job job = plan_job(context, request);
      const Stages stages = build_job(context, "", job);
      if (!answers) answers = alternative_answers(context, stages);
      std::string why;
      const std::optional<Trace> trace = trace_of(context, stages, job, *answers, why);
      fmt::print("{}/{}: {} ({})\n", lab->name(), file.stem().string(),
                 trace ? fmt::format("{} frames", trace->last_frame) : "no ghost", why);
      if (trace) traces[folder / "ghosts" / file.filename()] = trace_text(*trace);
    }
    for (const fs::path& old : folder_entries(folder / "ghosts")) {
      if (old.extension() == ".toml" && !traces.contains(old)) fs::remove(old);
    }
    for (const auto& [file, text] : traces) write_file(file, text);
  }
  return exit_done;
}

}  // namespace plab
