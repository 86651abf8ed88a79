// Where a grid's particles and triangles are. It calls no stage.
#pragma once

#include "06_cloth/cloth.hpp"
#include "scene/props.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::cloth {

/// A flat cloth at rest, with particle (0, 0) at `corner`. `weft` and `warp` are unit directions.
inline State flat_state(const Grid& grid, Vec3 corner, Vec3 weft, Vec3 warp) {
  State state;
  for (std::size_t j = 0; j < grid.rows; ++j) {
    for (std::size_t i = 0; i < grid.columns; ++i) {
      state.push_back({corner + grid.width * i / (grid.columns - 1) * weft +
                           grid.length * j / (grid.rows - 1) * warp,
                       Vec3{0}});
    }
  }
  return state;
}

/// Two triangles for each cell.
inline std::vector<Face> faces_of(const Grid& grid) {
  return VertexGrid{grid.columns, grid.rows}.faces();
}

inline double link_strain(const Link& link, const State& state) {
  const double length = glm::distance(state.at(link.a).position, state.at(link.b).position);
  return length / link.spring.rest_length - 1;
}

inline double greatest_strain(std::span<const Link> links, const State& state) {
  double greatest = 0;
  for (const Link& link : links) greatest = std::max(greatest, link_strain(link, state));
  return greatest;
}

}  // namespace plab::cloth
