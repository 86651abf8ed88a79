// How cloth and the things that hold it are drawn.
#pragma once

#include <glm/gtc/noise.hpp>

#include "geometry/models.hpp"
#include "layout.hpp"
#include "scene/scene.hpp"

namespace plab::cloth {

/// A smooth surface through a grid's particles, with `fineness` cells for each of the grid's.
class Skin {
 public:
  Skin(const Grid& grid, const Material& material, std::size_t fineness = 2)
      : grid_{grid},
        fine_{(grid.columns - 1) * fineness + 1, (grid.rows - 1) * fineness + 1, 1, 1},
        fineness_{fineness} {
    Mesh mesh{{}, grid_faces(fine_)};
    for (const Particle& point : flat_state(fine_, Vec3{0}, {1, 0, 0}, {0, 1, 0})) {
      mesh.positions.push_back(point.position);
      surface_.uvs.emplace_back(point.position);
    }
    surface_.mesh = std::make_shared<Mesh>(std::move(mesh));
    surface_.material = material;
  }

  Surface& draw(DrawList& list, const State& state, Vec3 offset = Vec3{0}, double scale = 1) const {
    std::vector<Vec3> places;
    for (const Particle& particle : state) places.push_back(offset + scale * particle.position);
    Surface& surface = list.surfaces.emplace_back(surface_);
    for (const Vec3& place : refined(places)) surface.positions.emplace_back(place);
    return surface;
  }

  /// A value at each of the surface's points, from one at each particle.
  template <class Value>
  std::vector<Value> refined(const std::vector<Value>& values) const {
    std::vector<Value> wide;
    for (std::size_t j = 0; j < grid_.rows; ++j) {
      for (std::size_t i = 0; i < fine_.columns; ++i) {
        wide.push_back(spline(&values.at(grid_.index(0, j)), 1, grid_.columns, i));
      }
    }
    std::vector<Value> fine;
    for (std::size_t j = 0; j < fine_.rows; ++j) {
      for (std::size_t i = 0; i < fine_.columns; ++i) {
        fine.push_back(spline(&wide[i], fine_.columns, grid_.rows, j));
      }
    }
    return fine;
  }

 private:
  /// Catmull and Rom's, through `count` values that lie `stride` apart.
  template <class Value>
  Value spline(const Value* first, std::size_t stride, std::size_t count, std::size_t at) const {
    const std::size_t n = std::min(at / fineness_, count - 2);
    const double t = static_cast<double>(at) / fineness_ - n;
    const Value b = first[n * stride];
    const Value c = first[(n + 1) * stride];
    const Value a = n > 0 ? first[(n - 1) * stride] : 2.0 * b - c;
    const Value d = n + 2 < count ? first[(n + 2) * stride] : 2.0 * c - b;
    return b +
           t / 2 * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
  }

  Grid grid_, fine_;
  std::size_t fineness_;
  Surface surface_;
};

/// Stripes of dyed warp that cross stripes of dyed weft.
inline Material gingham(Color dye, Vec2 checks, Color ground = rgb(0xf6f0e4)) {
  const auto color_at = [=](Vec2 uv) {
    const Vec2 stripe = glm::smoothstep(-0.15, 0.15, glm::sin(2 * pi * checks * uv));
    return blend(ground, dye, 1 - (1 - 0.62 * stripe.x) * (1 - 0.62 * stripe.y));
  };
  return {.texture = paint_texture(256, 256, color_at), .gloss = 0.08F};
}

inline Material tartan() {
  const auto thread = [](double along) {
    const double x = std::abs(2 * glm::fract(4 * along) - 1);
    return rgb(x < 0.05   ? 0xffe070
               : x < 0.34 ? 0x1c4f8c
               : x < 0.42 ? 0xf6f0e4
               : x < 0.9  ? 0xe03a34
                          : 0x183a3c);
  };
  const auto color_at = [=](Vec2 uv) { return blend(thread(uv.x), thread(uv.y), 0.5); };
  return {.texture = paint_texture(512, 512, color_at), .gloss = 0.15F};
}

inline const Color brass = rgb(0xe8c070);
inline const Color steel = rgb(0xb8c2cc);
inline const Color timber = rgb(0xc8a274);

/// Draws a box of this size round `centre`, turned by `turn`.
inline void draw_block(DrawList& list, Vec3 centre, Vec3 size, Color color,
                       Turn turn = {1, 0, 0, 0}) {
  MeshBatch batch{unit_cube()};
  batch.material.color = color;
  batch.copies.push_back({centre, turn, size});
  list.mesh_batches.push_back(batch);
}

/// Draws an upright cylinder that stands on `foot`.
inline void draw_post(DrawList& list, Vec3 foot, double radius, double height, Color color) {
  static const auto cylinder = std::make_shared<const Mesh>(
      lathe_mesh({{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}}, 32));
  MeshBatch batch{cylinder};
  batch.material.color = color;
  batch.material.gloss = 0.6F;
  batch.copies.push_back({foot, {1, 0, 0, 0}, Vec3{radius, height, radius}});
  list.mesh_batches.push_back(batch);
}

/// Grass that is level near the origin, and rises to hills far from it.
inline Surface make_downs() {
  const Grid grid{81, 81, 2, 2};
  Mesh mesh{{}, grid_faces(grid)};
  Surface downs;
  for (const Particle& point : flat_state(grid, {-1, 0, -1}, {1, 0, 0}, {0, 0, 1})) {
    Vec3 p = 260.0 * point.position * glm::length(point.position);
    const double far = glm::smoothstep(15.0, 170.0, glm::length(p));
    p.y = far * (11 + 17 * glm::perlin(Vec2{p.x, p.z} / 75.0));
    mesh.positions.push_back(p);
    downs.colors.push_back(
        blend(rgb(0x4f8a3c), rgb(0x9cb454), 0.5 + glm::perlin(Vec2{p.x, p.z} / 14.0)));
  }
  downs.mesh = std::make_shared<Mesh>(std::move(mesh));
  downs.material.gloss = 0;
  return downs;
}

inline void draw_links(DrawList& list, std::span<const Link> links, const State& state, Color color,
                       double width) {
  for (const Link& link : links) {
    list.line(state.at(link.a).position, state.at(link.b).position, color, width);
  }
}

}  // namespace plab::cloth
