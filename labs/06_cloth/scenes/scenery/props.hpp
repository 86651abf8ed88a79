// The things that hold the cloths, and the land around them.
#pragma once

#include "scene/props.hpp"
#include "scenery/noise.hpp"
#include "scenery/terrain.hpp"

namespace plab::cloth {

inline const Color brass = rgb(0xe8c070);
inline const Color steel = rgb(0xb8c2cc);
inline const Color wood = rgb(0xc8a274);

/// Draws a box of this size around `centre`, turned by `turn`.
inline void draw_box(DrawList& list, Vec3 centre, Vec3 size, Color color,
                     Turn turn = {1, 0, 0, 0}) {
  MeshBatch batch{unit_cube()};
  batch.material.color = color;
  batch.copies.push_back({centre, turn, size});
  list.mesh_batches.push_back(batch);
}

/// Draws an upright cylinder that stands on `foot`.
inline void draw_cylinder(DrawList& list, Vec3 foot, double radius, double height, Color color) {
  static const auto cylinder = std::make_shared<const Mesh>(
      lathe_mesh({{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}}, 32));
  MeshBatch batch{cylinder};
  batch.material.color = color;
  batch.material.gloss = 0.6F;
  batch.copies.push_back({foot, {1, 0, 0, 0}, Vec3{radius, height, radius}});
  list.mesh_batches.push_back(batch);
}

/// A round table, 0.8 m high.
inline Mesh table_mesh() {
  const std::vector<Vec2> profile{{0, 0},       {0.24, 0},    {0.22, 0.04}, {0.05, 0.1},
                                  {0.04, 0.68}, {0.37, 0.72}, {0.4, 0.76},  {0.37, 0.8},
                                  {0.3, 0.8},   {0, 0.8}};
  return lathe_mesh(profile, 48);
}

/// Grass that is level near the origin, and rises to hills far from it.
inline Surface grassy_hills() {
  const auto height = [](Vec3 p) {
    return glm::smoothstep(15.0, 170.0, glm::length(p)) * (11 + 9 * value_noise(p / 60.0));
  };
  const auto color = [](Vec3 p) {
    return blend(rgb(0x4f8a3c), rgb(0x9cb454), 0.5 + 0.5 * value_noise(p / 14.0));
  };
  return terrain(300, height, color);
}

}  // namespace plab::cloth
