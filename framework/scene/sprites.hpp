/// \file
/// Flat things that turn to the camera. docs/drawing.md shows each.
#pragma once

#include <memory>
#include <vector>

#include "scene/texture.hpp"

namespace plab {

/// A position as it is drawn. A Vec3 converts to it.
using Point = glm::vec3;

/// How a colour c with opacity a meets the light b behind it. All are in linear light.
enum class Blend : int {
  over,      ///< a c + (1 - a) b, from far to near among all that is transparent.
  additive,  ///< a c + b. It takes its turn among the transparent, so smoke in front dims it.
  cutout,    ///< c where a reaches the alpha limit, or else b. Not sorted, and casts shadows.
};

inline constexpr float default_alpha_limit = 0.6F;

struct Sprite {
  Point centre;
  glm::vec2 size{1};        ///< Width and height, in m.
  Color color{1};           ///< Multiplies the texture.
  float angle = 0;          ///< Counter-clockwise as seen, in rad. For Facing::views, round y.
  float frame = 0;          ///< Of the sheet, from 0. It wraps round; a fraction fades to the next.
  glm::vec3 axis{0, 1, 0};  ///< The sprite's up, for Facing::axis.
};

enum class Facing : int {
  camera,  ///< Parallel to the picture.
  axis,    ///< Turns round its axis, as far towards the eye as it can.
  /// An upright impostor. Column i of n shows the thing from 360° i / n round y, where 0° is from
  /// +z and 90° from +x. The column nearest to the eye is drawn, of the row that `frame` names.
  views,
};

struct SpriteBatch {
  std::shared_ptr<const Texture> texture{};  ///< Without one, a sprite is a soft round spot.
  int columns = 1, rows = 1;                 ///< Frames run along the rows, from the top left.
  Facing facing = Facing::camera;
  Blend blend = Blend::over;
  float alpha_limit = default_alpha_limit;
  float brightness = 1;  ///< Multiplies the light. Above 1 it burns out to white, and blooms.
  bool lit = false;      ///< Whether the sun, sky and lamp light it, or it shines by itself.
  std::vector<Sprite> sprites{};
};

/// A tapered stroke with round ends: a spark's trail, rain, a blade of grass or a twig.
struct Streak {
  Point head, tail;
  float head_radius = 0, tail_radius = 0;  ///< m
  Color head_color{1}, tail_color{1};
};

/// Blended streaks have soft edges, and fade when thinner than a pixel. Cut-outs are solid.
struct StreakBatch {
  Blend blend = Blend::additive;
  float brightness = 1;
  bool lit = false;  ///< Shades each as a tube.
  std::vector<Streak> streaks{};
};

}  // namespace plab
