#include "runtime/ghost.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"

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

bool is_bound_to_part(const Trail& trail, int frame, const std::set<std::string>& unwritten) {
  return std::any_of(trail.needs.begin(), trail.needs.end(), [&](const auto& need) {
    return need.second <= frame && unwritten.contains(need.first);
  });
}

/// Whether a particle was put elsewhere after place `i`, as a recycled one is. Such a step is over
/// 50 pixels or so, and far longer than those on each side of it.
bool jumps_after(const std::vector<Vec3>& places, std::size_t i, double tolerance) {
  const auto step = [&](std::size_t k) { return glm::distance(places[k], places[k + 1]); };
  const double before = i > 0 ? step(i - 1) : 0, after = i + 2 < places.size() ? step(i + 1) : 0;
  return step(i) > std::max({50 * tolerance, 5 * before, 5 * after});
}

}  // namespace

std::optional<Ghost> Ghost::find(const fs::path& folder, const std::string& scene,
                                 std::uint64_t seed, const std::vector<Parameter>& parameters) {
  for (const fs::path& file : folder_entries(folder)) {
    if (file.extension() != ".toml" || file.filename().string().starts_with('.')) continue;
    if (!is_trace_of(file, scene)) continue;
    Ghost ghost{load_trace(file)};
    if (ghost.trace_.seed == seed && ghost.fits(parameters)) return ghost;
  }
  return std::nullopt;
}

void Ghost::compare(int frame, const std::vector<Tracked>& particles,
                    const std::set<std::string>& unwritten) {
  std::unordered_map<std::uint32_t, std::optional<Vec3>> places;
  for (const Trail& trail : trace_.trails) places[trail.id];
  for (const Tracked& particle : particles) {
    if (const auto place = places.find(particle.id); place != places.end())
      place->second = particle.position;
  }
  // Of those that part in one frame, the one that is farthest off is named.
  double worst = trace_.tolerance;
  for (std::size_t i = 0; i < trace_.trails.size() && (!parting_ || parting_->frame == frame);
       ++i) {
    const std::optional<Vec3> expected = trace_.trails[i].at(frame);
    const std::optional<Vec3> found = places[trace_.trails[i].id];
    if (!expected || is_bound_to_part(trace_.trails[i], frame, unwritten)) continue;
    const double distance = found ? glm::distance(*found, *expected) : INFINITY;
    if (distance <= worst) continue;
    worst = distance;
    parting_ = {frame, i, found ? std::optional{distance} : std::nullopt};
  }
  if (parting_) stray_ = places[trace_.trails[parting_->trail].id];
}

std::string Ghost::verdict(int frame) const {
  if (!parting_) {
    return frame < trace_.last_frame
               ? "The pale ghost is the reference. This run matches it so far."
               : fmt::format(
                     "This run matches the reference for the {:.3g} s that its ghost lasts.",
                     trace_.last_frame * frame_seconds);
  }
  return fmt::format(
      "This run parts from the reference at frame {} ({:.2f} s): particle {} {}.", parting_->frame,
      parting_->frame * frame_seconds, trace_.trails[parting_->trail].id,
      parting_->distance ? fmt::format("is {:.3g} m from its ghost", *parting_->distance)
                         : "is missing");
}

GhostView Ghost::view(int frame, bool unfinished) const {
  GhostView view{verdict(frame),
                 parting_.has_value(),
                 parting_ || frame <= trace_.last_frame + match_notice_frames,
                 {},
                 {},
                 {}};
  if (unfinished && !parting_) {
    view = {"The pale ghost shows the scene with every stage written.",
            false,
            lasts_to(frame),
            {},
            {},
            {}};
  }
  for (std::size_t i = 0; i < trace_.trails.size(); ++i) {
    const Trail& trail = trace_.trails[i];
    const bool first_to_part = view.parted && parting_->trail == i;
    const Color color = first_to_part ? palette(2) : rgb(0xdff4ff);
    if (first_to_part) {
      const Vec3 place = trail.at(parting_->frame).value_or(Vec3{0});
      view.labels.push_back({place, fmt::format("particle {} parted here", trail.id), color});
    }
    const std::optional<Vec3> place = trail.at(frame);
    if (!place) continue;
    // It is larger than its particle, so that it shows round one that is right.
    const double radius = std::max(1.3 * trail.radius, trail.radius + 6 * trace_.tolerance);
    view.spheres.push_back({*place, static_cast<float>(radius), with_alpha(color, 0.16), 0.4F});
    for (int age = 1; age <= std::min(ghost_tail_frames, frame - trail.first); ++age) {
      const int older = frame - trail.first - age;
      if (jumps_after(trail.places, older, trace_.tolerance)) break;
      view.lines.push_back({trail.places[older], trail.places[older + 1],
                            with_alpha(color, 0.5 * (1 - (age - 1.0) / ghost_tail_frames)), 2});
    }
    if (first_to_part && stray_ && is_finite(*stray_))
      view.lines.push_back({*place, *stray_, color, 3});
  }
  return view;
}

}  // namespace plab
