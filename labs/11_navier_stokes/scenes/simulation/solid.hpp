// Obstacles, made from a distance function or from any mesh.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "geometry/mesh_index.hpp"
#include "geometry/sdf.hpp"
#include "grid_checks.hpp"

namespace plab::navier_stokes {

/// A shape that stops both the fluid and the particles.
class Solid {
 public:
  /// `box` encloses the shape, and has no depth along z in two dimensions. `spacing` is that of the
  /// distance samples. For the fluid, the shape is `padding` m thicker, so that parts that are
  /// thinner than a cell still block it.
  Solid(const sdf::Shape& shape, const Bounds& box, double spacing, double padding = 0) {
    const Vec3 margin = (padding + 2 * spacing) * Vec3{1, 1, box.high.z > box.low.z};
    const Index size{glm::ceil((box.high - box.low + 2.0 * margin) / spacing) + 1.0};
    const Field samples{size, box.low - margin, spacing};
    exact_.distance = filled(samples, [&](Index i) { return shape(samples.position(i)); });
    padded_.distance = filled(samples, [&](Index i) { return exact_.distance[i] - padding; });
  }

  void place(Vec3 position, double angle = 0, Vec3 axis = {0, 1, 0}) {
    exact_.position = padded_.position = position;
    exact_.orientation = padded_.orientation = glm::mat3_cast(glm::angleAxis(angle, axis));
  }
  void set_motion(Vec3 velocity, Vec3 spin) {
    padded_.velocity = velocity;
    padded_.spin = spin;
  }
  const Obstacle& obstacle() const { return padded_; }
  glm::mat4 transform() const {
    glm::dmat4 pose{exact_.orientation};
    pose[3] = {exact_.position, 1};
    return pose;
  }

  /// Pushes a point out until it is certainly outside: a sampled distance is wrong by at most √3/2
  /// of its spacing. In a narrow gap that may never succeed, and then the result is empty.
  std::optional<Vec3> moved_outside(Vec3 point) const {
    const double clearance = exact_.distance.spacing;
    for (int push = 0; push < 6; ++push) {
      if (distance_to(exact_, point) > 0.87 * clearance) return point;
      point = pushed_out(exact_, point, clearance);
      check_numbers(point, pushed_out);
    }
    return std::nullopt;
  }

 private:
  Obstacle exact_, padded_;
};

/// Samples the mesh's signed distance at about 40 points along its longest side.
inline Solid solid_of(const std::shared_ptr<const Mesh>& mesh, double padding) {
  const MeshIndex index{mesh};
  Bounds box = bounds(*mesh);
  const Vec3 sides = box.high - box.low;
  const double spacing = std::max({sides.x, sides.y, sides.z}) / 40;
  box.high.z += spacing;  // A flat mesh is still in three dimensions.
  return {[&](Vec3 p) { return index.nearest(p).distance; }, box, spacing, padding};
}

inline Domain with_solids(Domain domain, const std::vector<Solid>& solids) {
  for (const Solid& solid : solids) {
    domain = checked_update(with_obstacle, domain, solid.obstacle());
  }
  return domain;
}

}  // namespace plab::navier_stokes
