// Stage 5.2, perception. boids.hpp says what each function must do.
#include "boids.hpp"

namespace plab::boids {

double angle_between(Vec3 a, Vec3 b) {
  not_written("05.2", "angle_between", a, b);
}

bool sees(const Boid& boid, const Senses& senses, Vec3 point) {
  not_written("05.2", "sees", boid, senses, point);
}

std::vector<std::size_t> neighbours(std::span<const Boid> flock, std::size_t i,
                                    const Senses& senses, const Grid& grid) {
  not_written("05.2", "neighbours", flock, i, senses, grid);
}

}  // namespace plab::boids
