// Stage 9.5, viscosity. oriented_surfaces.hpp says what each function must do.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

Vec3 slip(const Surfel& i, const Surfel& j) {
  not_written("09.5", "slip", i, j);
}

CoupleLoad viscous_load(const Surfel& i, const Surfel& j, const Viscosity& viscosity) {
  not_written("09.5", "viscous_load", i, j, viscosity);
}

std::vector<Load> with_viscosity(std::vector<Load> loads, const Viscosity& viscosity,
                                 std::span<const Surfel> surfels, std::span<const Pair> pairs) {
  not_written("09.5", "with_viscosity", loads, viscosity, surfels, pairs);
}

}  // namespace plab::oriented_surfaces
