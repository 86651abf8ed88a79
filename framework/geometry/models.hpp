/// \file
/// Generated meshes, so that no scene needs a model file.
#pragma once

#include <vector>

#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)
namespace plab {

/// A box with sharp edges.
Mesh box_mesh(const Bounds& box);

/// The surface swept by turning `profile`, a list of (radius, height), round the y axis. Its
/// outside is on the right of the profile: start at the bottom and walk outwards, then up. A point
/// given twice makes a sharp edge.
Mesh lathe_mesh(const std::vector<Vec2>& profile, int segments = 64);

/// A sphere of radius 1 round the origin, with `rings` bands from pole to pole.
Mesh ball_mesh(int rings);

/// A closed tube along a knot that winds twice round the y axis, about 2 m across.
Mesh knot_mesh(double tube_radius = 0.17);

}  // namespace plab
#pragma GCC visibility pop
