// Stage 8.2, cut-offs and boxes. lennard_jones.hpp says what each function must do.
#include "lennard_jones.hpp"

namespace plab::lennard_jones {

CutPotential cut_off(const Potential& potential, double radius, Scheme scheme) {
  // BEGIN SOLUTION
  // Tilt the curve until it is level at the radius, and then lift it until it is zero there.
  CutPotential cut{potential, radius};
  if (scheme == Scheme::force_shifted) cut.tilt = -pair_slope(potential, radius);
  if (scheme != Scheme::truncated) cut.offset = -pair_energy(potential, radius) - cut.tilt * radius;
  return cut;
  // END SOLUTION
}

double cut_energy(const CutPotential& cut, double r) {
  // BEGIN SOLUTION
  return r < cut.radius ? pair_energy(cut.potential, r) + cut.offset + cut.tilt * r : 0;
  // END SOLUTION
}

double cut_slope(const CutPotential& cut, double r) {
  // BEGIN SOLUTION
  return r < cut.radius ? pair_slope(cut.potential, r) + cut.tilt : 0;
  // END SOLUTION
}

double tail_energy(const Potential& potential, double radius, std::size_t count, double volume) {
  // BEGIN SOLUTION
  // From the radius on, the integral of (r₀/r)ⁿ·r² is radius³·sⁿ / (n − 3).
  const auto [depth, rest_length, n, m] = potential;
  const double s = rest_length / radius;
  const double terms = m * power(s, n) / (n - 3) - n * power(s, m) / (m - 3);
  const double integral = 4 * pi * power(radius, 3) * depth / (n - m) * terms;
  return 0.5 * count * (count / volume) * integral;
  // END SOLUTION
}

Vec3 nearest_image(const Box& box, Vec3 d) {
  // BEGIN SOLUTION
  for (int axis = 0; axis < 3; ++axis) {
    const double size = box.size[axis];
    if (size > 0 && std::abs(d[axis]) > size / 2) d[axis] -= size * std::round(d[axis] / size);
  }
  return d;
  // END SOLUTION
}

Vec3 wrapped(const Box& box, Vec3 point) {
  // BEGIN SOLUTION
  for (int axis = 0; axis < 3; ++axis) {
    const double size = box.size[axis];
    if (size > 0) point[axis] -= size * std::floor(point[axis] / size);
  }
  return point;
  // END SOLUTION
}

}  // namespace plab::lennard_jones
