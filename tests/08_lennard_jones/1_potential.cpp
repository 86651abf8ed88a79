#include "atoms.hpp"

namespace plab::lennard_jones {
namespace {

TEST(PairEnergy, IsMinusTheDepthAtTheRestLength) {
  given("{}, r = 2", simple_text);
  EXPECT_THAT(pair_energy(simple, 2),
              IsPairEnergy(-3)
                  .mistake(3.0,
                           "The well must be a dip. Some notes print the opposite sign: the "
                           "steep term, with the power n, is the positive one.")
                  .mistake(-6.0, "Divide by n − m.")
                  .mistake(0.0,
                           "The energy is zero at σ, and not at r₀. Each power has the other "
                           "exponent as its factor."));
  given("{}, r = 1", simple_text);
  EXPECT_THAT(pair_energy(simple, 1),
              IsPairEnergy(24).mistake(-1.3125, "The ratio is r₀/r, which grows as atoms close."));

  const Potential odd{0.7, 1.3, 9, 4};
  given("{}, r = 1.3", describe(odd));
  EXPECT_THAT(pair_energy(odd, 1.3), IsPairEnergy(-0.7));
  given("{}, r = 2.6", describe(odd));
  EXPECT_THAT(pair_energy(odd, 2.6), IsPairEnergy(-0.07765625));
}

TEST(PairSlope, IsTheDerivativeOfTheEnergy) {
  given("{}, r = 4", simple_text);
  EXPECT_THAT(pair_slope(simple, 4),
              IsQuantity("slope", "", 0.5625)
                  .mistake(-0.5625, "That is the push, −φ′. Beyond r₀ the energy rises with r.")
                  .mistake(2.25, "The chain rule leaves a factor 1/r: (r₀/r)ⁿ gives −n(r₀/r)ⁿ/r."));
  for (int i = 0; i < trials; ++i) {
    const Potential p = any_potential();
    const double r = p.rest_length * any_number(0.9, 2);
    given("{}, r = {}", describe(p), r);
    const double slope = numeric_derivative([&](double at) { return pair_energy(p, at); }, r);
    EXPECT_THAT(pair_slope(p, r),
                IsQuantity("slope", "", slope)
                    .within(1e-5 * (1 + std::abs(slope)))
                    .otherwise("It differs from the slope of your pair_energy(). A quotient of two "
                               "ints loses its fraction."));
  }
}

TEST(PairForce, PullsFromAfarAndPushesFromNear) {
  given("{}, a = (1, 1, 1), b = (1, 5, 1)", simple_text);
  EXPECT_THAT(pair_force(simple, {1, 1, 1}, {1, 5, 1}),
              IsAtomForce({0, 0.5625, 0})
                  .mistake(Vec3{0, 2.25, 0}, "Divide d by its length, to leave only a direction."));
  given("{}, a = (0, 0, 0), b = (0.6, 0, 0.8)", simple_text);
  EXPECT_THAT(pair_force(simple, Vec3{0}, {0.6, 0, 0.8}), IsAtomForce({-86.4, 0, -115.2}));
  given("{}, a = b = (1, 2, 3)", simple_text);
  EXPECT_THAT(pair_force(simple, {1, 2, 3}, {1, 2, 3}),
              IsAtomForce(Vec3{0}).because("Atoms that coincide feel no force."));

  const Vec3 a{0.1, -0.2, 0.3}, way = Vec3{2, -3, 6} / 7.0;
  for (const auto& [r, slope] : {std::pair{2.5, 1.10592}, {0.8, -492.1875}}) {
    given("{}, a = {}, b = {}, which are {} apart", simple_text, a, a + r * way, r);
    EXPECT_THAT(pair_force(simple, a, a + r * way), IsAtomForce(slope * way));
  }
}

TEST(BreakingLength, IsWhereThePullIsStrongest) {
  given("{}", simple_text);
  EXPECT_THAT(
      breaking_length(simple),
      IsQuantity("breaking length", "", 2.581988897471611)
          .mistake(2.0, "That is r₀. In C++, 5 / 3 is 1 and 1 / 2 is 0: write 1.0.")
          .mistake(std::sqrt(8.0), "Differentiate twice. φ′ has the powers n + 1 and m + 1."));
  for (int i = 0; i < trials; ++i) {
    const Potential p = any_potential();
    given("{}", describe(p));
    EXPECT_THAT(numeric_derivative([&](double r) { return pair_slope(p, r); }, breaking_length(p)),
                IsQuantity("φ″ at the breaking length", "", 0).within(1e-5));
  }
}

}  // namespace
}  // namespace plab::lennard_jones
