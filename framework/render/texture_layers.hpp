#pragma once

#include "render/gl.hpp"
#include "render/image.hpp"
#include "scene/sprites.hpp"

namespace plab {

/// The frame's textures as layers of one array, so that one draw call can use them all. Each is
/// enlarged to the size of the largest. A layer that recent frames did not use is reused.
class TextureLayers {
 public:
  TextureLayers();

  /// Whether to blend between two sizes of a texture, which is slow on a CPU.
  void set_trilinear(bool trilinear) const;

  void begin_frame() { ++frame_; }
  /// The layer, as the shaders take it: -1 for no texture. Throws DrawError.
  float layer(const std::shared_ptr<const Texture>& texture);
  /// Sends the driver what is new, and binds the array.
  void upload();

 private:
  struct Slot {
    std::shared_ptr<const Texture> texture;
    std::size_t last_frame = 0;
    bool sent = false;
  };

  void allocate(Size size);
  void send(std::size_t layer) const;

  std::vector<Slot> slots_;
  std::size_t frame_ = 0;
  Size size_{0};
  std::size_t allocated_ = 0;
  gl::Texture array_;
  gl::Sampler clamping_, repeating_;
};

}  // namespace plab
