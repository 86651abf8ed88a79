#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace plab {

/// The state of a running scene, as its process reports it.
struct Frame {
  int number = 0;  ///< 0 is the initial state.
  DrawList draw_list;
  std::vector<Probe> probes;
  std::vector<Parameter> parameters;
  std::string missing;               ///< Setup::missing().
  std::vector<Tracked> particles{};  ///< Only if the request said `track`.
  bool has_velocities = false;       ///< Whether the particles are from Scene::tracked().

  double time() const { return number * frame_seconds; }
};

/// What a scene's process is asked to do. It answers each request with one Reply.
struct Request {
  int steps = 0;                 ///< Frames to advance by.
  bool draw = true;              ///< False leaves the draw list out of the reply.
  std::vector<Setting> changes;  ///< Applied first. The first request has all the settings.
  Orbit camera{};                ///< For DrawList::viewpoint().
  bool track = false;            ///< Fills Frame::particles.
};

struct Reply {
  enum class Kind : int { frame, bad_input, broken };

  Kind kind = Kind::frame;
  Frame frame;
  std::string problem;
};

}  // namespace plab
