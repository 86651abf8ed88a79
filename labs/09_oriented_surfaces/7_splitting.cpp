// Stage 9.7, splitting. oriented_surfaces.hpp says what each function must do.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

Surfel between(const Surfel& i, const Surfel& j) {
  not_written("09.7", "between", i, j);
}

std::vector<Surfel> splits(std::span<const Surfel> surfels, double shortest, double longest) {
  not_written("09.7", "splits", surfels, shortest, longest);
}

std::vector<Surfel> admitted(std::span<const Surfel> surfels, std::span<const Surfel> candidates,
                             double clearance) {
  not_written("09.7", "admitted", surfels, candidates, clearance);
}

}  // namespace plab::oriented_surfaces
