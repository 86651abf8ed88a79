#include "atoms.hpp"

namespace plab::lennard_jones {
namespace {

TEST(CutOff, ForceShiftingEndsBothEnergyAndForceAtZero) {
  for (int i = 0; i < trials; ++i) {
    const Potential p = any_potential();
    const double radius = any_number(2, 3), r = any_number(1.2, 1.9);
    given("{}, force_shifted at {}, r = {}", describe(p), radius, r);
    const CutPotential cut = cut_off(p, radius, Scheme::force_shifted);
    EXPECT_THAT(cut_energy(cut, r), IsPairEnergy(pair_energy(p, r) - pair_energy(p, radius) -
                                                 (r - radius) * pair_slope(p, radius)));
    EXPECT_THAT(cut_slope(cut, r),
                IsQuantity("slope", "", pair_slope(p, r) - pair_slope(p, radius)));
    given("{}, with an infinite radius, r = {}", describe(p), r);
    EXPECT_THAT(cut_energy({p}, r), IsPairEnergy(pair_energy(p, r)));
  }
}

TEST(TailEnergy, ShrinksByOneShellsEnergyAsTheRadiusGrows) {
  for (int i = 0; i < trials; ++i) {
    const Potential p = any_potential();
    const double radius = any_number(2, 4), volume = any_number(50, 500) * 1000;
    given("{}, r_c = {}, 100,000 atoms in a volume of {}", describe(p), radius, volume);
    const auto tail = [&](double r) { return tail_energy(p, r, 100'000, volume); };
    const double shell = 2e10 * pi / volume * radius * radius * pair_energy(p, radius);
    EXPECT_THAT(numeric_derivative(tail, radius), IsQuantity("tail's derivative", "", -shell)
                                                      .within(1e-6 * std::abs(shell))
                                                      .otherwise("N² may not fit in an int."));
  }
}

TEST(Box, GivesTheImagesOfAnyVector) {
  for (int i = 0; i < 5 * trials; ++i) {
    Box box{generator().uniform(Vec3{2}, Vec3{9})};
    if (i % 4 < 3) box.size[i % 4] = 0;
    const Vec3 d = generator().uniform(Vec3{-60}, Vec3{60});
    given("a box of {}, the vector {}", box.size, d);
    EXPECT_THAT(nearest_image(box, d), IsQuantity("separation", "", walked_image(box, d)));
    EXPECT_THAT(wrapped(box, d),
                IsAtomPosition(walked_image(box, d - box.size / 2.0) + box.size / 2.0));
  }
}

}  // namespace
}  // namespace plab::lennard_jones
