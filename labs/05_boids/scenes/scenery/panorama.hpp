// Far surroundings, painted on the inside of a large sphere: a lake at sunset, and the open sea.
#pragma once

#include "scenery/noise.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::boids {

/// Noise that is mostly from 0 to 1, with features about 1 across.
inline double cloud_noise(Vec2 p, int octaves) {
  return 0.5 + 0.42 * fractal_noise({p, 0}, octaves);
}

/// The colour at `x` among some stops, which are in rising order.
inline Color gradient_color(std::initializer_list<std::pair<double, unsigned>> stops, double x) {
  const auto* low = stops.begin();
  while (low + 2 != stops.end() && x > low[1].first) ++low;
  return blend(rgb(low[0].second), rgb(low[1].second),
               (x - low[0].first) / (low[1].first - low[0].first));
}

/// `paint` is given degrees to the right of −z, and degrees up. Texels are finest straight ahead.
inline Surface panorama(int width, const std::function<Color(double, double)>& paint) {
  const auto angles = [](Vec2 uv) {
    const Vec2 s = 2.0 * uv - 1.0;
    return Vec2{180, -90} * s * glm::mix(Vec2{0.3, 0.18}, Vec2{1}, s * s);
  };
  const auto position = [&](Vec2 uv) {
    const Vec2 a = glm::radians(angles(uv));
    return 4000.0 *
           Vec3{std::sin(a.x) * std::cos(a.y), std::sin(a.y), -std::cos(a.x) * std::cos(a.y)};
  };
  const VertexGrid grid{49, 49};
  Surface ball{std::make_shared<Mesh>(parametric_mesh(grid, position)), {.gloss = 0, .glow = 1}};
  for (std::size_t i = 0; i < grid.size(); ++i)
    ball.uvs.emplace_back(glm::clamp(grid.uv(i), 0.002, 0.998));
  ball.material.texture = paint_texture(width, width * 3 / 8,
                                        [&](Vec2 uv) { return paint(angles(uv).x, angles(uv).y); });
  return ball;
}

inline constexpr Vec2 sunset{13, 2.3};  ///< Where the sun is, in a panorama's degrees.

inline Color evening_sky(double right, double up) {
  const double off = glm::length((Vec2{right, up} - sunset) * Vec2{1, 1.7});
  const double sunward = std::exp(-off / 45);
  Color color =
      blend(gradient_color(
                {{0, 0xb86878}, {7, 0xa87898}, {18, 0x62669c}, {40, 0x283868}, {90, 0x141c40}}, up),
            gradient_color({{0, 0xff7c30},
                            {4, 0xffb058},
                            {11, 0xf8c098},
                            {21, 0xb8a0bc},
                            {36, 0x5868a8},
                            {90, 0x141c40}},
                           up),
            1.25 * sunward);
  // Long clouds, lit from below. They thin out behind, where the picture's two ends meet.
  const Vec2 overhead =
      Vec2{right / 3.2, 42} / std::sqrt(up + 2.5) + Vec2{0.03 * right, 0.06 * right} / 3.0;
  const double cloud = cloud_noise(overhead * Vec2{0.42, 0.95} + 11.0, 5);
  const double cover = glm::smoothstep(0.5, 0.72, cloud) * glm::smoothstep(1.5, 5.0, up) *
                       (1 - glm::smoothstep(120.0, 178.0, std::abs(right) + up));
  const Color lit = blend(rgb(0xd87890), rgb(0xffa070), 1.3 * sunward);
  color = blend(color, blend(lit, rgb(0x80587c), 4 * (cloud - 0.6) + up / 70), 0.75 * cover);
  color = blend(color, rgb(0xffe8a8), 0.9 * std::exp(-off / 5));
  color = blend(color, rgb(0xfffff0), (1.05 - glm::distance(Vec2{right, up}, sunset)) / 0.12);
  if (up > 3.5) return color;

  const double hills =
      0.3 + 2.2 * cloud_noise({right / 13 + 2, 0}, 4) * (1.15 - std::exp(-off / 14));
  color = blend(color, blend(rgb(0x58486c), rgb(0xd87858), sunward * sunward), (hills - up) / 0.06);
  const double woods = glm::smoothstep(0.35, 0.7, cloud_noise({right / 6, 9}, 2));
  const double trees = 0.14 + woods * (0.25 + 0.9 * cloud_noise({right * 1.5, up * 2}, 3));
  return blend(color, blend(rgb(0x241c34), rgb(0x58302c), sunward * sunward), (trees - up) / 0.06);
}

/// Below the horizon, ripples break up a darker image of the sky.
inline Surface evening_lake() {
  return panorama(2048, [](double right, double up) {
    if (up >= 0) return evening_sky(right, up);
    const double ripple =
        cloud_noise({right / std::sqrt(1 - up) * 0.9, 26 * std::sqrt(-up)}, 2) - 0.5;
    const double image = std::abs(up * (1 + 1.5 * ripple * glm::smoothstep(0.0, 3.0, -up)));
    return blend(evening_sky(right + 0.25 * up * ripple, image), rgb(0x1c2040),
                 0.16 + 0.6 * (1 - std::exp(up / 13)));
  });
}

/// Under water, with shafts of light from above.
inline Surface open_sea() {
  return panorama(768, [](double right, double up) {
    const Color water = gradient_color({{-90, 0x020814},
                                        {-25, 0x04203c},
                                        {0, 0x084870},
                                        {18, 0x1484a8},
                                        {45, 0x58c8d8},
                                        {90, 0xd8f8f8}},
                                       up);
    const double ray = 40 * std::atan2(right + 12, 62 - std::min(up, 55.0));
    const double shaft = glm::smoothstep(0.4, 0.95, cloud_noise({0.55 * ray, 0}, 3));
    return blend(water, rgb(0xa8f0f0),
                 (0.08 + 0.4 * shaft) * glm::smoothstep(-22.0, 35.0, up) *
                     std::exp(-(right * right + up * up) / 2500));
  });
}

}  // namespace plab::boids
