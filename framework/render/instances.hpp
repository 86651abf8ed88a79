#pragma once

#include <initializer_list>
#include <vector>

#include "render/gl.hpp"

namespace plab {

/// Records of floats, each drawn as one quad by a single instanced call.
class Instances {
 public:
  /// The number of floats in each field of a record. Field i is the shader's input i.
  Instances(std::initializer_list<int> fields);

  template <class Record>
  void upload(const std::vector<Record>& records) {
    upload(records.data(), records.size(), sizeof(Record));
  }
  /// Draws with the program in use.
  void draw() const;

 private:
  void upload(const void* records, std::size_t count, std::size_t record_bytes);

  gl::Buffer buffer_;
  gl::VertexArray layout_;
  GLsizei count_ = 0;
};

}  // namespace plab
