// Lab 09's mechanics, against an energy and sums that are written out afresh here.
#include "09_oriented_surfaces/scenes/simulation/surfel_system.hpp"
#include "figures.hpp"

namespace plab::oriented_surfaces {
namespace {

const Substance mixed{
    lennard_jones::cut_off({1, 1, 12, 6}, 2.2, lennard_jones::Scheme::force_shifted),
    {0.7, 0.4, 1.1, 1.9}};

/// A rough block of 5×5×2, with every turn and motion.
std::vector<Surfel> rough_block(std::uint64_t seed) {
  Random random{seed};
  const auto any = [&](double size) { return random.uniform(Vec3{-size}, Vec3{size}); };
  std::vector<Surfel> surfels;
  for (int k = 0; k < 50; ++k) {
    const glm::ivec3 cell{k % 5, k / 5 % 5, k / 25};
    const Vec3 place = 1.1 * Vec3{cell} + any(0.1);
    const Quat turn = glm::normalize(Quat{0.8, any(1)});
    surfels.push_back({place, turn, any(0.3) + glm::cross(Vec3{0.1, 0, 0.2}, place), any(0.5)});
  }
  return surfels;
}

/// The energy of `mixed`, over all pairs, in terms of distances and cosines.
double energy_by_cosines(const std::vector<Surfel>& surfels) {
  const auto bond = [](double d) { return std::pow(d, -12) - 2 * std::pow(d, -6); };
  const double slope = 12 * (std::pow(2.2, -7) - std::pow(2.2, -13));
  double sum = 0;
  for (std::size_t i = 0; i < surfels.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const double d = glm::distance(surfels[i].position, surfels[j].position);
      if (d < 2.2) sum += bond(d) - bond(2.2) - (d - 2.2) * slope;
      if (d >= 1.9) continue;
      const Vec3 along = (surfels[j].position - surfels[i].position) / d;
      const Vec3 m = glm::mat3_cast(surfels[i].orientation)[2];
      const Vec3 n = glm::mat3_cast(surfels[j].orientation)[2];
      const double a = glm::dot(m, along), b = glm::dot(n, along);
      sum += std::pow((1.9 - d) * (1.9 + d) / (1.9 * 1.9), 2) *
             (d * d * (1.8 * (a * a + b * b) + 2.2 * a * b) + 0.8 * (1 - glm::dot(m, n)));
    }
  }
  return sum;
}

std::vector<Pair> pairs_in_range(const std::vector<Surfel>& surfels) {
  return lennard_jones::near_pairs(positions_of(surfels), {}, 2.2);
}

TEST(SurfelLoads, MatchFiniteDifferences) {
  constexpr double h = 1e-6;
  double force_error = 0, torque_error = 0, force_size = 0, torque_size = 0;
  for (const std::uint64_t seed : {1, 2, 3}) {
    const std::vector<Surfel> surfels = rough_block(seed);
    const std::vector<Load> loads = surface_loads(mixed, surfels, pairs_in_range(surfels));
    for (std::size_t k = 0; k < 3 * surfels.size(); ++k) {
      const Vec3 axis = Mat3{1}[k % 3];
      const auto energy = [&](double shift, double angle) {
        std::vector<Surfel> moved = surfels;
        moved[k / 3].position += shift * axis;
        moved[k / 3].orientation = glm::angleAxis(angle, axis) * moved[k / 3].orientation;
        return energy_by_cosines(moved);
      };
      const double force = (energy(-h, 0) - energy(h, 0)) / (2 * h);
      const double torque = (energy(0, -h) - energy(0, h)) / (2 * h);
      force_error = std::max(force_error, std::abs(loads[k / 3].force[k % 3] - force));
      torque_error = std::max(torque_error, std::abs(loads[k / 3].torque[k % 3] - torque));
      force_size += force * force / 450;
      torque_size += torque * torque / 450;
    }
  }
  EXPECT_LT(measured("force error", force_error / std::sqrt(force_size)), 1e-6);
  EXPECT_LT(measured("torque error", torque_error / std::sqrt(torque_size)), 1e-6);
}

constexpr Inertia heavy{1.3, 0.4};

Totals sums_of(const std::vector<Surfel>& surfels) {
  Totals sums;
  for (const auto& [x, q, v, w] : surfels) {
    for (int a = 0; a < 3; ++a) {
      const int b = (a + 1) % 3, c = (a + 2) % 3;
      sums.momentum[a] += 1.3 * v[a];
      sums.angular_momentum[a] += 1.3 * (x[b] * v[c] - x[c] * v[b]) + 0.4 * w[a];
      sums.kinetic_energy += 0.65 * v[a] * v[a] + 0.2 * w[a] * w[a];
    }
  }
  return sums;
}

TEST(SurfelMotion, KeepsBothMomentaWithAndWithoutViscosity) {
  for (const double rub : {0.0, 1.0}) {
    std::vector<Surfel> surfels = rough_block(4);
    const Totals start = sums_of(surfels);
    const double energy = start.kinetic_energy + energy_by_cosines(surfels);
    double p_error = 0, l_error = 0, e_error = 0;
    for (int n = 1; n <= 5000; ++n) {
      const std::vector<Pair> pairs = pairs_in_range(surfels);
      const std::vector<Load> loads =
          with_viscosity(surface_loads(mixed, surfels, pairs), {rub, rub / 3, 1.9}, surfels, pairs);
      for (std::size_t i = 0; i < surfels.size(); ++i)
        surfels[i] = advanced(surfels[i], loads[i], heavy, 0.002);
      if (n % 10 != 0) continue;
      const Totals now = sums_of(surfels);
      p_error = std::max(p_error, glm::distance(now.momentum, start.momentum));
      l_error = std::max(l_error, glm::distance(now.angular_momentum, start.angular_momentum));
      e_error =
          std::max(e_error, std::abs(now.kinetic_energy + energy_by_cosines(surfels) - energy));
    }
    EXPECT_LT(measured("error of P", p_error / glm::length(start.momentum)), 1e-12);
    EXPECT_LT(measured("error of L", l_error / glm::length(start.angular_momentum)), 1e-12);
    const double kinetic = sums_of(surfels).kinetic_energy;
    if (rub == 0) {
      EXPECT_LT(measured("error of E, over the last K", e_error / kinetic), 0.01);
    } else {
      EXPECT_GT(measured("energy lost (J)", energy - kinetic - energy_by_cosines(surfels)), 50);
    }
  }
}

TEST(SurfelAnswers, AWrongSizeOrANanIsBlamedOnItsStage) {
  const auto complaint = [](const auto& list) -> std::string {
    try {
      check_numbers(of_size(2, "Stage 09.3", list), "Stage 09.3");
      return "";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  };
  EXPECT_EQ(complaint(std::vector<Load>(2)), "");
  EXPECT_TRUE(contains(complaint(std::vector<Load>(1)), "Stage 09.3 gave a list of 1"));
  EXPECT_TRUE(
      contains(complaint(std::vector<Load>{{}, {Vec3{0}, Vec3{NAN}}}), "Stage 09.3 gave NaN"));
  EXPECT_TRUE(contains(complaint(std::vector<Surfel>{{Vec3{1e9}}, {}}), "gave 1e+09"));
  EXPECT_TRUE(contains(complaint(std::vector<Surfel>{{}, {.spin = Vec3{NAN}}}), "gave NaN"));
}

}  // namespace
}  // namespace plab::oriented_surfaces
