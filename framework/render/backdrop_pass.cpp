#include "render/backdrop_pass.hpp"

#include <algorithm>

#include "render/view_uniforms.hpp"

namespace plab {
namespace {

constexpr int star_count = 5000;
constexpr int samples_per_sky_cell = 12;

/// Fills the rows between two heights, where -1 is the bottom of the picture and 1 is its top.
void fill_band(const Program& program, float bottom, float top) {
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

void draw_open_sky(const Program& program, Size resolution) {
  const Size cells = resolution / samples_per_sky_cell + 1;
  program.set("columns", cells.x);
  program.set("rows", cells.y);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (cells.x + 1), cells.y);
}

void draw_stars(const Program& program, bool has_horizon) {
  program.set("has_horizon", has_horizon ? 1.0F : 0.0F);
  glEnable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, 3 * star_count);
}

}  // namespace

void draw_backdrop(FrameState& state, Backdrop backdrop, const Camera& camera, Size resolution) {
  Programs& programs = state.programs;
  glBindVertexArray(state.no_inputs.get());
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  if (is_outdoor(backdrop)) {
    draw_open_sky(programs.use("sky"), resolution);
    if (backdrop == Backdrop::night) draw_stars(programs.use("stars"), true);
  } else if (backdrop == Backdrop::space) {
    fill_band(programs.use("backdrop", "#define SPACE"), -1, 1);
    draw_stars(programs.use("stars"), false);
  } else {
    const float horizon = horizon_height(camera);
    fill_band(programs.use("backdrop"), horizon, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);  // A camera that skims the floor must not see through it.
    fill_band(programs.use("backdrop", state.defines(Pass::opaque) + "#define FLOOR"), -1, horizon);
    glDisable(GL_DEPTH_CLAMP);
  }
}

}  // namespace plab
