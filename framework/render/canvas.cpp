#include "render/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"

namespace plab {

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
}

void Target::attach(const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
  glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError{
        fmt::format("the graphics driver cannot make a picture of {}x{} pixels", size.x, size.y)};
  }
}

Canvas::Canvas(Size size) : size_{size} {
  target().attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  target().attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

int Canvas::longest_side() {
  GLint limit = 0;
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
  return limit;
}

Image Canvas::read() const {
  const std::ptrdiff_t row = std::ptrdiff_t{3} * size_.x;
  Image image{size_, std::vector<std::uint8_t>(row * size_.y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, image.bytes.data());
  // OpenGL's rows start at the bottom.
  for (int y = 0; y < size_.y / 2; ++y) {
    const auto top = image.bytes.begin() + y * row;
    std::swap_ranges(top, top + row, image.bytes.end() - (y + 1) * row);
  }
  return image;
}

}  // namespace plab
