#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "scene/color.hpp"

namespace plab {

inline constexpr int max_texture_side = 2048;
/// In one frame.
inline constexpr std::size_t max_textures = 16;

/// A picture for sprites and surfaces. Keep the pointer from frame to frame and it is sent only
/// once. A place in it is (u, v): (0, 0) is the top left corner, and (1, 1) the bottom right.
struct Texture {
  int width = 0, height = 0;
  /// Row by row from the top: red, green and blue in sRGB, and opacity. Not premultiplied.
  std::vector<std::array<std::uint8_t, 4>> texels;
};

/// A texture whose texels are `color_at` their centres (u, v). It is called on several threads.
/// Throws InputError for a side that is not from 1 to max_texture_side.
std::shared_ptr<const Texture> paint_texture(int width, int height,
                                             const std::function<Color(Vec2)>& color_at);

}  // namespace plab
