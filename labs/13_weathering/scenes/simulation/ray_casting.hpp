// Gives a World its `cast` function, which finds where a segment hits a mesh.
#pragma once

#include <memory>

#include "13_weathering/weathering.hpp"
#include "geometry/mesh_index.hpp"
#include "mesh_area.hpp"
#include "scenery/noise.hpp"

namespace plab::weathering {

/// The sideways pull on water of grooves that are too fine for the mesh. They run downhill, so the
/// pull is horizontal.
inline Vec3 groove_lean(const Hit& hit, double grooves) {
  return grooves * value_noise(hit.position * Vec3{27, 2.5, 27}) *
         Vec3{hit.normal.z, 0, -hit.normal.x};
}

/// Casts segments at a copy of the mesh. `grooves` is the strength of groove_lean().
inline auto make_ray_caster(const Mesh& original, double grooves) {
  const auto mesh = std::make_shared<const Mesh>(original);
  const auto index = std::make_shared<const MeshIndex>(mesh);
  return [=](Vec3 from, Vec3 to) -> std::optional<Hit> {
    const std::optional<Crossing> crossing = index->first_crossing(from, to);
    if (!crossing) return std::nullopt;
    const Vec3 normal = area_vector(*mesh, crossing->face);
    if (!(glm::length(normal) > 0)) return std::nullopt;
    Hit hit{glm::mix(from, to, crossing->share),
            glm::normalize(glm::dot(normal, to - from) < 0 ? normal : -normal)};
    if (grooves > 0) hit.lean = groove_lean(hit, grooves);
    return hit;
  };
}

}  // namespace plab::weathering
