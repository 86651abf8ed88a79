// Stage 6.2, wind. cloth.hpp says what each function must do.
#include "cloth.hpp"

namespace plab::cloth {

Vec3 wind_force(const Wind& wind, const Particle& a, const Particle& b, const Particle& c) {
  not_written("06.2", "wind_force", wind, a, b, c);
}

std::vector<Vec3> wind_forces(const Wind& wind, std::span<const Face> faces, const State& state) {
  not_written("06.2", "wind_forces", wind, faces, state);
}

}  // namespace plab::cloth
