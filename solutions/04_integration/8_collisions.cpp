// Stage 4.8, collisions. integration.hpp says what each function must do.
#include "integration.hpp"

#include <algorithm>

namespace plab::integration {

std::optional<Hit> hit_plane(const Plane& plane, Vec3 from, Vec3 to) {
  // BEGIN SOLUTION
  // The height above the face changes at a steady rate, from d₀ to d₁.
  const double d0 = glm::dot(from - plane.point, plane.normal);
  const double d1 = glm::dot(to - plane.point, plane.normal);
  if (d1 > 0 || d1 >= d0) return std::nullopt;
  return Hit{std::max(d0, 0.0) / (d0 - d1), plane.normal};
  // END SOLUTION
}

std::optional<Hit> hit_ball(const Ball& ball, Vec3 from, Vec3 to) {
  // BEGIN SOLUTION
  // ‖m + s·d‖² = r² is As² + 2Bs + C = 0, and the path enters at the smaller root.
  const Vec3 m = from - ball.centre;
  const Vec3 d = to - from;
  const double a = glm::dot(d, d);
  const double b = glm::dot(m, d);
  const double c = glm::dot(m, m) - ball.radius * ball.radius;
  if (b >= 0) return std::nullopt;  // It does not head for the ball.
  const double discriminant = b * b - a * c;
  if (discriminant < 0) return std::nullopt;
  const double share = std::max((-b - std::sqrt(discriminant)) / a, 0.0);
  if (share > 1) return std::nullopt;
  return Hit{share, glm::normalize(m + share * d)};
  // END SOLUTION
}

Vec3 bounce(Vec3 velocity, Vec3 normal, const Surface& surface) {
  // BEGIN SOLUTION
  const double v_n = glm::dot(velocity, normal);
  if (v_n >= 0) return velocity;
  const Vec3 sliding = velocity - v_n * normal;
  const double speed = glm::length(sliding);
  const double loss = surface.friction * (1 + surface.restitution) * -v_n;
  const Vec3 slowed = loss < speed ? (1 - loss / speed) * sliding : Vec3{0};
  return slowed - surface.restitution * v_n * normal;
  // END SOLUTION
}

Particle glide(Particle particle, double h, const Obstacles& obstacles, const Surface& surface) {
  // BEGIN SOLUTION
  for (int bounces = 0; bounces < max_bounces; ++bounces) {
    const Vec3 path = h * particle.velocity;
    const std::optional<Hit> hit = obstacles(particle.position, particle.position + path);
    if (!hit) return {particle.position + path, particle.velocity};
    particle.position += std::max(hit->share - skin / glm::length(path), 0.0) * path;

    // A sliding particle would otherwise get nearer at each hit, until rounding let it through.
    const Vec3 lift = skin * hit->normal;
    const std::optional<Hit> above = obstacles(particle.position, particle.position + lift);
    particle.position += above ? above->share / 2 * lift : lift;

    particle.velocity = bounce(particle.velocity, hit->normal, surface);
    h *= 1 - hit->share;
  }
  return particle;
  // END SOLUTION
}

}  // namespace plab::integration
