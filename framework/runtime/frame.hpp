#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace plab {

/// In a child process, a scene that takes longer than this over one frame counts as hung.
inline constexpr int max_frame_seconds = 20;

inline Setting panel_setting(const Parameter& parameter) {
  return {parameter.number.key, parameter.typed(), std::string{panel_origin}};
}

/// Adds a setting, in place of any of the same key.
inline void put_setting(std::vector<Setting>& settings, const Setting& setting) {
  std::erase_if(settings, [&](const Setting& old) { return old.key == setting.key; });
  settings.push_back(setting);
}

/// A particle that the mouse holds.
struct Drag {
  std::uint32_t id = 0;
  Vec3 place;  ///< m

  bool operator==(const Drag&) const = default;
};

struct InspectedParticle {
  Tracked particle;
  Inspection inspection;
};

/// What a frame shows of the reference's ghost. All is empty if the run has none.
struct GhostView {
  std::string verdict;  ///< A sentence or two on the run so far.
  bool diverged = false;
  bool visible = false;  ///< Whether the verdict is shown over the picture.
  std::vector<Sphere> spheres{};
  std::vector<Line> lines{};
  std::vector<Label> labels{};
};

/// The state of a running scene, at one frame.
struct Frame {
  int number = 0;  ///< 0 is the initial state.
  DrawList draw_list;
  std::vector<Probe> probes;
  std::vector<Parameter> parameters;
  std::string missing;               ///< Setup::missing().
  std::vector<Tracked> particles{};  ///< Only if the request said `track`.
  bool has_velocities = false;       ///< Whether the particles are from Scene::tracked().
  std::optional<InspectedParticle> inspected{};  ///< If the request named a particle that is alive.
  std::optional<std::uint32_t> absent{};         ///< The particle that it named, if that is not.
  GhostView ghost{};

  double time() const { return number * frame_seconds; }
};

/// What a scene is asked to do. Each request is answered with one Reply.
struct Request {
  int steps = 0;                   ///< Frames to advance by.
  bool draw = true;                ///< False leaves the draw list out of the reply.
  std::vector<Setting> changes{};  ///< Applied first. The first request has all the settings.
  Orbit camera{};                  ///< For DrawList::viewpoint().
  bool track = false;              ///< Fills Frame::particles.
  std::optional<std::uint32_t> inspect{};  ///< Fills Frame::inspected.
  std::optional<Drag> drag{};              ///< Lasts for these steps.
};

struct Reply {
  enum class Kind : int { frame, bad_input, bad_value };

  Kind kind = Kind::frame;
  Frame frame;
  std::string problem;
  std::optional<std::uint32_t> culprit{};  ///< The particle with the bad value, if it was one.
};

}  // namespace plab
