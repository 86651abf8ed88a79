#pragma once

#include <vector>

#include "render/canvas.hpp"
#include "render/frame_state.hpp"

namespace plab {

/// A picture of linear light in half floats, with a depth buffer. Light adds up on it past white.
class HdrTarget {
 public:
  /// Throws InputError if the driver cannot make one so large.
  explicit HdrTarget(Size size);

  Target target() const { return picture_.target(); }

  /// Adds the bloom, maps the tones and writes sRGB. The target is as large as this buffer, or half
  /// as.
  void tone_map(FrameState& state, float bloom, const Target& target);

 private:
  struct ColorBuffer {
    explicit ColorBuffer(Size sides);
    Target target() const { return {size, framebuffer.get()}; }

    Size size;
    gl::Texture light;
    gl::Framebuffer framebuffer;
  };

  void blur(FrameState& state);

  ColorBuffer picture_;
  gl::Renderbuffer depth_;
  std::vector<ColorBuffer> blurs_;  ///< Ever smaller.
};

}  // namespace plab
