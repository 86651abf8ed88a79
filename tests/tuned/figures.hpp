/// \file
/// Lab 10's workloads, each on the reference or on the tuned solver.
#pragma once

#include "10_characters/scenes/scenery/caped_runner.hpp"
#include "10_characters/scenes/scenery/cloth_sheets.hpp"
#include "10_characters/scenes/scenery/solver_scene.hpp"
#include "10_characters/tuned/figure.hpp"

namespace plab::tuned {

enum class Path { reference, tuned };

/// The five that follow Müller and Chentanez (2011).
inline constexpr std::array paper_scenes{"dance", "cape", "monster", "quilt", "dragon"};

/// One of the lab's own scenes, with its usual settings.
class LabScene {
 public:
  LabScene(const std::string& name, Path path);

  /// Steps it, and fills a draw list.
  DrawList frame();

 private:
  Setup setup_{{}, 1};
  std::unique_ptr<characters::SolverScene> scene_;
  int frames_ = 0;
};

/// The runner of `characters/cape`, without the scene's measurements.
class Runner {
 public:
  explicit Runner(Path path);

  /// Simulates and skins.
  std::vector<Surface> frame();

  characters::CapedRunner runner;

 private:
  int frames_ = 0;
};

/// A curtain 35 particles high and of any width, which collides with itself in the wind. It has
/// about 8 triangles for each particle, as the runner has.
class Curtain {
 public:
  explicit Curtain(std::size_t columns);

  /// Simulates and skins into `places`, by the solver's engine.
  void frame();

  characters::Solver solver;
  characters::SkinnedMesh skin{{}};
  std::vector<glm::vec3> places;
};

}  // namespace plab::tuned
