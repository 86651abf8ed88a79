#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace plab {

/// Width and height, in pixels.
using Size = glm::ivec2;

struct Image {
  Size size;
  std::vector<std::uint8_t> bytes;  ///< Red, green and blue in sRGB, row by row from the top.

  glm::ivec3 at(int x, int y) const {
    const std::size_t first = 3 * (static_cast<std::size_t>(y) * size.x + x);
    return {bytes.at(first), bytes.at(first + 1), bytes.at(first + 2)};
  }
};

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace plab
