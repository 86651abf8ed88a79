// Each point looks for a kept one, and the nearest surfel is found by sorting.
#include "weathering.hpp"

namespace plab::weathering {

std::vector<std::size_t> thinned(std::span<const emitters::SurfacePoint> points, double spacing) {
  std::vector<Vec3> places(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) places[i] = points[i].position;
  const boids::Grid grid = boids::build_grid(places, spacing);
  std::vector<std::size_t> kept, found;
  for (std::size_t i = 0; i < points.size(); ++i) {
    boids::find_near(grid, places[i], spacing, found);
    const auto blocks = [&](std::size_t j) {
      return glm::dot(points[j].normal, points[i].normal) > 0 &&
             std::binary_search(kept.begin(), kept.end(), j);
    };
    if (std::none_of(found.begin(), found.end(), blocks)) kept.push_back(i);
  }
  return kept;
}

std::vector<Surfel> scatter(const Mesh& mesh, double spacing, Random& random) {
  if (mesh.faces.empty()) return {};
  const std::vector<double> totals = emitters::running_areas(mesh);
  Random own{random.bits()};
  std::vector<emitters::SurfacePoint> darts;
  while (darts.size() * spacing * spacing < 4 * totals.back())
    darts.push_back(emitters::on_mesh(mesh, totals, own));
  std::vector<Surfel> surfels;
  for (const std::size_t i : thinned(darts, spacing)) surfels.emplace_back().point = darts[i];
  return surfels;
}

std::optional<std::size_t> nearest_surfel(const Skin& skin, Vec3 position, Vec3 normal) {
  std::vector<std::size_t> found;
  boids::find_near(skin.grid, position, skin.reach, found);
  const auto rank = [&](std::size_t i) {
    const Vec3 d = skin.surfels[i].point.position - position;
    return std::pair{glm::dot(d, d), i};
  };
  std::sort(found.begin(), found.end(),
            [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
  for (const std::size_t i : found) {
    if (glm::dot(normal, skin.surfels[i].point.normal) > 0) return i;
  }
  return {};
}

}  // namespace plab::weathering
