// Rigid bodies made from distance functions. Their mass and inertia come from your own lattice.
#pragma once

#include "../simulation/lattice.hpp"
#include "../simulation/sampling.hpp"
#include "rabbit.hpp"
#include "table.hpp"

namespace plab::bodies {

struct Toy {
  Mesh mesh;
  std::vector<float> marks;  ///< 1 at each vertex that takes the second colour.
  Shape shape;
  Bounds box;
  RigidBody body{};  ///< As it was modelled. Its position is its centre of mass.

  Toy(Shape distance, const Bounds& box, double step)
      : mesh{polygonize(distance, box, step)},
        marks(mesh.positions.size()),
        shape{std::move(distance)},
        box{box} {}

  void mark(const std::function<bool(Vec3)>& is_marked) {
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = is_marked(mesh.positions[i]) ? 1 : 0;
  }

  void add_marks(const Mesh& part) {
    append(mesh, part);
    marks.resize(mesh.positions.size(), 1);
  }

  /// Finds its mass and inertia, and moves the mesh to the body's axes. False if it cannot yet.
  bool compute_mass(Setup& setup) {
    if (!setup.is_written(solid_cells, make_lattice, frozen)) return false;
    const Inside inside = [&](Vec3 p) { return shape(p) < 0; };
    body = frozen_at_rest(fill_lattice(grid_around(box, 36), inside));
    for (Vec3& p : mesh.positions) p -= body.position;
    return true;
  }

  Surface painted(Color color, Color second) const {
    Surface drawn{std::make_shared<Mesh>(mesh), {color, {}, 0.8F, 0, 0.08F}};
    drawn.second = {second, {}, 0.8F, 0, 0.08F};
    drawn.shares = marks;
    return drawn;
  }
};

/// Its bar lies along x, and its stem along y. One end of the bar is marked.
inline Toy t_handle(double scale) {
  const Shape shape = [=](Vec3 p) {
    p /= scale;
    const double bar = capsule(p, {-0.46, 0.15, 0}, {0.46, 0.15, 0}, 0.09);
    return scale * smooth_union(bar, capsule(p, {0, 0.15, 0}, {0, -0.42, 0}, 0.085), 0.06);
  };
  Toy toy{shape, {scale * Vec3{-0.56, -0.52, -0.1}, scale * Vec3{0.56, 0.26, 0.1}}, 0.018 * scale};
  toy.mark([=](Vec3 p) { return p.x > 0.3 * scale; });
  return toy;
}

/// Its axle lies along x, and ends `arm` metres from the hub.
inline Toy wheel(double radius, double arm) {
  const Shape shape = [=](Vec3 p) {
    const Vec3 folded{p.x, std::max(std::abs(p.y), std::abs(p.z)),
                      std::min(std::abs(p.y), std::abs(p.z))};
    const double spokes = capsule(folded, Vec3{0}, {0, radius, 0}, 0.07 * radius);
    const double axle = capsule(p, {-arm, 0, 0}, {arm, 0, 0}, 0.07 * radius);
    return smooth_union(torus(p, radius, 0.17 * radius), smooth_union(spokes, axle, 0.15 * radius),
                        0.08 * radius);
  };
  const Vec3 half{arm + 0.18 * radius, 1.18 * radius, 1.18 * radius};
  Toy toy{shape, {-half, half}, 0.035 * radius};
  toy.mark([=](Vec3 p) { return p.y * p.z > 0 && std::hypot(p.y, p.z) > 0.82 * radius; });
  return toy;
}

inline Toy die(double side) {
  Toy toy{[=](Vec3 p) { return rounded_box(p, Vec3{side}, 0.12 * side); },
          {Vec3{-side / 2}, Vec3{side / 2}},
          side / 24};
  for (int pips = 1; pips <= 6; ++pips) {
    // The places of a 3 × 3 pattern that each number uses, as bits.
    constexpr std::array patterns{0020, 0401, 0421, 0505, 0525, 0707};
    const int axis = std::min(pips, 7 - pips) - 1;
    for (int place = 0; place < 9; ++place) {
      if ((patterns[pips - 1] >> place & 1) == 0) continue;
      const Index at{0, place % 3 - 1, place / 3 - 1};
      Mesh pip = sphere_mesh(Vec3{0}, 0.085 * side);
      for (Vec3& p : pip.positions) {
        p[axis] = 0.1 * p[axis] + (pips > 3 ? -side : side) / 2;
        p[(axis + 1) % 3] += 0.24 * side * at.y;
        p[(axis + 2) % 3] += 0.24 * side * at.z;
      }
      toy.add_marks(pip);
    }
  }
  return toy;
}

inline Toy toy_rabbit(double scale) {
  Toy toy{[=](Vec3 p) { return scale * rabbit(p / scale); },
          {scale * rabbit_box.low, scale * rabbit_box.high},
          0.03 * scale};
  Mesh face = rabbit_face();
  for (Vec3& p : face.positions) p *= scale;
  toy.add_marks(face);
  return toy;
}

}  // namespace plab::bodies
