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

characters::Skills every_skill() {
  Setup setup{{}, 1};
  return {setup, 8};
}

void choose(Path path, characters::Solver& solver) {
  if (path == Path::tuned) solver.engine = std::make_shared<Figure>(solver);
}

}  // namespace

Staged::Staged(const std::string& name, Path path)
    : show_{static_cast<characters::Show*>(
          scene_makers().at("characters/" + name)(setup_).release())} {
  choose(path, show_->solver());
}

DrawList Staged::frame() {
  show_->step(++frames_ * frame_seconds);
  DrawList list;
  show_->draw(list);
  return list;
}

Runner::Runner(Path path) : hero{every_skill(), dancer(5600), "run"} {
  choose(path, hero.figure.solver);
}

std::vector<Surface> Runner::frame() {
  const double time = ++frames_ * frame_seconds;
  hero.advance(time, time);
  return hero.figure.surfaces();
}

Curtain::Curtain(std::size_t columns) : solver{every_skill()} {
  using namespace characters;
  constexpr std::size_t rows = 35;
  constexpr double spacing = 0.04;  // m
  const Pattern pattern = [=](double u, double v) {
    const double x = spacing * (columns - 1) * u;
    return Vec3{x, 1.5 - spacing * (rows - 1) * v, 0.05 * std::sin(16 * x)};
  };
  solver.add(hung(woven(pattern, {columns, rows}, 0.02, 1.2), columns), 0.05, {1, 1, 1.6, 3});
  solver.wind = [](Vec3 p) { return Vec3{2 * std::sin(5 * p.x), 0, 2 * std::sin(3 * p.x + p.y)}; };
  skin.rest.mesh = std::make_shared<const Mesh>(sewn(pattern, {2 * columns, 2 * rows}));
  skin.bind(solver.body.particles, 4, 0, rows);
  places.resize(skin.weights.size());
}

void Curtain::frame() {
  solver.frame(5);
  solver.engine->carry(solver.body.particles, skin.rest.mesh->positions, skin.weights, false,
                       places);
}

}  // namespace tuned
}  // namespace plab
