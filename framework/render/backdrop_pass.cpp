#include "render/backdrop_pass.hpp"

#include <algorithm>

namespace plab {
namespace {

constexpr int star_count = 5000;

/// Fills the rows between two heights, where -1 is the bottom of the picture and 1 is its top.
void fill_band(const Program& program, float bottom, float top) {
  program.use();
  program.set("bottom", bottom);
  program.set("top", top);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

/// The camera never rolls, so the horizon is a row. From under the floor all is sky.
float horizon_height(const Camera& camera) {
  if (camera.eye.y <= 0) return -1;
  const float row = camera.focus.y + camera.focal_length * camera.forward.y / camera.up.y;
  return std::clamp(1 - 2 * row / camera.size.y, -1.0F, 1.0F);
}

}  // namespace

BackdropPass::BackdropPass(std::string_view defines)
    : shadowed_floor_{"backdrop", std::string{defines} + "\n#define FLOOR"} {}

void BackdropPass::draw(Backdrop backdrop, const Camera& camera, bool shadows) const {
  glBindVertexArray(no_inputs_.get());
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  if (backdrop == Backdrop::space) {
    fill_band(space_, -1, 1);
    glEnable(GL_BLEND);
    stars_.use();
    glDrawArrays(GL_TRIANGLES, 0, 3 * star_count);
    return;
  }
  const float horizon = horizon_height(camera);
  fill_band(sky_, horizon, 1);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_DEPTH_CLAMP);  // A camera that skims the floor must not see through it.
  fill_band(shadows ? shadowed_floor_ : floor_, -1, horizon);
  glDisable(GL_DEPTH_CLAMP);
}

}  // namespace plab
