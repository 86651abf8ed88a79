// The planet that the wall of fire spreads over.
#pragma once

#include "scenery/noise.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::emitters {

inline constexpr double planet_radius = 5;  // m
/// The direction of the place where the fire starts.
inline const Vec3 fire_origin = glm::normalize(Vec3{-0.2, 0.62, 0.75});

/// How far the fire has spread towards one side, relative to the mean.
inline double raggedness(Vec3 side) {
  return 1 + 0.07 * sine_noise(2.0 * side, 3);
}

inline Surface bare_globe() {
  const auto position = [](Vec2 uv) {
    const double theta = pi * (0.0005 + 0.999 * uv.y);
    const Vec3 up{std::sin(theta) * std::sin(2 * pi * uv.x), std::cos(theta),
                  std::sin(theta) * std::cos(2 * pi * uv.x)};
    return (planet_radius + 0.05 * std::max(0.0, sine_noise(2.0 * up))) * up;
  };
  return painted_surface(parametric_mesh({101, 101}, position), [](Vec3 p) {
    return blend(rgb(0x504c58), rgb(0x9a9088), 0.5 + 0.6 * sine_noise(1.3 * p));
  });
}

/// Paints embers just behind the fire, and seas and forests behind those. The fire's `front` is in
/// radians from its origin.
inline Surface scorched_globe(Surface globe, double front) {
  globe.second = {.color = rgb(0xff5a14), .glow = 1};
  for (std::size_t i = 0; i < globe.colors.size(); ++i) {
    const Vec3 up = glm::normalize(globe.mesh->positions[i]);
    const double height = glm::dot(up, fire_origin);
    const double behind =
        front * raggedness(glm::normalize(up - height * fire_origin)) - std::acos(height);
    globe.shares.push_back(static_cast<float>(std::exp(-behind * (behind > 0 ? 16 : -30))));
    if (behind < 0) continue;
    const Color forest = blend(rgb(0x3f9a48), rgb(0xc8c070), sine_noise(7.0 * up, 2));
    const Color living = blend(rgb(0x1858b8), forest, 14 * sine_noise(3.0 * up) - 1);
    globe.colors[i] = blend(rgb(0x281410), living, (behind - 0.12) / 0.15);
  }
  return globe;
}

}  // namespace plab::emitters
