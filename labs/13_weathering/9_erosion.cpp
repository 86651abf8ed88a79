// Stage 13.9, erosion. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Mesh worn(Mesh mesh, std::span<const double> depths) {
  not_written("13.9", "worn", mesh, depths);
}

Mesh relaxed(Mesh mesh, std::span<const double> shares) {
  not_written("13.9", "relaxed", mesh, shares);
}

Surfel reseated(Surfel surfel, const Mesh& mesh) {
  not_written("13.9", "reseated", surfel, mesh);
}

}  // namespace plab::weathering
