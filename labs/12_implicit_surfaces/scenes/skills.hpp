// Which of the student's stages a scene can use, and checks of what they give it.
#pragma once

#include "../implicit_surfaces.hpp"
#include "scene/answers.hpp"
#include "scene/scene.hpp"

namespace plab::implicit_surfaces {

/// Each stage is tried on one blob or ball.
struct Skills {
  explicit Skills(Setup& setup) {
    const Blob blob;
    const std::vector<Blob> blobs{blob};
    const std::vector<Ball> balls{{.finish = {.clear = true}}};
    const Vec3 x{0.1}, up{0, 1, 0};
    const Ray ray{{0.1, 2, 0}, -up};
    const std::vector<Pulse> pulses(1);
    const World world{[](const Ray&) { return Hit{.distance = 1, .finish = {.clear = true}}; },
                      [](Vec3) { return Vec3{1}; }};
    const Lattice lattice{.values = {1, 0, 0, 0, 0, 0, 0, 0}};
    fields = setup.written([&] {
      blob_field(blob, x), total_field(blobs, 0.5, x);
      lone_radius(blob, 0.5), joining_distance(blob, 0.5);
    });
    normals = fields && setup.written([&] {
      blob_gradient(blob, x), total_gradient(blobs, x), outward_normal(x), newton_move(1, x, 1);
    });
    spheres = setup.written([&] { chord_through(ray, x, 1), first_ball(balls, ray); });
    optics = setup.written(
        [&] { reflected(-up, up), refracted(-up, up, 0.5), reflectance(-up, up, 0.5); });
    shades =
        optics && setup.written([&] { matt_light(world, x, up, x), radiance(world, ray, 1, 1); });
    zeros = normals && setup.written([&] {
      pulse_along(blob, ray), reading_at(pulses, 0.5, 0), safe_step({1, 1}, 1);
      first_zero(pulses, 0.5, -1, 1);
    });
    polygons = fields && setup.written([&] {
      with_blobs(lattice, blobs), polygonised(lattice), enclosed_volume({});
    });
  }

  bool fields, normals, spheres, optics, shades, zeros, polygons;
};

inline bool can_stretch(Setup& setup) {
  return setup.written([x = Vec3{0.1}] {
    oriented_oval(x, {1, 0, 0, 0}, x, 1), streaked_oval({}, x, 1);
    oval_field({}, x), oval_gradient({}, x), oval_pulse({}, {}), oval_bounds({});
  });
}

/// Hands on `value` if it is finite. `source` is such as "Stage 12.5: radiance".
inline Vec3 finite_answer(Vec3 value, const char* source) {
  if (is_finite(value)) return value;
  throw SimulationError{fmt::format(
      "{} gave NaN or infinity. Look for 0/0, or the root of a negative number.", source)};
}

inline std::optional<double> checked_zero(std::span<const Pulse> pulses, double threshold,
                                          double from, double to) {
  const std::optional<double> t = first_zero(pulses, threshold, from, to);
  if (!t || (*t >= from - 1e-6 && *t <= to + 1e-6)) return t;
  throw SimulationError{
      fmt::format("Stage 12.6: first_zero gave {:g}, when asked from {:g} to {:g}.", *t, from, to)};
}

inline Mesh checked_polygons(const Lattice& lattice) {
  constexpr const char* source = "Stage 12.7: polygonised";
  Mesh mesh = polygonised(lattice);
  for (const Vec3& vertex : mesh.positions) finite_answer(vertex, source);
  for (const auto& [a, b, c] : mesh.faces) {
    check_index(std::max({a, b, c}), mesh.positions.size(), source);
  }
  return mesh;
}

}  // namespace plab::implicit_surfaces
