// A tail by Simpson's rule in u = r_c/r, and images by the library's remainders.
#include "lennard_jones.hpp"

namespace plab::lennard_jones {

CutPotential cut_off(const Potential& potential, double radius, Scheme scheme) {
  const double energy = pair_energy(potential, radius), slope = pair_slope(potential, radius);
  if (scheme == Scheme::truncated) return {potential, radius, 0, 0};
  if (scheme == Scheme::shifted) return {potential, radius, -energy, 0};
  return {potential, radius, radius * slope - energy, -slope};
}

double cut_energy(const CutPotential& cut, double r) {
  if (r >= cut.radius) return 0;
  return cut.tilt * r + cut.offset + pair_energy(cut.potential, r);
}

double cut_slope(const CutPotential& cut, double r) {
  if (r >= cut.radius) return 0;
  return cut.tilt + pair_slope(cut.potential, r);
}

double tail_energy(const Potential& potential, double radius, std::size_t count, double volume) {
  constexpr int slices = 2000;
  double sum = 0;
  for (int k = 0; k <= slices; ++k) {
    const double r = radius / std::max(1e-12, static_cast<double>(k) / slices);
    const int weight = k % slices == 0 ? 1 : 2 + 2 * (k % 2);
    sum += weight * pair_energy(potential, r) * power(r, 4) / radius;
  }
  return 2 * pi * count * count / volume * sum / (3 * slices);
}

Vec3 nearest_image(const Box& box, Vec3 d) {
  const auto along = [](double x, double size) { return size == 0 ? x : std::remainder(x, size); };
  return {along(d.x, box.size.x), along(d.y, box.size.y), along(d.z, box.size.z)};
}

Vec3 wrapped(const Box& box, Vec3 point) {
  return nearest_image(box, point - box.size / 2.0) + box.size / 2.0;
}

}  // namespace plab::lennard_jones
