#pragma once

#include "render/gl.hpp"
#include "render/image.hpp"

namespace plab {

/// A framebuffer with colour and depth, to draw in. It is not owned. The default is the window's.
struct Target {
  Size size;
  GLuint framebuffer = 0;

  void bind() const;
  /// Allocates `buffer` and attaches it. Throws InputError if the driver cannot make one so large.
  void attach(const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) const;
};

/// A picture that is not on the screen.
class Canvas {
 public:
  /// Throws InputError if the driver cannot make one so large.
  explicit Canvas(Size size);

  /// The driver's limit on width and height.
  static int longest_side();

  Target target() const { return {size_, framebuffer_.get()}; }
  Image read() const;

 private:
  Size size_;
  gl::Renderbuffer color_, depth_;
  gl::Framebuffer framebuffer_;
};

}  // namespace plab
