// Stage 9.8, growth. oriented_surfaces.hpp says what each function must do.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

Gap widest_gap(const Surfel& surfel, std::span<const Vec3> neighbours) {
  not_written("09.8", "widest_gap", surfel, neighbours);
}

std::vector<Surfel> buds(std::span<const Surfel> surfels, const Growth& growth) {
  not_written("09.8", "buds", surfels, growth);
}

}  // namespace plab::oriented_surfaces
