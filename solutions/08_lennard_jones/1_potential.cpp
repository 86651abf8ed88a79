// Stage 8.1, the potential. lennard_jones.hpp says what each function must do.
#include "lennard_jones.hpp"

namespace plab::lennard_jones {

double pair_energy(const Potential& potential, double r) {
  // BEGIN SOLUTION
  const auto [depth, rest_length, n, m] = potential;
  const double s = rest_length / r;
  return depth / (n - m) * (m * power(s, n) - n * power(s, m));
  // END SOLUTION
}

double pair_slope(const Potential& potential, double r) {
  // BEGIN SOLUTION
  // The derivative of sⁿ is −n·sⁿ/r, so both terms get the same factor nm.
  const auto [depth, rest_length, n, m] = potential;
  const double s = rest_length / r;
  return depth * n * m / ((n - m) * r) * (power(s, m) - power(s, n));
  // END SOLUTION
}

Vec3 pair_force(const Potential& potential, Vec3 a, Vec3 b) {
  // BEGIN SOLUTION
  const Vec3 d = b - a;
  const double r = glm::length(d);
  if (r == 0) return Vec3{0};
  return pair_slope(potential, r) / r * d;
  // END SOLUTION
}

double breaking_length(const Potential& potential) {
  // BEGIN SOLUTION
  // φ″ is zero where (n + 1)·sⁿ = (m + 1)·sᵐ.
  const auto [depth, rest_length, n, m] = potential;
  return rest_length * std::pow((n + 1.0) / (m + 1.0), 1.0 / (n - m));
  // END SOLUTION
}

}  // namespace plab::lennard_jones
