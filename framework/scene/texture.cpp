#include "scene/texture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace plab {

std::shared_ptr<const Texture> paint_texture(int width, int height,
                                             const std::function<Color(Vec2)>& color_at) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_texture_side) {
    throw InputError{fmt::format("a texture's sides must be from 1 to {}, not {}x{}",
                                 max_texture_side, width, height)};
  }
  auto texture = std::make_shared<Texture>(Texture{width, height, {}});
  texture->texels.resize(static_cast<std::size_t>(width) * height);
  parallel_for(height, [&](std::size_t y) {
    for (int x = 0; x < width; ++x) {
      const Color color = color_at({(x + 0.5) / width, (static_cast<double>(y) + 0.5) / height});
      for (int i = 0; i < 4; ++i) {
        const float level = color[i] > 0 ? std::min(color[i], 1.0F) : 0;
        texture->texels[y * width + x][i] = static_cast<std::uint8_t>(std::lround(255 * level));
      }
    }
  });
  return texture;
}

}  // namespace plab
