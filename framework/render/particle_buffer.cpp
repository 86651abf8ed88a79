#include "render/particle_buffer.hpp"

namespace plab {

std::size_t BufferTexture::max_items() {
  GLint limit = 0;
  glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
  return limit;
}

void BufferTexture::upload(const void* data, std::size_t bytes) const {
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.get());
  glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STREAM_DRAW);
  gl::bind(unit_, GL_TEXTURE_BUFFER, texture_.get());
  glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.get());
}

}  // namespace plab
