// What a few oriented points say of the surface between them: near any place, it is the sphere
// that fits them best (Guennebaud and Gross 2007). That is co-circularity for many at once.
#pragma once

#include "point_scan.hpp"
#include "scene/answers.hpp"

namespace plab::oriented_surfaces {

/// The plane that touches that sphere, near one place.
struct Tangent {
  Vec3 point{0};
  Vec3 normal{0};  ///< Zero if the points say nothing of the place.

  double height(Vec3 place) const { return glm::dot(place - point, normal); }
};

class SurfaceFit {
 public:
  explicit SurfaceFit(const PointScan& scan)
      : gap_{scan.gap},
        reach_{2 * scan.gap},
        grid_{boids::build_grid(positions_of(scan.points), reach_)} {
    for (const Surfel& point : scan.points) points_.push_back({point.position, normal_of(point)});
  }

  /// A place that is far from every point has none, or an open mesh's rim would grow for ever.
  Tangent tangent_near(Vec3 place) {
    boids::find_near(grid_, place, reach_, near_);
    // Weighted means, of each point's offset p and normal n.
    double total = 0, pp = 0, pn = 0, nearest = INFINITY;
    Vec3 p{0}, n{0};
    for (const std::size_t k : near_) {
      check_index(k, points_.size(), boids::find_near);
      const Vec3 r = points_[k].point - place;
      const double r2 = glm::dot(r, r);
      const double w = std::pow(weight(r, reach_), 2) / (r2 + 0.3);
      total += w;
      p += w * r;
      n += w * points_[k].normal;
      pp += w * r2;
      pn += w * glm::dot(r, points_[k].normal);
      nearest = std::min(nearest, std::sqrt(r2));
    }
    if (nearest > 1.25 * gap_ || !(total > 0)) return {};
    p /= total;
    n /= total;
    // The sphere is where level + slope·r + bend·r·r is zero.
    const double bend = (pn / total - glm::dot(p, n)) / (2 * (pp / total - glm::dot(p, p)) + 1e-6);
    const Vec3 slope = n - 2 * bend * p;
    const double level = -glm::dot(slope, p) - bend * pp / total;
    const double steepness = glm::length(slope);
    if (steepness < 0.1) return {};
    return {place - level / (steepness * steepness) * slope, slope / steepness};
  }

 private:
  double gap_, reach_;
  boids::Grid grid_;
  std::vector<Tangent> points_;
  std::vector<std::size_t> near_;
};

}  // namespace plab::oriented_surfaces
