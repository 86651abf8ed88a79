#pragma once

#include "viewer/event.hpp"
#include "viewer/painter.hpp"
#include "viewer/player.hpp"

namespace plab {

/// Draws the buttons and the parameters' controls from the top of `box`, and passes changes of
/// parameters to the player. Returns the key that stands for the button pressed, or Key::other.
Key draw_controls(const Theme& theme, Player& player, const Box& box);

/// Lists the keys at the bottom of `room`.
void draw_key_help(const Painter& painter, const Box& room);

}  // namespace plab
