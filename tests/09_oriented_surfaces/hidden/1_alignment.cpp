#include "samples.hpp"

namespace plab::oriented_surfaces {
namespace {

TEST(Potentials, FollowTheirClosedFormsInABendAndAShear) {
  for (int n = 0; n < trials; ++n) {
    const Quat q = any_orientation();
    const double d = any_number(0.3, 1.5), angle = any_number(0.2, 1.4);
    const Alignment alignment = any_alignment(any_number(1.8, 4));
    const double psi = std::pow(1 - std::pow(d / alignment.reach, 2), 2);
    const double s = std::sin(angle), c = std::cos(angle);
    const Couple bend{q * Vec3{d, 0, 0}, q * Vec3{-s, 0, c}, q * Vec3{s, 0, c}};
    given("{}{}{}", describe(bend), next_line, describe(alignment));
    EXPECT_THAT(alignment_energy(bend, alignment),
                IsEnergy((2 * alignment.planar * d * d + 4 * alignment.normal) * s * s * psi));
    const Couple shear{bend.r, bend.n_j, bend.n_j};
    given("{}{}{}", describe(shear), next_line, describe(alignment));
    EXPECT_THAT(alignment_energy(shear, alignment),
                IsEnergy((2 * alignment.planar + 4 * alignment.circular) * d * d * s * s * psi));
  }
}

TEST(Potentials, TakeACoupleThatCoincidesAndOneOutOfReach) {
  const Alignment alignment = any_alignment(any_number(1, 3));
  const Vec3 n = any_direction();
  given("r = 0, opposite normals, {}", describe(alignment));
  EXPECT_THAT(alignment_energy({Vec3{0}, n, -n}, alignment), IsEnergy(4 * alignment.normal));
  const Couple far = any_couple(any_number(1.01, 3) * alignment.reach);
  given("{}{}{}", describe(far), next_line, describe(alignment));
  EXPECT_THAT(alignment_energy(far, alignment), IsEnergy(0));
}

}  // namespace
}  // namespace plab::oriented_surfaces
