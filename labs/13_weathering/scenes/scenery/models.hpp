// The lab's built-in models. Each stands on y = 0 and faces +z. The front of a wall is at z = 0.
#pragma once

#include "weathered_model.hpp"

namespace plab::weathering {

/// A grid of squares that covers corner + αu + βv, for α and β from 0 to 1. Its normal is u × v.
Mesh rectangle(Vec3 corner, Vec3 u, Vec3 v, double step = 0.02);

/// A bronze bell on a round stone base.
WeatheredModel bell();

/// An enamelled hydrant on a slab.
WeatheredModel hydrant();

/// A plastered wall with a spout, and under it a round ornament and a ledge on brackets.
WeatheredModel spout_wall();

/// A limestone wall with a mooring ring, a tie plate and a bolted strap.
WeatheredModel quay_wall();

/// A garden wall, with a pier, a bench and an urn in front of it.
WeatheredModel garden();

/// A sandstone sphinx, 2.5 m long.
WeatheredModel sphinx();

/// A floor with a wall at its back, and a roof on a post over a part of it.
WeatheredModel porch();

/// Where the spout of spout_wall() drips from.
inline constexpr Vec3 spout_lip{0, 1.3, 0.09};

}  // namespace plab::weathering
