// The lab's rabbit, as a distance function.
#pragma once

#include "bodies.hpp"
#include "geometry/sdf.hpp"

namespace plab::bodies {

using namespace sdf;

inline const Bounds rabbit_box{{-0.5, 0, -0.6}, {0.5, 1.55, 0.5}};

/// It sits on y = 0, faces +z, and is 1.5 m tall.
inline double rabbit(Vec3 p) {
  p.x = std::abs(p.x);
  double d = ellipsoid(p, {0, 0.37, -0.05}, {0.35, 0.37, 0.38});
  d = smooth_union(d, ellipsoid(p, {0, 0.8, 0.12}, {0.27, 0.23, 0.25}), 0.1);
  d = smooth_union(d, ellipsoid(p, {0.05, 0.74, 0.31}, {0.09, 0.07, 0.08}), 0.05);
  d = smooth_union(d, ellipsoid(p, {0.25, 0.2, -0.04}, {0.17, 0.2, 0.24}), 0.04);
  d = smooth_union(d, ellipsoid(p, {0.26, 0.07, 0.22}, {0.1, 0.07, 0.2}), 0.04);
  d = smooth_union(d, capsule(p, {0.2, 0.52, 0.2}, {0.11, 0.42, 0.37}, 0.065), 0.04);
  d = smooth_union(d, ellipsoid(p, {0, 0.2, -0.45}, Vec3{0.11}), 0.03);
  const Vec3 leaning{p.x - 0.25 * (p.y - 1.2), p.y, p.z + 0.1 * (p.y - 1.2)};
  const double ear = ellipsoid(leaning, {0.17, 1.21, 0.07}, {0.1, 0.29, 0.065});
  const double hollow = ellipsoid(leaning, {0.17, 1.24, 0.14}, {0.055, 0.19, 0.05});
  return smooth_union(d, -smooth_union(-ear, hollow, 0.03), 0.06);
}

inline Mesh rabbit_face() {
  Mesh face = sphere_mesh({0, 0.785, 0.375}, 0.027);
  for (const double x : {-0.125, 0.125}) append(face, sphere_mesh({x, 0.87, 0.31}, 0.038));
  return face;
}

}  // namespace plab::bodies
