// Reads a user's model, and repairs it for weathering.
#pragma once

#include <fmt/format.h>

#include "../scenery/weathered_model.hpp"
#include "core/error.hpp"
#include "geometry/import.hpp"
#include "scene/props.hpp"

namespace plab::weathering {

inline constexpr std::size_t max_triangles = 500'000;

/// The model is scaled so that its longest side is 1.5 m.
inline WeatheredModel load_model(const OwnModel& own, BaseMaterial material) {
  UnwrappedMesh read = import_unwrapped(own.file);
  if (read.mesh.faces.size() > max_triangles) {
    throw InputError{fmt::format("cannot weather {}: it has {} triangles, and the limit is {}",
                                 own.file, read.mesh.faces.size(), max_triangles)};
  }
  if (own.z_is_up) read.mesh = tipped_up(std::move(read.mesh));
  WeatheredModel model = welded(normalised(std::move(read.mesh), 1.5), read.chart, material);
  if (!model.mesh.faces.empty()) model.mesh = stood_on_ground(model.mesh, 1.5);
  if (total_area(model.mesh) < 1e-4) {
    throw InputError{fmt::format("cannot weather {}: its faces have almost no area", own.file)};
  }
  for (Vec3& p : model.mesh.positions) p.y += 0.002;  // Lift it just off the floor.
  orient_faces_outwards(model);
  return model;
}

}  // namespace plab::weathering
