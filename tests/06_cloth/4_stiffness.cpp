#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(StripStiffness, IsForceOverElongation) {
  given("490 N/m gives a strain of 0.07; a strip 0.02 m wide and 0.05 m long");
  EXPECT_THAT(strip_stiffness(490, 0.07, 0.02, 0.05),
              IsQuantity("stiffness", "N/m", 2800)
                  .mistake(17500, "A wider strip is stiffer, and a longer one softer.")
                  .mistake(7000, "That is for a square. Use the width and the length.")
                  .mistake(140, "The elongation is the strain times the length."));
}

TEST(SafeExplicitStep, IsSetByTheQuickestFreeParticle) {
  System system{{{2}, {1}, {4}}, {{0, 1, {3, 1}}, {1, 2, {5, 1}}}, Vec3{0}, {}};
  given("a chain of 2, 1 and 4 kg, with links of 3 and 5 N/m");
  EXPECT_THAT(safe_explicit_step(system),
              IsTime(0.5)
                  .mistake(2 / std::sqrt(10.0), "A link adds to the sums at both its ends.")
                  .mistake(2 / std::sqrt(6.0), "A link adds to the sums at both its ends.")
                  .mistake(2 / std::sqrt(8.0), "Neighbours can move too: ω² has 2·S.")
                  .mistake(2 / std::sqrt(2.5), "Take the greatest ω², which gives the least step.")
                  .mistake(0.125, "The formula gives ω². Take its root."));
  system.inertias[1].pinned = true;
  given("the same, with the middle particle pinned");
  EXPECT_THAT(safe_explicit_step(system),
              IsTime(2 / std::sqrt(3.0)).mistake(0.5, "A pin cannot vibrate. Leave it out."));
}

TEST(AdvanceImplicitly, AddsTheExtraForceInEveryStep) {
  const System system{{{2}}, {}, {0, -10, 0}, {}};
  const std::vector<Vec3> extra{{8, 0, 0}};
  given("2 kg at rest at the origin, gravity (0, -10, 0) m/s², extra (8, 0, 0) N, 1 s in 4 steps");
  const State state = sized(advance_implicitly(system, State(1), extra, 1, 4), 1);
  EXPECT_THAT(state[0].velocity,
              IsVelocity({4, -10, 0})
                  .within(1e-6)
                  .mistake(Vec3{0, -10, 0}, "Add `extra` to the linearisation's forces.")
                  .mistake(Vec3{4, 0, 0}, "Add `extra` to the forces. Do not replace them.")
                  .mistake(Vec3{16, -40, 0}, "Each step is seconds / steps long."));
  EXPECT_THAT(state[0].position, IsPosition({2.5, -6.25, 0})
                                     .within(1e-6)
                                     .mistake(Vec3{4, -10, 0}, "That is one step. Make `steps`."));
}

TEST(AdvanceImplicitly, LetsAStiffThreadSettle) {
  const System system{{{1, true}, {0.001}}, {{0, 1, {1e4, 1}}}, {0, -10, 0}, {}};
  const std::vector<Vec3> extra{{0, -5, 0}, {0, -99.99, 0}};
  given("1 g under a pin, on 1 m of 10,000 N/m, with 100 N on it in all; 1 s in 60 steps");
  const State state =
      sized(advance_implicitly(system, at_rest({{0, 0, 0}, {0, -1, 0}}), extra, 1, 60), 2);
  EXPECT_THAT(state[1].position, IsPosition({0, -1.01, 0})
                                     .within(1e-6)
                                     .because("Linearise afresh for each step, and use the "
                                              "implicit one. The forces change as it moves."));
}

}  // namespace
}  // namespace plab::cloth
