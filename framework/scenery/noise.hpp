/// \file
/// Smooth noise, for terrain, clouds and the flaws of real surfaces. Each function always gives the
/// same value at the same point.
#pragma once

#include "core/math.hpp"

namespace plab {

/// Interpolates random values on a lattice. It is from −1 to 1, with features about 1 across.
double value_noise(Vec3 p);

/// A sum of `octaves` layers of value_noise(), each twice as fine as the last. It is mostly from −1
/// to 1. The layers are rotated, so that the lattice does not show.
double fractal_noise(Vec3 p, int octaves);

/// A sum of `octaves` layers of sine waves, which makes rounder bumps than fractal_noise() does.
/// It is mostly from −1 to 1, with features about 1 across.
double sine_noise(Vec3 p, int octaves = 4);

}  // namespace plab
