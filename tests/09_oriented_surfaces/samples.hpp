// Inputs and matchers for the tests, made with none of your code.
#pragma once

#include "check/check.hpp"
#include "check/specimens.hpp"
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

using namespace check;

inline constexpr int trials = 20;
inline constexpr Vec3 z_axis{0, 0, 1};

/// With a reach of 6 m its weight is 0.5625. nᵢ·r is 2 m, and nⱼ·r is 2.2 m.
inline constexpr Couple easy_couple{{1, 2, 2}, z_axis, {0.6, 0, 0.8}};

inline std::string describe(const Couple& couple) {
  return fmt::format("r = {} m, nᵢ = {}, nⱼ = {}", show(couple.r), show(couple.n_i),
                     show(couple.n_j));
}

inline std::string describe(const Alignment& alignment) {
  return fmt::format("α_P = {}, α_N = {}, α_C = {}, R = {} m", show(alignment.planar),
                     show(alignment.normal), show(alignment.circular), show(alignment.reach));
}

inline std::string describe(const Surfel& surfel) {
  return fmt::format("x = {} m, n = {}, v = {} m/s, ω = {} rad/s", show(surfel.position),
                     show(normal_of(surfel)), show(surfel.velocity), show(surfel.spin));
}

inline std::string describe(const Surfel& i, const Surfel& j) {
  return fmt::format("i: {}{}j: {}", describe(i), next_line, describe(j));
}

inline IsQuantity IsTorque(const char* of, Vec3 expected) {
  return {std::string{"torque on "} + of, "N·m", expected};
}
inline IsQuantity IsSpin(Vec3 expected) {
  return {"spin", "rad/s", expected};
}
inline IsQuantity IsNormal(Vec3 expected) {
  return {"normal", "", expected};
}

inline Surfel any_surfel(double size = 1) {
  return {any_vector(size), any_orientation(), any_vector(2), any_vector(2)};
}

inline Couple any_couple(double distance) {
  return {distance * any_direction(), any_direction(), any_direction()};
}

/// easy_couple, turned any way and shrunk to 0.35 of its size. With a reach of 2.1 m its weight is
/// still 0.5625.
inline Couple small_couple() {
  const Quat q = any_orientation();
  return {q * (0.35 * easy_couple.r), q * easy_couple.n_i, q * easy_couple.n_j};
}

inline Alignment any_alignment(double reach) {
  return {any_number(0.5, 3), any_number(0.5, 3), any_number(0.5, 3), reach};
}

/// Eight surfels near the corners of a cube of side 1.2 m, each with its own turn and motion.
inline std::vector<Surfel> any_cluster() {
  std::vector<Surfel> surfels;
  for (int k = 0; k < 8; ++k) {
    surfels.push_back(any_surfel(0.15));
    surfels.back().position += 1.2 * Vec3{k & 1, k >> 1 & 1, k >> 2};
  }
  return surfels;
}

inline std::vector<Pair> all_pairs(std::size_t count) {
  std::vector<Pair> pairs;
  for (std::size_t b = 0; b < count; ++b) {
    for (std::size_t a = 0; a < b; ++a) pairs.push_back({a, b});
  }
  return pairs;
}

/// `side` rows of `side` surfels, 1 m apart in triangles, facing along z.
inline std::vector<Surfel> patch(int side, double noise = 0) {
  std::vector<Surfel> surfels;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec3 place{column + row / 2.0, row * std::sqrt(0.75), 0};
      surfels.push_back({place + noise * any_direction()});
    }
  }
  return surfels;
}

/// The same surfels, turned together and moved away from the origin.
inline std::vector<Surfel> anywhere(std::vector<Surfel> surfels) {
  const Surfel frame = any_surfel(20);
  for (Surfel& surfel : surfels) {
    surfel.position = frame.position + frame.orientation * surfel.position;
    surfel.orientation = frame.orientation * surfel.orientation;
  }
  return surfels;
}

/// The one that is nearest to a place, in a list that is not empty.
inline Surfel nearest_to(Vec3 place, const std::vector<Surfel>& surfels) {
  return *std::min_element(surfels.begin(), surfels.end(), [&](const Surfel& a, const Surfel& b) {
    return glm::distance(a.position, place) < glm::distance(b.position, place);
  });
}

}  // namespace plab::oriented_surfaces
