/// \file
/// Lab 02's on_sphere() and lab 13's from_sky(), with the same draws. They differ only by rounding.
#pragma once

#include "13_weathering/weathering.hpp"

namespace plab::tuned {

/// The cosine and sine of a share of a turn, from 0 up to 1: an entry of a table, turned a little.
inline Vec2 round_the_circle(double share) {
  constexpr int entries = 256;
  static const std::array<Vec2, entries + 1> table = [] {
    std::array<Vec2, entries + 1> points{};
    for (int i = 0; i <= entries; ++i)
      points[i] = {std::cos(2 * pi * i / entries), std::sin(2 * pi * i / entries)};
    return points;
  }();
  const int i = (static_cast<int>(2 * entries * share) + 1) / 2;
  const double a = 2 * pi * (share - i * (1.0 / entries)), s = a * a;
  const double cosine = 1 + s * (-1.0 / 2 + s * (1.0 / 24 - s * (1.0 / 720)));
  const double sine = a * (1 + s * (-1.0 / 6 + s * (1.0 / 120)));
  return cosine * table[i] + sine * Vec2{-table[i].y, table[i].x};
}

/// Directions within a cone, whose axes are found once.
class Directions {
 public:
  Directions(Vec3 axis, double half_angle)
      : axis_{axis}, basis_{emitters::basis_around(axis)}, lowest_{std::cos(half_angle)} {}

  Vec3 operator()(Random& random) const {
    const double height = random.uniform(lowest_, 1);
    const Vec2 across = std::sqrt(1 - height * height) * round_the_circle(random.uniform());
    return height * axis_ + across.x * basis_.u + across.y * basis_.v;
  }

 private:
  Vec3 axis_;
  emitters::Basis basis_;
  double lowest_;
};

/// The rays of from_sky().
inline auto sky_rays(Vec3 centre, double radius, const weathering::Cone& cone) {
  return [=, directions = Directions{cone.axis, cone.half_angle}](Random& random) {
    const Vec3 d = directions(random);
    const emitters::Basis across = emitters::basis_around(d);
    const double r = radius * std::sqrt(random.uniform());
    const Vec2 spot = r * round_the_circle(random.uniform());
    return weathering::Ray{centre - radius * d + spot.x * across.u + spot.y * across.v, d};
  };
}

}  // namespace plab::tuned
