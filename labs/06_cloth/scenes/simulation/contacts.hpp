// Keeps a cloth above the floor, and outside a ball or a mesh, with your stage 8.
#pragma once

#include <optional>

#include "06_cloth/cloth.hpp"
#include "geometry/mesh_index.hpp"

namespace plab::cloth {

/// The floor at y = 0, and at most one of a ball and a mesh.
class Solids {
 public:
  /// Corrects the particles after a substep of h seconds. The ball turns at `spin` rad/s around y.
  void keep_out(State& state, const Touch& touch, double spin, double h) {
    queries_.resize(state.size());
    for (std::size_t n = 0; n < state.size(); ++n) {
      Particle& p = state[n];
      if (p.position.y < touch.thickness)
        p = resolve_contact(p, {{0, 1, 0}, p.position.y}, touch, h);
      if (!mesh && !ball) continue;
      const Clearance clearance = mesh ? mesh_clearance(queries_[n], p.position, touch.thickness)
                                       : ball_clearance(*ball, p.position);
      if (clearance.distance < touch.thickness) {
        // Friction acts on the velocity relative to the surface.
        const Vec3 surface = mesh ? Vec3{0} : glm::cross(Vec3{0, spin, 0}, p.position);
        p = resolve_contact({p.position, p.velocity - surface}, clearance, touch, h);
        p.velocity += surface;
      }
    }
  }

  /// How many particles are inside the ball or the mesh. It does not rely on your functions.
  double count_inside(const State& state) const {
    return std::count_if(state.begin(), state.end(), [&](const Particle& p) {
      return mesh ? mesh->encloses(p.position)
                  : ball && glm::distance(p.position, ball->centre) < ball->radius;
    });
  }

  std::optional<integration::Ball> ball;
  std::unique_ptr<MeshIndex> mesh;

 private:
  /// The last search of the mesh for one particle. Near `from`, the mesh is taken to be that plane.
  struct CachedQuery {
    Vec3 from{1e9};
    Clearance clearance;
  };

  Clearance mesh_clearance(CachedQuery& last, Vec3 point, double thickness) const {
    const double valid_within = std::max(thickness, std::abs(last.clearance.distance)) / 2;
    if (glm::distance(point, last.from) > valid_within) {
      const Nearest nearest = mesh->nearest(point);
      last = {point, {nearest.normal, nearest.distance}};
      // No particle gets so deep: it is outside, and sees the back of an open mesh.
      if (nearest.distance < -2 * thickness) last.clearance = {-nearest.normal, -nearest.distance};
    }
    const Vec3 normal = last.clearance.normal;
    return {normal, last.clearance.distance + glm::dot(point - last.from, normal)};
  }

  std::vector<CachedQuery> queries_;
};

}  // namespace plab::cloth
