#pragma once

#include "scene/scene.hpp"

namespace plab {

/// The particles of a scene that tracks none: the spheres, ellipsoids and sprites that it draws.
std::vector<Tracked> drawn_particles(const DrawList& list);

}  // namespace plab
