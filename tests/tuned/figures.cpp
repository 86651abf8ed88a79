#include "figures.hpp"

#include <map>

namespace plab {
namespace {

std::map<std::string, SceneMaker>& scene_makers() {
  static std::map<std::string, SceneMaker> makers;
  return makers;
}

}  // namespace

// Lab 10's scenes are linked in, and register here in place of in a scene's server.
bool add_scene(const char* name, SceneMaker maker) noexcept {
  return scene_makers().emplace(name, maker).second;
}

namespace tuned {
namespace {

characters::WrittenStages all_stages() {
  Setup setup{{}, 1};
  return {setup, 8};
}

void choose(Path path, characters::Solver& solver) {
  if (path == Path::tuned) solver.backend = std::make_shared<Figure>(solver);
}

}  // namespace

LabScene::LabScene(const std::string& name, Path path)
    : scene_{static_cast<characters::SolverScene*>(
          scene_makers().at("characters/" + name)(setup_).release())} {
  choose(path, scene_->solver());
}

DrawList LabScene::frame() {
  scene_->step(++frames_ * frame_seconds);
  DrawList list;
  scene_->draw(list);
  return list;
}

Runner::Runner(Path path) : runner{all_stages(), dancer(5600), "run"} {
  choose(path, runner.character.solver);
}

std::vector<Surface> Runner::frame() {
  const double time = ++frames_ * frame_seconds;
  runner.advance_frame(time, time);
  return runner.character.surfaces();
}

Curtain::Curtain(std::size_t columns) : solver{all_stages()} {
  using namespace characters;
  constexpr std::size_t rows = 35;
  constexpr double spacing = 0.04;  // m
  const SheetShape pattern = [=](Vec2 uv) {
    const double u = uv.x, v = uv.y;
    const double x = spacing * (columns - 1) * u;
    return Vec3{x, 1.5 - spacing * (rows - 1) * v, 0.05 * std::sin(16 * x)};
  };
  solver.add(pinned_at_top(cloth_particles(pattern, {columns, rows}, 0.02, 1.2), columns), 0.05,
             {1, 1, 1.6, 3});
  solver.wind = [](Vec3 p) { return Vec3{2 * std::sin(5 * p.x), 0, 2 * std::sin(3 * p.x + p.y)}; };
  skin.rest.mesh = std::make_shared<const Mesh>(parametric_mesh({2 * columns, 2 * rows}, pattern));
  skin.bind(solver.body.particles, 4, 0, rows);
  places.resize(skin.weights.size());
}

void Curtain::frame() {
  solver.advance_frame(5);
  solver.backend->skin_vertices(solver.body.particles, skin.rest.mesh->positions, skin.weights,
                                false, places);
}

}  // namespace tuned
}  // namespace plab
