#include "render/texture_layers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/frame_state.hpp"

namespace plab {
namespace {

/// Two scenes side by side take turns, and must not evict each other's textures.
constexpr std::size_t frames_kept = 2;

/// sRGB, multiplied by the opacity so that a filter gives no weight to the colour of clear texels.
struct Level {
  Size size;
  std::vector<glm::vec4> texels;

  const glm::vec4& at(Size place) const {
    const Size inside = glm::clamp(place, Size{0}, size - 1);
    return texels[static_cast<std::size_t>(inside.y) * size.x + inside.x];
  }
};

Level premultiplied_level(const Texture& texture) {
  Level level{{texture.width, texture.height}, {}};
  level.texels.reserve(texture.texels.size());
  for (const auto& [r, g, b, a] : texture.texels) {
    level.texels.emplace_back(glm::vec3{r, g, b} * (a / 255.0F), a);
  }
  return level;
}

/// Bilinear, which at half the size is the mean of four texels.
Level resized(const Level& from, Size size) {
  Level to{size, {}};
  to.texels.reserve(static_cast<std::size_t>(size.x) * size.y);
  const glm::vec2 step = glm::vec2{from.size} / glm::vec2{size};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::vec2 place = (glm::vec2{x, y} + 0.5F) * step - 0.5F;
      const Size low = glm::floor(place);
      const glm::vec2 share = place - glm::vec2{low};
      const auto row = [&](int down) {
        return glm::mix(from.at(low + Size{0, down}), from.at(low + Size{1, down}), share.x);
      };
      to.texels.push_back(glm::mix(row(0), row(1), share.y));
    }
  }
  return to;
}

Size size_of_level(Size size, int level) {
  return glm::max(size >> level, 1);
}

int level_count(Size size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

}  // namespace

TextureLayers::TextureLayers() {
  glSamplerParameteri(clamping_.get(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(clamping_.get(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void TextureLayers::set_trilinear(bool trilinear) const {
  for (const GLuint sampler : {clamping_.get(), repeating_.get()}) {
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                        trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  }
}

float TextureLayers::layer(const std::shared_ptr<const Texture>& texture) {
  if (!texture) return -1;
  const auto find = [&](const auto& test) {
    return std::find_if(slots_.begin(), slots_.end(), test);
  };
  auto slot = find([&](const Slot& s) { return s.texture == texture; });
  if (slot == slots_.end()) {
    const auto [shorter, longer] = std::minmax(texture->width, texture->height);
    if (shorter < 1 || longer > max_texture_side ||
        texture->texels.size() != static_cast<std::size_t>(shorter) * longer) {
      throw DrawError{fmt::format(
          "A texture of {}x{} has {} texels. It needs one for each place, and sides from 1 to {}.",
          texture->width, texture->height, texture->texels.size(), max_texture_side)};
    }
    slot = find([&](const Slot& s) { return s.last_frame + frames_kept <= frame_; });
    if (slot == slots_.end()) slot = slots_.emplace(slots_.end());
    *slot = {texture};
  }
  slot->last_frame = frame_;
  const auto in_use = [&](const Slot& s) { return s.last_frame == frame_; };
  if (std::count_if(slots_.begin(), slots_.end(), in_use) > std::ptrdiff_t{max_textures}) {
    throw DrawError{fmt::format("A frame may have at most {} textures.", max_textures)};
  }
  return static_cast<float>(slot - slots_.begin());
}

void TextureLayers::allocate(Size size) {
  size_ = size;
  allocated_ = slots_.size();
  for (int level = 0; level < level_count(size); ++level) {
    const Size sides = size_of_level(size, level);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, sides.x, sides.y,
                 static_cast<GLsizei>(allocated_), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  for (Slot& slot : slots_) slot.sent = false;
}

void TextureLayers::send(std::size_t layer) const {
  Level picture = premultiplied_level(*slots_[layer].texture);
  std::vector<glm::u8vec4> bytes;
  for (int level = 0; level < level_count(size_); ++level) {
    const Size sides = size_of_level(size_, level);
    if (picture.size != sides) picture = resized(picture, sides);
    bytes.clear();
    for (const glm::vec4& texel : picture.texels) bytes.emplace_back(texel + 0.5F);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, static_cast<GLint>(layer), sides.x, sides.y,
                    1, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
  }
}

void TextureLayers::upload() {
  for (const auto& [unit, sampler] : {std::pair{gl::Unit::sheets, clamping_.get()},
                                      std::pair{gl::Unit::tiles, repeating_.get()}}) {
    gl::bind(unit, GL_TEXTURE_2D_ARRAY, array_.get());
    glBindSampler(static_cast<GLuint>(unit), sampler);
  }
  Size needed{0};
  for (const Slot& slot : slots_) {
    if (slot.last_frame + frames_kept <= frame_) continue;
    needed = glm::max(needed, Size{slot.texture->width, slot.texture->height});
  }
  if (needed == Size{0}) return;
  if (needed != size_ || allocated_ != slots_.size()) allocate(needed);
  for (std::size_t layer = 0; layer < slots_.size(); ++layer) {
    if (slots_[layer].last_frame == frame_ && !std::exchange(slots_[layer].sent, true)) send(layer);
  }
}

}  // namespace plab
