/// \file
/// A few particles of a reference run, frame by frame. docs/ghosts.md has the format.
#pragma once

#include <map>
#include <optional>

#include "core/files.hpp"
#include "runtime/frame.hpp"

namespace plab {

inline constexpr int max_trace_frames = 300;
inline constexpr std::size_t max_traced_particles = 32;

/// A particle over a run of frames in which it is alive.
struct Trajectory {
  std::uint32_t id = 0;
  int first = 0;  ///< The frame of the first position.
  double radius = 0;
  std::vector<Vec3> positions;
  /// For each stage without which it goes another way, the first frame at which it does.
  std::map<std::string, int> needs{};

  std::optional<Vec3> at(int frame) const {
    if (frame < first || frame - first >= std::ssize(positions)) return std::nullopt;
    return positions[frame - first];
  }
};

/// A scene's parameters as they would be typed, with no folder before a file's name.
using ParameterValues = std::map<std::string, std::string>;
ParameterValues values_of(const std::vector<Parameter>& parameters);

struct Trace {
  std::string scene;
  std::uint64_t seed = 1;
  ParameterValues parameters;
  int last_frame = 0;
  double tolerance = 0;  ///< A particle that is farther off than this has diverged, in m.
  std::vector<Trajectory> trajectories;
};

/// The particles of each frame of a run, from frame 0.
using ParticleHistory = std::vector<std::vector<Tracked>>;

/// For each particle that is ever missing from one of two runs, or farther than some distance from
/// its counterpart, the first frame at which it is.
using Divergences = std::map<std::uint32_t, int>;

/// Adds those of two runs, as far as both go.
void add_divergences(const ParticleHistory& a, const ParticleHistory& b, double distance,
                     Divergences& divergences);

/// Cuts a run off where more than a twentieth of its particles so far have diverged, and takes
/// those that have diverged by then out of it. A few may, such as those born exactly on a frame.
ParticleHistory trim_to_agreement(ParticleHistory history, const Divergences& divergences);

/// The trajectories of some of the particles that move, spread evenly over their ids.
std::vector<Trajectory> choose_trajectories(const ParticleHistory& history, double tolerance);

std::string trace_text(const Trace& trace);
/// The scene that a trace's file is of, even if the rest is damaged or of a newer format. Throws
/// InputError if not even that can be read.
std::string traced_scene(const fs::path& file);
/// Throws InputError.
Trace load_trace(const fs::path& file);

}  // namespace plab
