#include "atoms.hpp"

namespace plab::lennard_jones {
namespace {

TEST(PairEnergy, IsTheUsualTwelveSixByDefaultAndHasItsWellForAnyExponents) {
  for (int i = 0; i < trials; ++i) {
    const double r = any_number(0.7, 4);
    given("the default potential, r = {}", r);
    EXPECT_THAT(pair_energy({}, r), IsPairEnergy(4 * (std::pow(r, -12) - std::pow(r, -6))));
    Potential p = any_potential();
    p.attraction = any_whole(1, 4);
    given("{}, r = r₀", describe(p));
    EXPECT_THAT(pair_energy(p, p.rest_length), IsPairEnergy(-p.depth));
    EXPECT_THAT(pair_slope(p, p.rest_length), IsQuantity("slope", "", 0));
  }
}

TEST(PairForce, IsMinusTheGradientOfTheEnergy) {
  given("{}, a = (0, 0, 0), b = (0, 0, -4)", simple_text);
  EXPECT_THAT(pair_force(simple, Vec3{0}, {0, 0, -4}), IsAtomForce({0, 0, -0.5625}));
  for (int i = 0; i < trials; ++i) {
    const Potential p = any_potential();
    const Vec3 a = any_vector(5);
    const Vec3 b = a + p.rest_length * any_number(0.9, 4) * any_direction();
    given("{}, a = {}, b = {}", describe(p), a, b);
    const Vec3 force =
        -numeric_gradient([&](Vec3 x) { return pair_energy(p, glm::distance(x, b)); }, a);
    EXPECT_THAT(pair_force(p, a, b), IsAtomForce(force).within(1e-5 * (1 + glm::length(force))));
  }
}

}  // namespace
}  // namespace plab::lennard_jones
