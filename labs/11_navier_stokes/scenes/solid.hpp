// Obstacles, from a formula or from any mesh.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "checked.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/sdf.hpp"

namespace plab::navier_stokes {

/// A shape that stops both the fluid and the particles.
class Solid {
 public:
  /// `box` is round the shape, and is flat along z in two dimensions. The fluid sees the shape
  /// `coat` metres fatter, so that parts thinner than a cell are not lost.
  Solid(const sdf::Shape& shape, const Bounds& box, double detail, double coat = 0) {
    const Vec3 margin = (coat + 2 * detail) * Vec3{1, 1, box.high.z > box.low.z};
    const Index size{glm::ceil((box.high - box.low + 2.0 * margin) / detail) + 1.0};
    const Field samples{size, box.low - margin, detail};
    bare_.distance = filled(samples, [&](Index i) { return shape(samples.position(i)); });
    coated_.distance = filled(samples, [&](Index i) { return bare_.distance[i] - coat; });
  }

  void place(Vec3 position, double angle = 0, Vec3 axis = {0, 1, 0}) {
    bare_.position = coated_.position = position;
    bare_.orientation = coated_.orientation = glm::mat3_cast(glm::angleAxis(angle, axis));
  }
  void set_motion(Vec3 velocity, Vec3 spin) {
    coated_.velocity = velocity;
    coated_.spin = spin;
  }
  const Obstacle& obstacle() const { return coated_; }
  glm::mat4 transform() const {
    glm::dmat4 pose{bare_.orientation};
    pose[3] = {bare_.position, 1};
    return pose;
  }

  /// The point, or one near it, that is certainly outside. A sampled distance is wrong by at most
  /// √3/2 of its spacing. In a crevice one push leads to the next, and there may be no such point.
  std::optional<Vec3> freed(Vec3 point) const {
    const double clearance = bare_.distance.spacing;
    for (int push = 0; push < 6; ++push) {
      if (distance_to(bare_, point) > 0.87 * clearance) return point;
      point = pushed_out(bare_, point, clearance);
      check_tame(point, "Stage 11.6: pushed_out");
    }
    return std::nullopt;
  }

 private:
  Obstacle bare_, coated_;
};

/// Samples the mesh's signed distance at about 40 points along its longest side.
inline Solid solid_of(const std::shared_ptr<const Mesh>& mesh, double coat) {
  const MeshIndex index{mesh};
  Bounds box = bounds(*mesh);
  const Vec3 sides = box.high - box.low;
  const double detail = std::max({sides.x, sides.y, sides.z}) / 40;
  box.high.z += detail;  // A flat mesh is still in three dimensions.
  return {[&](Vec3 p) { return index.nearest(p).distance; }, box, detail, coat};
}

inline Domain with_solids(Domain domain, const std::vector<Solid>& solids) {
  for (const Solid& solid : solids) {
    domain = checked(domain, "Stage 11.3: with_obstacle", with_obstacle(domain, solid.obstacle()));
  }
  return domain;
}

}  // namespace plab::navier_stokes
