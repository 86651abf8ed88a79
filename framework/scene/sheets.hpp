/// \file
/// Animated sprites of smoke and flame, painted from noise. Each takes a few hundredths of a second
/// to make, so make it once, in a scene's constructor.
#pragma once

#include "scene/texture.hpp"

namespace plab {

/// Frames run along the rows, from the top left, as in a SpriteBatch. Each has a clear border.
struct SpriteSheet {
  std::shared_ptr<const Texture> texture;
  int columns = 1, rows = 1;
};

/// How many frames each animation has.
inline constexpr int sheet_frames = 32;

/// A white puff, lit from above, that billows and frays. Play it once in a particle's life.
SpriteSheet smoke_sheet();

/// An upright tongue of flame, from yellow to red. It loops, and looks right at about 24 frames a
/// second on a sprite that is 1.5 times as high as it is wide.
SpriteSheet flame_sheet();

/// The flame's frames and then the smoke's, so that one batch can hold both.
SpriteSheet flame_and_smoke_sheet();

}  // namespace plab
