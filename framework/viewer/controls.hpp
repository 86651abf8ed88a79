#pragma once

#include "runtime/playback/player.hpp"
#include "viewer/event.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Draws the buttons and the parameters' controls from the top of `box`, and passes changes of
/// parameters to the player's variants on `side`, which the user can choose here too. Returns the
/// key that stands for the button pressed, or Key::other.
Key draw_controls(const Theme& theme, Player& player, VariantSide& side, const Box& box);

}  // namespace plab
