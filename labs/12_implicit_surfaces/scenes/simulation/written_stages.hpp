// Which stages are written. A scene leaves out the parts that need the others.
#pragma once

#include "12_implicit_surfaces/implicit_surfaces.hpp"
#include "scene/scene.hpp"

namespace plab::implicit_surfaces {

/// Stages 1 to 7. Each is true if its stage is written, and so are those that it is drawn with.
struct WrittenStages {
  explicit WrittenStages(Setup& setup) {
    fields = setup.is_written(blob_field, total_field, lone_radius, joining_distance);
    normals =
        fields && setup.is_written(blob_gradient, total_gradient, outward_normal, newton_move);
    spheres = setup.is_written(chord_through, first_ball);
    optics = setup.is_written(reflected, refracted, reflectance);
    shading = optics && setup.is_written(matt_light, radiance);
    zeros = normals && setup.is_written(pulse_along, reading_at, safe_step, first_zero);
    polygons = fields && setup.is_written(with_blobs, polygonised, enclosed_volume);
  }

  bool fields, normals, spheres, optics, shading, zeros, polygons;
};

/// Stage 8.
inline bool has_ovals(Setup& setup) {
  return setup.is_written(oriented_oval, streaked_oval, oval_field, oval_gradient, oval_pulse,
                          oval_bounds);
}

}  // namespace plab::implicit_surfaces
