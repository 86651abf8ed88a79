#pragma once

#include "render/camera.hpp"
#include "render/program.hpp"

namespace plab {

/// Fills the whole picture with sky and floor, or with stars. The floor also writes its depth.
class BackdropPass {
 public:
  explicit BackdropPass(std::string_view defines);

  void draw(Backdrop backdrop, const Camera& camera, bool shadows) const;

 private:
  Program sky_{"backdrop"};
  Program space_{"backdrop", "#define SPACE"};
  Program floor_{"backdrop", "#define FLOOR"};
  Program shadowed_floor_;
  Program stars_{"stars"};
  gl::VertexArray no_inputs_;
};

}  // namespace plab
