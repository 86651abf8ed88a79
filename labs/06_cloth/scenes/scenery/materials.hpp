// The patterns that are printed on the cloths.
#pragma once

#include "scene/surfaces.hpp"

namespace plab::cloth {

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

/// A sun that rises from the waves, in three sets of colours.
inline Material flag_material(std::size_t index) {
  constexpr std::array<std::array<unsigned, 3>, 3> dyes{{{0xe8402c, 0xffd23c, 0x14408c},
                                                         {0x1868c8, 0xffffff, 0xf0a020},
                                                         {0xffc830, 0xd83028, 0x107860}}};
  const std::array<unsigned, 3> dye = dyes.at(index);
  const auto color_at = [=](Vec2 uv) {
    const Vec2 p = (uv - Vec2{0.42, 0.56}) * Vec2{1.5, 1};
    const double ray = 0.5 + 25 * glm::length(p) * std::sin(14 * std::atan2(p.y, p.x));
    const Color sky = blend(rgb(dye[0]), blend(rgb(dye[0]), rgb(dye[1]), 0.45), ray);
    const Color above = blend(sky, rgb(dye[1]), 300 * (0.25 - glm::length(p)));
    const double depth = uv.y - 0.68 + 0.022 * std::sin(30 * uv.x);
    const Color sea = blend(rgb(dye[2]), rgb(0xffffff), 9 * std::cos(52 * depth) - 5);
    return blend(above, sea, 300 * depth);
  };
  return {.texture = paint_texture(512, 512, color_at), .gloss = 0.3F, .glow = 0.12F};
}

}  // namespace plab::cloth
