#include "downhill.hpp"

namespace plab::oriented_surfaces {
namespace {

/// At 2 m, this 4-2 bond has u = −0.875 J and u′ = 0.75 N.
const lennard_jones::CutPotential easy_bond{{2, 1, 4, 2}, 3};
const std::vector<Surfel> easy_three{{{0, 0, 0}}, {{1.2, 0, 1.6}}, {{0, 1, 0}}};
const std::vector<Pair> first_two{{0, 1}};

void give_three(const Alignment& alignment) {
  given(
      "surfels at (0, 0, 0), (1.2, 0, 1.6) and (0, 1, 0) m that face along z; the pair (0, 1);{}"
      "u(2 m) = −0.875 J, u′(2 m) = 0.75 N; {}",
      next_line, describe(alignment));
}

TEST(EnergyShares, GiveHalfOfAPairToEachEnd) {
  const Alignment alignment{0, 0, 1, 4};
  give_three(alignment);
  const std::vector<double> shares = energy_shares({easy_bond, alignment}, easy_three, first_two);
  ASSERT_THAT(shares.size(), IsCount("shares", 3).because("Each surfel has one."));
  for (const double share : {shares[0], shares[1]}) {
    EXPECT_THAT(share, IsEnergy(2.4425)
                           .mistake(4.885, "Each end gets half of the pair's energy.")
                           .mistake(0, "A pair is listed once, so both ends get their shares now.")
                           .mistake(2.88, "Add the bond's energy, cut_energy().")
                           .mistake(-0.4375, "Add alignment_energy()."));
  }
  EXPECT_THAT(shares[2], IsEnergy(0).because("Only listed pairs count."));
}

TEST(SurfaceLoads, PullAStretchedBondTogether) {
  give_three({});
  const std::vector<Load> loads = surface_loads({easy_bond, {}}, easy_three, first_two);
  ASSERT_THAT(loads.size(), IsCount("loads", 3).because("Each surfel has one."));
  EXPECT_THAT(loads[0].force,
              IsForce({0.45, 0, 0.6})
                  .mistake(Vec3{0.9, 0, 1.2}, "u′ multiplies the unit vector r/‖r‖, and not r."));
  EXPECT_THAT(loads[1].force, IsForce({-0.45, 0, -0.6}).otherwise("j feels the opposite force."));
  EXPECT_THAT(loads[2].force, IsForce(Vec3{0}).because("Only listed pairs count."));
}

TEST(SurfaceLoads, AreTheWayDownhill) {
  const Substance substance{easy_bond, any_alignment(2.8)};
  given("8 surfels near the corners of a cube, in 28 pairs; {}", describe(substance.alignment));
  expect_downhill(substance, any_cluster(), all_pairs(8),
                  "Each pair adds to both ends, and j has its own torque. Use +=.");
}

TEST(SurfaceLoads, AlignBeyondTheBondsCutOff) {
  const Substance substance{{{2, 1, 4, 2}, 1.5}, {0, 0, 1, 4}};
  given("surfels at (0, 0, 0) and (1.2, 0, 1.6) m that face along z, a bond cut off at 1.5 m,{}{}",
        next_line, describe(substance.alignment));
  const std::vector<Load> loads =
      surface_loads(substance, std::span{easy_three}.first(2), first_two);
  ASSERT_THAT(loads.size(), IsCount("loads", 2).because("Each surfel has one."));
  EXPECT_THAT(loads[0].torque,
              IsTorque("i", {0, -4.32, 0})
                  .mistake(Vec3{0}, "The reach may be longer than the bond's cut-off."));
}

}  // namespace
}  // namespace plab::oriented_surfaces
