#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/math.hpp"
#include "render/gl.hpp"

namespace plab {

/// A list that a vertex shader reads by index.
class BufferTexture {
 public:
  BufferTexture(gl::Unit unit, GLenum format) : unit_{unit}, format_{format} {}

  /// The driver's limit on the number of items.
  static std::size_t max_items() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    return limit;
  }

  /// Replaces the list, and binds it to its unit.
  template <class Item>
  void upload(const std::vector<Item>& items) const {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.get());
    glBufferData(GL_TEXTURE_BUFFER, items.size() * sizeof(Item), items.data(), GL_STREAM_DRAW);
    gl::bind(unit_, GL_TEXTURE_BUFFER, texture_.get());
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.get());
  }

 private:
  gl::Unit unit_;
  GLenum format_;
  gl::Buffer buffer_;
  gl::Texture texture_;
};

/// All that one frame's particles and quads are made of, in entries of four floats. Each kind's
/// shader says what its entries hold.
class ParticleBuffer {
 public:
  void clear() { entries_.clear(); }
  std::size_t size() const { return entries_.size(); }

  /// Returns the place of the first.
  template <class... Entry>
  std::uint32_t add(const Entry&... entry) {
    const auto place = static_cast<std::uint32_t>(entries_.size());
    (entries_.push_back(entry), ...);
    return place;
  }
  /// A place, to be kept in an entry. The shader reads its bits as they are.
  static float link(std::uint32_t place) { return std::bit_cast<float>(place); }

  void upload() const { texture_.upload(entries_); }

 private:
  std::vector<glm::vec4> entries_;
  BufferTexture texture_{gl::Unit::particle_data, GL_RGBA32UI};
};

}  // namespace plab
