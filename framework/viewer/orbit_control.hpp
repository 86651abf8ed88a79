/// \file
/// How the mouse and the keys move the camera.
#pragma once

#include "render/camera.hpp"

namespace plab {

/// Turns by these angles, in degrees. Except in space, the camera stays above y = 0.
void turn(Orbit& orbit, double yaw, double pitch, Backdrop backdrop);

/// Moves nearer for a positive number of notches of the wheel.
void zoom(Orbit& orbit, double notches, Backdrop backdrop);

/// Moves the target so that it follows a drag of `pixels` in this camera's picture.
void pan(Orbit& orbit, const Camera& camera, glm::vec2 pixels, Backdrop backdrop);

}  // namespace plab
