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
  static std::size_t most_items();

  /// Replaces the list, and binds it to its unit.
  template <class Item>
  void upload(const std::vector<Item>& items) const {
    upload(items.data(), items.size() * sizeof(Item));
  }

 private:
  void upload(const void* data, std::size_t bytes) const;

  gl::Unit unit_;
  GLenum format_;
  gl::Buffer buffer_;
  gl::Texture texture_;
};

/// All that one frame's particles and quads are made of, in records of four floats. Each kind's
/// shader says what its records hold.
class Records {
 public:
  void clear() { records_.clear(); }
  std::size_t size() const { return records_.size(); }

  /// Returns the place of the first.
  template <class... Record>
  std::uint32_t add(const Record&... record) {
    const auto place = static_cast<std::uint32_t>(records_.size());
    (records_.push_back(record), ...);
    return place;
  }
  /// A place, to be kept in a record. The shader reads its bits as they are.
  static float link(std::uint32_t place) { return std::bit_cast<float>(place); }

  void upload() const { texture_.upload(records_); }

 private:
  std::vector<glm::vec4> records_;
  BufferTexture texture_{gl::Unit::records, GL_RGBA32UI};
};

}  // namespace plab
