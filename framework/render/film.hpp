#pragma once

#include <vector>

#include "render/canvas.hpp"
#include "render/frame_state.hpp"

namespace plab {

/// A picture of linear light in half floats, with a depth buffer. Light adds up on it past white.
class Film {
 public:
  /// Throws InputError if the driver cannot make one so large.
  explicit Film(Size size);

  Target target() const { return picture_.target(); }

  /// Adds the bloom, maps the tones and writes sRGB. The target is as large as the film, or half
  /// as.
  void develop(FrameState& state, float bloom, const Target& target);

 private:
  struct Plate {
    explicit Plate(Size sides);
    Target target() const { return {size, framebuffer.get()}; }

    Size size;
    gl::Texture light;
    gl::Framebuffer framebuffer;
  };

  void blur(FrameState& state);

  Plate picture_;
  gl::Renderbuffer depth_;
  std::vector<Plate> blurs_;  ///< Ever smaller.
};

}  // namespace plab
