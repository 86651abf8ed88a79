/// \file
/// What a lab's scene is written against. A scene calls the lab's functions and fills a draw list.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/not_written.hpp"
#include "scene/draw_list.hpp"
#include "scene/parameters.hpp"
#include "scene/stage_function.hpp"

namespace plab {

/// Seconds from one frame to the next. A scene may take several steps of its own in that time.
inline constexpr double frame_seconds = 1.0 / 60;

/// A measured number: a line in the panel, and a column of `--csv`.
struct Probe {
  std::string name;
  double value = 0;
  std::string unit{};
};

/// A particle as a click, an export and a ghost see it.
struct Tracked {
  std::uint32_t id = 0;  ///< Stays with the particle while it lives.
  Vec3 position;         ///< m
  double radius = 0;     ///< m
  Color color{1};
  Vec3 velocity{0};  ///< m/s
};

struct NamedForce {
  std::string name;
  Vec3 force;  ///< N
};

/// What the viewer shows of a clicked particle, besides its position and velocity.
struct Inspection {
  std::vector<Probe> values;       ///< Such as its mass and age.
  std::vector<NamedForce> forces;  ///< Listed, and drawn as arrows.
  bool draggable = false;          ///< Whether Scene::drag() moves it.
};

/// What a scene is made from. It outlives the scene.
class Setup : public Parameters {
 public:
  Setup(std::vector<Setting> settings, std::uint64_t seed)
      : Parameters{std::move(settings)}, seed_{seed} {}

  std::uint64_t seed() const { return seed_; }

  /// Whether the scene can call all of these functions: `is_written(impact_time, impact_state)`.
  /// It cannot if one of them, or any function that the student's code for it calls, is not written
  /// yet. The student is then told which, and the scene goes on without that part.
  template <class... Functions>
  bool is_written(const Functions&... functions) {
    return are_written({StageFunction{functions}...});
  }

  /// Runs `trial`, and is false if it reached a function that is not written yet. The student is
  /// then told which.
  bool written(const std::function<void()>& trial);

  /// "Stage 04.1: spring_force is not written yet", for the earliest such stage, or "". It also
  /// names the labs that the scene needs and that this release of the course lacks.
  std::string missing() const;
  /// Every stage in which an unwritten function has been found, such as "04.1".
  const std::set<std::string>& unwritten_stages() const { return unwritten_; }

 private:
  bool are_written(std::initializer_list<StageFunction> functions);
  void note_missing(const std::string& stage, const std::string& function);

  std::uint64_t seed_;
  std::string earliest_stage_, earliest_function_;
  std::set<std::string> unwritten_, withheld_labs_;
  std::map<const void*, bool> known_;  ///< The answers of is_written() so far, by address.
};

/// A simulation. Its constructor takes a `Setup&`, and declares every parameter before it calls
/// a student's function.
class Scene {
 public:
  virtual ~Scene() = default;

  /// Advances by frame_seconds, to `time`.
  virtual void step(double time) = 0;
  virtual void draw(DrawList& list) const = 0;
  /// The same probes in the same order in every frame.
  virtual std::vector<Probe> probes() const = 0;

  /// The particles that are alive. A scene that does not override it is taken to have one for each
  /// sphere, ellipsoid and sprite that it draws, numbered in that order, with no known velocity.
  virtual std::vector<Tracked> tracked() const {
    tracks_ = false;
    return {};
  }
  /// Whether tracked() is overridden, which is known once it has been called.
  bool tracks() const { return tracks_; }
  /// Describes a particle that is alive. It may add to the picture too, after draw().
  virtual Inspection inspect(std::uint32_t /*id*/, DrawList& /*list*/) const { return {}; }
  /// Called before each step for as long as the mouse holds a draggable particle at `place`.
  virtual void drag(std::uint32_t /*id*/, Vec3 /*place*/) {}

 private:
  mutable bool tracks_ = true;
};

using SceneMaker = std::unique_ptr<Scene> (*)(Setup&);

/// Adds a scene to its lab's module. See register_scene().
bool add_scene(const char* name, SceneMaker maker) noexcept;

/// Ends a scene's file: `const bool registered = register_scene<Flag>("cloth/flag");`
template <class Type>
bool register_scene(const char* name) noexcept {
  return add_scene(
      name, [](Setup& setup) -> std::unique_ptr<Scene> { return std::make_unique<Type>(setup); });
}

}  // namespace plab
