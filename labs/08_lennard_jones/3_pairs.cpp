// Stage 8.3, neighbour lists. lennard_jones.hpp says what each function must do.
#include "lennard_jones.hpp"

namespace plab::lennard_jones {

std::vector<Pair> near_pairs(std::span<const Vec3> positions, const Box& box, double radius) {
  not_written("08.3", "near_pairs", positions, box, radius);
}

bool is_stale(std::span<const Vec3> listed_at, std::span<const Vec3> positions, double skin) {
  not_written("08.3", "is_stale", listed_at, positions, skin);
}

}  // namespace plab::lennard_jones
