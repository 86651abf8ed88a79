#pragma once

#include "viewer/painter.hpp"

namespace plab {

/// Lists every key and gesture, over all else.
void draw_key_help(const Theme& theme, Size size);

}  // namespace plab
