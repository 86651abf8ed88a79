// How a cloth is drawn.
#pragma once

#include "../simulation/grid.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::cloth {

/// A smooth surface through a grid's particles, with `fineness` cells for each of the grid's.
class ClothSurface {
 public:
  ClothSurface(const Grid& grid, const Material& material, std::size_t fineness = 2)
      : grid_{grid},
        fine_{(grid.columns - 1) * fineness + 1, (grid.rows - 1) * fineness + 1},
        fineness_{fineness} {
    surface_.mesh = std::make_shared<Mesh>(parametric_mesh(fine_, [](Vec2 uv) {
      return Vec3{uv, 0};
    }));
    for (const Vec3& position : surface_.mesh->positions) surface_.uvs.emplace_back(position);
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
  /// A Catmull–Rom spline through `count` values that lie `stride` apart.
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

  Grid grid_;
  VertexGrid fine_;
  std::size_t fineness_;
  Surface surface_;
};

inline void draw_links(DrawList& list, std::span<const Link> links, const State& state, Color color,
                       double width) {
  for (const Link& link : links) {
    list.line(state.at(link.a).position, state.at(link.b).position, color, width);
  }
}

}  // namespace plab::cloth
