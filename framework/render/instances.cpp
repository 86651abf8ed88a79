#include "render/instances.hpp"

#include <numeric>

namespace plab {

Instances::Instances(std::initializer_list<int> fields) {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  const GLsizei stride = std::accumulate(fields.begin(), fields.end(), 0) * sizeof(float);
  GLuint input = 0;
  std::size_t offset = 0;
  for (const int floats : fields) {
    glEnableVertexAttribArray(input);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(input, floats, GL_FLOAT, GL_FALSE, stride, start);
    glVertexAttribDivisor(input++, 1);
    offset += floats * sizeof(float);
  }
}

void Instances::upload(const void* records, std::size_t count, std::size_t record_bytes) {
  count_ = static_cast<GLsizei>(count);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  glBufferData(GL_ARRAY_BUFFER, count * record_bytes, records, GL_STREAM_DRAW);
}

void Instances::draw() const {
  if (count_ == 0) return;
  glBindVertexArray(layout_.get());
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
}

}  // namespace plab
