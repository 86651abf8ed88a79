#include "campsite.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/noise.hpp>

#include "core/random.hpp"
#include "geometry/models.hpp"
#include "scenery/terrain.hpp"

namespace plab::sprites {
namespace {

double camp_height(Vec3 point) {
  const Vec2 place{point.x, point.z};
  const double hills = 9 + 7 * glm::simplex(glm::vec2{place / 70.0});
  return glm::smoothstep(45.0, 140.0, glm::length(place)) * hills;
}

Color camp_color(Vec3 point) {
  const Vec2 place{point.x, point.z};
  const double mottle = glm::simplex(glm::vec2{1.7 * place});
  const double out = glm::length(place);
  const Color earth =
      blend(rgb(0x201a18), blend(rgb(0x7a6048), rgb(0x94785a), 0.5 + mottle), (out - 0.45) / 0.5);
  return blend(earth, rgb(0x3e522c), out - 2.2 + 0.5 * mottle);
}

/// Roughens a mesh by up to `amount`, in m.
std::shared_ptr<const Mesh> roughened(Mesh mesh, double amount, Vec3 grain) {
  for (Vec3& p : mesh.positions) {
    const glm::vec3 at{p * grain};
    p += amount * Vec3{glm::simplex(at), glm::simplex(at + 7.0F) / 3, glm::simplex(at - 5.0F)};
  }
  return std::make_shared<Mesh>(std::move(mesh));
}

/// A copy of the log, which is 1 m long and 1 m in radius.
Placed log_between(Vec3 from, Vec3 to, double radius, Color color) {
  const Turn turn{glm::vec3{0, 1, 0}, glm::vec3{glm::normalize(to - from)}};
  return {from, turn, {radius, glm::distance(from, to), radius}, color};
}

}  // namespace

Campsite::Campsite() : land_{terrain(160, camp_height, camp_color)} {
  add_firewood();
  add_tent();
  sheet_ = bake_impostors(std::array{plant_model(spruce), plant_model(flowers)}, 6);
  Random random{5};
  for (int i = 0; i < 260; ++i) {
    const Vec3 place = (2.5 + 6 * std::pow(i / 260.0, 1.3)) * horizontal(2.39996 * i);
    plants_.push_back({{place, random.uniform(0, 6)}, 1, random.uniform(0.3, 0.6)});
  }
  for (int i = 0; i < 520; ++i) {
    const Vec3 place = (20 + 0.11 * i) * horizontal(2.39996 * i + random.uniform(0, 0.4));
    const Vec3 foot = place + Vec3{0, camp_height(place) - 0.2, 0};
    plants_.push_back({{foot, random.uniform(0, 6)}, 0, random.uniform(0.3, 0.7)});
  }
}

void Campsite::add_firewood() {
  Random random{8};
  std::vector<Vec2> trunk{{0, 0}, {1, 0}};
  std::vector<Vec2> pebble;
  for (int i = 0; i <= 10; ++i) {
    trunk.emplace_back(1, i / 10.0);
    pebble.emplace_back(std::sin(pi * i / 10), -std::cos(pi * i / 10));
  }
  trunk.insert(trunk.end(), {{1, 1}, {0, 1}});
  logs_ = {roughened(lathe_mesh(trunk, 18), 0.07, {2.2, 2, 2.2}), {.gloss = 0.05F}};
  for (const Vec3& p : logs_.mesh->positions) {
    const bool sawn = std::hypot(p.x, p.z) < 0.5;
    const double furrow = glm::simplex(glm::vec3{p * Vec3{4, 3, 4}});
    logs_.colors.push_back(sawn ? rgb(0xf0cc98)
                                : blend(rgb(0x584030), rgb(0xa07c58), 0.5 + furrow));
  }
  stones_ = {roughened(lathe_mesh(pebble, 14), 0.16, Vec3{0.9}), {.gloss = 0.1F}};

  for (int i = 0; i < 7; ++i) {
    const double angle = 2 * pi * i / 7 + 0.2;
    logs_.copies.push_back(log_between(0.52 * horizontal(angle) + Vec3{0, 0.03, 0},
                                       0.08 * horizontal(angle + 1.4) + Vec3{0, 0.52, 0},
                                       random.uniform(0.045, 0.065), rgb(0x685850)));
  }
  logs_.copies.push_back(log_between({1.3, 0.19, -1.7}, {2.5, 0.19, -0.2}, 0.21, Color{1}));
  logs_.copies.push_back(log_between({-2.2, 0.17, 0.9}, {-2, 0.17, -0.7}, 0.19, Color{1}));
  for (int i = 0; i < 15; ++i) {
    const auto turn = glm::angleAxis(static_cast<float>(random.uniform(0, 6)), glm::vec3{0, 1, 0});
    stones_.copies.push_back({0.8 * horizontal(2 * pi * i / 15) + Vec3{0, 0.05, 0}, turn,
                              random.uniform({0.13, 0.09, 0.13}, {0.19, 0.14, 0.17}),
                              blend(rgb(0x747270), rgb(0xa09890), random.uniform())});
  }
  for (int i = 0; i < 90; ++i) {
    coals_.push_back({0.055 * std::sqrt(i) * horizontal(2.39996 * i),
                      static_cast<float>(random.uniform(0.025, 0.055)),
                      blend(rgb(0xff7a18), rgb(0x501008), random.uniform(-0.3, 0.7) + i / 160.0),
                      1});
  }
}

void Campsite::add_tent() {
  Mesh cloth;
  const auto panel = [&](Vec3 a, Vec3 b, Vec3 c, unsigned color) {
    const auto first = static_cast<std::uint32_t>(cloth.positions.size());
    cloth.positions.insert(cloth.positions.end(), {a, b, c});
    cloth.faces.push_back({first, first + 1, first + 2});
    tent_.colors.insert(tent_.colors.end(), 3, rgb(color));
  };
  const Vec3 front{0, 1.45, 1};
  const Vec3 back{0, 1.35, -1.2};
  for (const double side : {-1.0, 1.0}) {
    panel(front, {1.1 * side, 0, 1}, {1.1 * side, 0, -1.2}, 0xd8b060);
    panel(front, {1.1 * side, 0, -1.2}, back, 0xd8b060);
    panel(front, {0.42 * side, 0, 1.12}, {1.1 * side, 0, 1}, 0xe8c880);
  }
  panel(back, {-1.1, 0, -1.2}, {1.1, 0, -1.2}, 0xd8b060);
  panel({0, 1.4, 0.9}, {-1, 0, 0.9}, {1, 0, 0.9}, 0x20140c);
  tent_.mesh = std::make_shared<Mesh>(std::move(cloth));
  tent_.material.gloss = 0;
  tent_.transform = glm::rotate(glm::translate(glm::mat4{1}, {-2.7, 0, -3.6}), 0.95F, {0, 1, 0});
}

void Campsite::draw(DrawList& list, double flicker, const StageCalls& stages) const {
  list.backdrop = Backdrop::dusk;
  list.haze = 260;
  list.bloom = 0.5;
  list.lamp = {{0, 0.85, 0}, rgb(0xffa050), static_cast<float>(1.9 * std::sqrt(flicker))};
  list.surfaces = {land_, tent_};
  list.mesh_batches = {logs_, stones_};
  list.spheres = coals_;
  QuadBatch plants = cutout_batch(sheet_.texture, 0.45);
  plants.hazy = true;
  for (Plant plant : plants_) {
    // Quads shine by themselves, so the evening and the fire are painted on.
    const double out = glm::length(plant.place.position);
    plant.light = Vec3{0.08, 0.1, 0.17} + flicker * 3 / (out * out) * Vec3{1, 0.4, 0.12};
    plants.quads.push_back(impostor_of(plant, sheet_, list.viewpoint().eye, stages));
  }
  list.quad_batches.push_back(std::move(plants));
}

}  // namespace plab::sprites
