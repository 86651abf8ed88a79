#include "runtime/ghost.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "runtime/own_scenes.hpp"

namespace plab {
namespace {

constexpr int ghost_tail_frames = 24;
/// A match is announced for this many frames after the ghost has ended.
constexpr int match_notice_frames = 180;

/// A file that cannot be read at all is the concern only of the scene that it is named after.
bool is_trace_of(const fs::path& file, const std::string& scene) {
  try {
    return traced_scene(file) == scene;
  } catch (const InputError&) {
    return scene.ends_with("/" + file.stem().string());
  }
}

bool must_diverge(const Trajectory& trajectory, int frame, const std::set<std::string>& unwritten) {
  return std::any_of(trajectory.needs.begin(), trajectory.needs.end(), [&](const auto& need) {
    return need.second <= frame && unwritten.contains(need.first);
  });
}

/// Whether a particle was put elsewhere after place `i`, as a recycled one is. Such a step is over
/// 50 pixels or so, and far longer than those on each side of it.
bool jumps_after(const std::vector<Vec3>& positions, std::size_t i, double tolerance) {
  const auto step = [&](std::size_t k) { return glm::distance(positions[k], positions[k + 1]); };
  const double before = i > 0 ? step(i - 1) : 0, after = i + 2 < positions.size() ? step(i + 1) : 0;
  return step(i) > std::max({50 * tolerance, 5 * before, 5 * after});
}

}  // namespace

std::optional<Ghost> Ghost::find(const fs::path& folder, const std::string& scene,
                                 std::uint64_t seed, const std::vector<Parameter>& parameters) {
  for (const fs::path& file : files_ending(folder, ".toml")) {
    if (!is_trace_of(file, scene)) continue;
    Ghost ghost{load_trace(file)};
    if (ghost.trace_.seed == seed && ghost.fits(parameters)) return ghost;
  }
  return std::nullopt;
}

void Ghost::compare(int frame, const std::vector<Tracked>& particles,
                    const std::set<std::string>& unwritten) {
  std::unordered_map<std::uint32_t, std::optional<Vec3>> positions;
  for (const Trajectory& trajectory : trace_.trajectories) positions[trajectory.id];
  for (const Tracked& particle : particles) {
    if (const auto place = positions.find(particle.id); place != positions.end())
      place->second = particle.position;
  }
  // Of those that diverge in one frame, the one that is farthest off is named.
  double worst = trace_.tolerance;
  for (std::size_t i = 0;
       i < trace_.trajectories.size() && (!divergence_ || divergence_->frame == frame); ++i) {
    const std::optional<Vec3> expected = trace_.trajectories[i].at(frame);
    const std::optional<Vec3> found = positions[trace_.trajectories[i].id];
    if (!expected || must_diverge(trace_.trajectories[i], frame, unwritten)) continue;
    const double distance = found ? glm::distance(*found, *expected) : INFINITY;
    if (distance <= worst) continue;
    worst = distance;
    divergence_ = {frame, i, found ? std::optional{distance} : std::nullopt};
  }
  if (divergence_) diverged_position_ = positions[trace_.trajectories[divergence_->trajectory].id];
}

std::string Ghost::verdict(int frame) const {
  if (!divergence_) {
    return frame < trace_.last_frame
               ? "The pale ghost is the reference. This run matches it so far."
               : fmt::format(
                     "This run matches the reference for the {:.3g} s that its ghost lasts.",
                     trace_.last_frame * frame_seconds);
  }
  return fmt::format("This run differs from the reference at frame {} ({:.2f} s): particle {} {}.",
                     divergence_->frame, divergence_->frame * frame_seconds,
                     trace_.trajectories[divergence_->trajectory].id,
                     divergence_->distance
                         ? fmt::format("is {:.3g} m from its ghost", *divergence_->distance)
                         : "is missing");
}

GhostView Ghost::view(int frame, bool unfinished) const {
  GhostView view{.verdict = verdict(frame),
                 .diverged = divergence_.has_value(),
                 .visible = divergence_ || frame <= trace_.last_frame + match_notice_frames};
  if (unfinished && !divergence_) {
    view.verdict = "The pale ghost shows the scene with every stage written.";
    view.visible = lasts_to(frame);
  }
  for (std::size_t i = 0; i < trace_.trajectories.size(); ++i) {
    const Trajectory& trajectory = trace_.trajectories[i];
    const bool first_to_diverge = view.diverged && divergence_->trajectory == i;
    const Color color = first_to_diverge ? palette(2) : rgb(0xdff4ff);
    if (first_to_diverge) {
      const Vec3 place = trajectory.at(divergence_->frame).value_or(Vec3{0});
      view.labels.push_back(
          {place, fmt::format("particle {} diverged here", trajectory.id), color});
    }
    const std::optional<Vec3> place = trajectory.at(frame);
    if (!place) continue;
    // It is larger than its particle, so that it shows around one that is right.
    const double radius =
        std::max(1.3 * trajectory.radius, trajectory.radius + 6 * trace_.tolerance);
    view.spheres.push_back({*place, static_cast<float>(radius), with_alpha(color, 0.16), 0.4F});
    for (int age = 1; age <= std::min(ghost_tail_frames, frame - trajectory.first); ++age) {
      const int older = frame - trajectory.first - age;
      if (jumps_after(trajectory.positions, older, trace_.tolerance)) break;
      view.lines.push_back({trajectory.positions[older], trajectory.positions[older + 1],
                            with_alpha(color, 0.5 * (1 - (age - 1.0) / ghost_tail_frames)), 2});
    }
    if (first_to_diverge && diverged_position_ && is_finite(*diverged_position_))
      view.lines.push_back({*place, *diverged_position_, color, 3});
  }
  return view;
}

}  // namespace plab
