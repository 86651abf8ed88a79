// Stage 13.1, surfels. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

std::vector<std::size_t> thinned(std::span<const emitters::SurfacePoint> points, double spacing) {
  not_written("13.1", "thinned", points, spacing);
}

std::vector<Surfel> scatter(const Mesh& mesh, double spacing, Random& random) {
  not_written("13.1", "scatter", mesh, spacing, random);
}

std::optional<std::size_t> nearest_surfel(const Skin& skin, Vec3 position, Vec3 normal) {
  not_written("13.1", "nearest_surfel", skin, position, normal);
}

}  // namespace plab::weathering
