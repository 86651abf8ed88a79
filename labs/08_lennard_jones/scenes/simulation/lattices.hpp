// Where the scenes' atoms start.
#pragma once

#include "../../lennard_jones.hpp"

namespace plab::lennard_jones {

/// Between neighbours in a cold crystal. The further atoms pull it a little under r₀.
inline constexpr double crystal_spacing = 1.115;
/// Of a hexagonal layer, in spacings.
inline constexpr double row_height = std::numbers::sqrt3 / 2;

inline Box fcc_box(int cells, double density) {
  return {Vec3{cells * std::cbrt(4 / density)}};
}

/// A face-centred cubic crystal that fills fcc_box(), with four atoms in each cell.
inline State fcc_crystal(int cells, double density) {
  const double side = fcc_box(1, density).size.x;
  State atoms;
  for (int z = 0; z < 2 * cells; ++z) {
    for (int y = 0; y < 2 * cells; ++y) {
      for (int x = (y + z) % 2; x < 2 * cells; x += 2) {
        atoms.push_back({side / 2 * (Vec3{x, y, z} + 0.5), Vec3{0}});
      }
    }
  }
  return atoms;
}

/// The atoms of a hexagonal layer in the xy plane, turned by `angle`, that are `inside` a shape
/// which lies within `reach` of the origin.
inline State flat_crystal(double reach, double angle, const std::function<bool(Vec3)>& inside) {
  const Vec3 along = crystal_spacing * Vec3{std::cos(angle), std::sin(angle), 0};
  const Vec3 across = row_height * Vec3{-along.y, along.x, 0};
  const int most = static_cast<int>(2 * reach);
  State atoms;
  for (int row = -most; row <= most; ++row) {
    for (int column = -most; column <= most; ++column) {
      const Vec3 place = (column + row / 2.0) * along + static_cast<double>(row) * across;
      if (inside(place)) atoms.push_back({place, Vec3{0}});
    }
  }
  return atoms;
}

/// A block of cubic cells from the origin, with an atom near the middle of each. Such a lattice is
/// unstable, so it soon loses its order. With one cell along z it is flat.
inline State jittered_block(glm::ivec3 cells, Vec3 spacing, Random& random) {
  const Vec3 flat{1, 1, cells.z == 1 ? 0 : 1};
  State atoms;
  for (int i = 0; i < cells.x * cells.y * cells.z; ++i) {
    const Vec3 cell{i % cells.x, i / cells.x % cells.y, i / (cells.x * cells.y)};
    const Vec3 place = spacing * (cell + random.uniform(Vec3{0.47}, Vec3{0.53}));
    atoms.push_back({flat * place, flat * random.uniform(Vec3{-1}, Vec3{1})});
  }
  return atoms;
}

/// Atoms at rest, scattered through a ball around the origin, and at least 1 apart.
inline State random_ball(int count, Random& random) {
  const double radius = 0.8 * std::cbrt(count);
  State atoms;
  while (std::ssize(atoms) < count) {
    const Vec3 place = random.uniform(Vec3{-radius}, Vec3{radius});
    const auto is_near = [&](const Particle& p) { return glm::distance(p.position, place) < 1; };
    if (glm::length(place) > radius || std::any_of(atoms.begin(), atoms.end(), is_near)) continue;
    atoms.push_back({place, Vec3{0}});
  }
  return atoms;
}

/// The six walls around a box.
inline std::vector<Plane> walls_around(Vec3 low, Vec3 high) {
  std::vector<Plane> walls;
  for (int axis = 0; axis < 3; ++axis) {
    walls.push_back({low, Mat3{1}[axis]});
    walls.push_back({high, -Mat3{1}[axis]});
  }
  return walls;
}

}  // namespace plab::lennard_jones
