/// \file
/// The two panels that control a player.
#pragma once

#include "runtime/playback/player.hpp"
#include "viewer/event.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Draws the buttons and the parameters' controls from the top of `box`, and passes changes of
/// parameters to the player's variants on `side`, which the user can choose here too. Returns the
/// key that stands for the button pressed, or Key::other.
Key draw_controls(const Theme& theme, Player& player, VariantSide& side, const Box& box);

/// The height of the timeline and its buttons, in a picture 720 high.
inline constexpr float timeline_height = 69;

/// Draws the timeline and a row of buttons at the bottom of `region`, and scrubs the player.
/// Returns the key that stands for the button pressed, or Key::other.
Key draw_timeline(const Theme& theme, Player& player, int cap_megabytes, const Box& region);

}  // namespace plab
