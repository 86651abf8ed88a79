#pragma once

#include <array>

#include "core/math.hpp"

namespace plab {

/// Red, green and blue in sRGB, as a colour picker gives them, and opacity. Each is from 0 to 1.
using Color = glm::vec4;

/// The opaque colour 0xRRGGBB.
inline Color rgb(unsigned code) {
  return Color{code >> 16U & 0xffU, code >> 8U & 0xffU, code & 0xffU, 0xff} / 255.0F;
}

inline Color with_alpha(Color color, double alpha) {
  return {color.r, color.g, color.b, alpha};
}

inline Color blend(Color from, Color to, double share) {
  return glm::mix(from, to, static_cast<float>(glm::clamp(share, 0.0, 1.0)));
}

/// The light that a colour stands for, with its opacity. Light adds and blends; sRGB does not.
inline glm::vec4 linear_light(Color color) {
  const auto decode = [](float c) {
    return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
  };
  return {decode(color.r), decode(color.g), decode(color.b), color.a};
}

/// The inverse of linear_light().
inline Color color_of_light(glm::vec4 light) {
  const auto encode = [](float c) {
    return c <= 0.0031308F ? 12.92F * c : 1.055F * std::pow(c, 1 / 2.4F) - 0.055F;
  };
  return {encode(light.r), encode(light.g), encode(light.b), light.a};
}

/// Colours that stay apart for colour-blind viewers (after Okabe and Ito 2008): vermilion, sky
/// blue, yellow, green, pink, white, orange and blue.
inline Color palette(std::size_t index) {
  constexpr std::array codes{0xf0602aU, 0x56b4e9U, 0xf0e442U, 0x14c08cU,
                             0xe08ac0U, 0xf2f2f2U, 0xe69f00U, 0x2a80e0U};
  return rgb(codes[index % codes.size()]);
}

}  // namespace plab
