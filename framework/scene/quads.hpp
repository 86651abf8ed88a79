/// \file
/// Quads that the renderer neither turns nor sorts: the scene does, and sets OpenGL's state too.
#pragma once

#include <array>
#include <string>

#include "scene/sprites.hpp"

namespace plab {

struct Quad {
  std::array<Point, 4> corners;  ///< Bottom left, bottom right, top right, top left.
  glm::vec4 light{1};  ///< Linear light and opacity. Times the texel, it goes to the blender.
  glm::vec4 frame{0, 0, 1, 1};  ///< The part of the texture: left, top, right and bottom.
};

/// A factor of glBlendFunc. `alpha` is the source's.
enum class BlendFactor : int { zero, one, alpha, one_minus_alpha };

/// Drawn after all that is opaque and before all that is transparent, in the order given.
struct QuadBatch {
  std::shared_ptr<const Texture> texture{};  ///< Without one, every texel is opaque white.
  BlendFactor source = BlendFactor::one;
  BlendFactor destination = BlendFactor::one_minus_alpha;
  bool premultiplied = true;  ///< Whether a texel's colour comes multiplied by its opacity.
  bool depth_test = true;
  bool depth_write = false;
  float alpha_limit = 0;       ///< Pixels with less opacity are discarded.
  bool casts_shadows = false;  ///< From the pixels that the alpha limit keeps.
  bool hazy = false;           ///< Whether it fades into DrawList::haze.
  bool call_for_each = false;  ///< A draw call for each quad, in place of one instanced call.
  /// GLSL that replaces render/shaders/quad.glsl, with what quad_inputs.glsl gives it. If it does
  /// not compile, the built-in one stands in and the viewer shows the error.
  std::string shader{};
  std::string shader_name{};  ///< The file that errors name.
  std::string timed_as{};     ///< If not empty, the viewer plots the drawing's time by this name.
  std::vector<Quad> quads{};
};

}  // namespace plab
