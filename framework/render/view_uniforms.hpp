#pragma once

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace plab {

/// Whether the backdrop is a sky over ground that the scene brings.
inline bool is_outdoor(Backdrop backdrop) {
  return backdrop != Backdrop::ground && backdrop != Backdrop::space;
}

/// Fills the block View of shaders/common.glsl with the camera and the list's light, and
/// binds it. `resolution` is in samples, and `shadow_side` in texels.
void upload_view(const gl::Buffer& buffer, const DrawList& list, const Camera& camera,
                 Size resolution, int shadow_side);

}  // namespace plab
