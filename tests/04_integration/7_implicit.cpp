#include "matrices.hpp"

namespace plab::integration {
namespace {

Particle implicit_step_of_one(const Particle& now, double mass, const Linearisation& near,
                              double h) {
  return one_each(implicit_euler_step({now}, std::vector{Inertia{mass}}, near, h), 1)[0];
}

TEST(ImplicitEulerStep, MatchesStepsWorkedByHand) {
  const Particle now{{1, 0, 0}, {3, 0, 0}};
  const auto step = [&](double k, double d) {
    given("one particle of 2 kg {},{}f = (-10, 0, 0) N, K = {} I N/m, D = {} I N·s/m, h = 0.5 s",
          describe(now), next_line, k, d);
    return implicit_step_of_one(now, 2, {{{-10, 0, 0}}, {{0, 0, Mat3{k}}}, {{0, 0, Mat3{d}}}}, 0.5);
  };
  EXPECT_THAT(
      step(0, 0).velocity,
      IsVelocity({0.5, 0, 0})
          .mistake(Vec3{-2, 0, 0}, "Check that M holds the mass, and that f is multiplied by h.")
          .mistake(Vec3{-2.5, 0, 0}, "The solver gives the change Δv. Add it to v.")
          .otherwise("With no blocks the matrix is M, and Δv = hf/m. Is the matrix filled before "
                     "the solver gets it?"));
  EXPECT_THAT(step(0, 0).position,
              IsPosition({1.25, 0, 0}).mistake(Vec3{2.5, 0, 0}, "Move with the new velocity."));
  // (2 + 3)·Δv = −5
  EXPECT_THAT(step(0, -6).velocity,
              IsVelocity({2, 0, 0})
                  .mistake(Vec3{0.5, 0, 0}, "D has no effect. The matrix needs −hD.")
                  .because("The matrix is M − hD = (2 + 3) I. Check the sign and the power of h."));
  // (2 + 6)·Δv = 0.5·(−10 − 36)
  EXPECT_THAT(
      step(-24, 0).velocity,
      IsVelocity({0.125, 0, 0})
          .mistake(Vec3{2.375, 0, 0}, "The right-hand side needs the term hKv as well as f.")
          .because("The matrix is M − h²K = (2 + 6) I, and the right-hand side is "
                   "h(f + hKv) = (−23, 0, 0). Check each sign and power of h."));
}

TEST(ImplicitEulerStep, KeepsAKnownShareOfAnOscillatorsEnergy) {
  for (int i = 0; i < trials; ++i) {
    const double m = any_number(0.5, 5);
    const double k = any_number(1, 500);
    const double h = any_number(0.05, 1);
    const Particle now = any_particle();
    const auto energy = [&](const Particle& p) {
      return m * glm::dot(p.velocity, p.velocity) + k * glm::dot(p.position, p.position);
    };
    given("m = {} kg, f = −kx with k = {} N/m, h = {} s,{}a particle {}", m, k, h, next_line,
          describe(now));
    const Particle next =
        implicit_step_of_one(now, m, {{-k * now.position}, {{0, 0, Mat3{-k}}}, {}}, h);
    EXPECT_THAT(energy(next) / energy(now),
                IsQuantity("share of energy kept", "", 1 / (1 + h * h * k / m))
                    .within(1e-6)
                    .because("Implicit Euler keeps exactly 1 / (1 + h²ω²) of it in each step."));
  }
}

TEST(ImplicitEulerStep, CouplesParticles) {
  const State now = any_state(3);
  const std::vector<Inertia> inertias{{1}, {2}, {4}};
  expect_implicit_step("particles of 1, 2 and 4 kg in a chain, with diagonal blocks", now, inertias,
                       {any_forces(3), chain_matrix(3, diagonal(5, 9, 2)), {}}, 0.25,
                       "Block (i, j) starts at row 3i and column 3j, and multiplies particle j's "
                       "velocity. Blocks in one place add up.");
  const Mat3 lopsided{Vec3{1, 0, 0}, Vec3{9, 1, 0}, Vec3{-7, 4, 1}};
  expect_implicit_step("particles of 1, 2 and 4 kg in a chain, with blocks that are not symmetric",
                       now, inertias, {any_forces(3), chain_matrix(3, lopsided), {}}, 0.25,
                       "Are your blocks transposed? A Mat3 is indexed value[column][row].");
  expect_implicit_step("particles of 0.4, 1.5 and 2.25 kg in a chain, with blocks in both K and D",
                       now, {{0.4}, {1.5}, {2.25}},
                       {any_forces(3), chain_matrix(3, 0.7 * lopsided),
                        chain_matrix(3, 0.15 * glm::transpose(lopsided))},
                       0.3, "The blocks of D couple particles just as those of K do.");
  expect_implicit_step("no particles", {}, {}, {}, 0.3, "A state may be empty.");
}

TEST(ImplicitEulerStep, HoldsPinsAndLetsThemPull) {
  State now = any_state(3);
  now[0].velocity = Vec3{0};
  const std::vector<Inertia> inertias{{1, true}, {2}, {4}};
  const Linearisation near{any_forces(3), chain_matrix(3, diagonal(5, 9, 2)), {}};
  given("a chain of three particles, the first of them pinned and at rest");
  EXPECT_THAT(
      one_each(implicit_euler_step(now, inertias, near, 0.25), 3)[0].velocity,
      IsVelocity(Vec3{0}).within(1e-7).because(
          "The pin moves. Leave out every block in its row and in its column, and put zero on the "
          "right. The solver reads only the lower half, so a column counts as a row."));
  expect_implicit_step("a chain of three particles, the first of them pinned and at rest", now,
                       inertias, near, 0.25,
                       "Its neighbours must be solved with the pin held. Setting its Δv to zero "
                       "after the solve is too late.");
  now[0].velocity = {3, -4, 5};
  expect_implicit_step(
      "a chain of three particles, the first of them pinned and moving at (3, -4, 5) m/s", now,
      inertias, near, 0.25, "A pin keeps its velocity, and that velocity counts in Kv.");
  const Linearisation damped{near.forces, near.by_position,
                             chain_matrix(3, diagonal(0.5, 1.2, 0.3))};
  expect_implicit_step("a damped chain of three particles, the middle one pinned and moving", now,
                       {{0.4}, {1.5, true}, {2.25}}, damped, 0.3,
                       "A pin keeps its velocity, whatever blocks of K and D touch it.");
  expect_implicit_step("a damped chain of three particles, all pinned and moving", now,
                       {{0.4, true}, {1.5, true}, {2.25, true}}, damped, 0.3,
                       "Every pin keeps its velocity, even if no particle is free.");
}

TEST(ImplicitEulerStep, CopesWithTwentyThousandParticles) {
  constexpr std::size_t count = 20'000;
  expect_implicit_step("a chain of 20,000 particles, whose matrix would take 29 GB if dense",
                       any_state(count), std::vector<Inertia>(count),
                       {any_forces(count), chain_matrix(count, diagonal(5, 9, 2)), {}}, 0.25,
                       "If your solver is iterative, ask it for a smaller error.");
}

}  // namespace
}  // namespace plab::integration
