/// \file
/// Impostors: pictures of models from every side, which are drawn in place of their meshes.
#pragma once

#include <span>

#include "geometry/mesh.hpp"
#include "scene/sheets.hpp"

namespace plab {

/// A model that stands on y = 0 around the y axis. Its colours hold its lighting too.
struct PaintedMesh {
  Mesh mesh;
  std::vector<Color> colors;  ///< One for each position.
};

/// A little under a half, since a frame has a clear border below the model's foot too.
inline constexpr double impostor_centre_height = 0.47;

struct ImpostorSheet : SpriteSheet {
  /// For each row, the sprite that shows its model at its true size: the width and height, in m.
  /// Its centre belongs at impostor_centre_height of that height.
  std::vector<Vec2> sizes;
};

/// A row for each model and a column for each view, as Facing::views has them. The views are level
/// and have no perspective. Frames are as large as fits in a texture, up to 256 texels a side.
/// Throws InputError unless there are from 1 to 64 models and views, and every model has a width, a
/// height and its colours.
ImpostorSheet bake_impostors(std::span<const PaintedMesh> models, int views);

}  // namespace plab
