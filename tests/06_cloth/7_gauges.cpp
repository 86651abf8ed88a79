#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(ReadStretch, GivesTheStrainAndItsGradients) {
  given("a = (1, 0, 0) m, b = (4, 4, 0) m, rest length 2 m");
  const Reading reading = read_stretch({1, 0, 0}, {4, 4, 0}, 2);
  EXPECT_THAT(reading.strain, IsQuantity("strain", "", 1.5)
                                  .mistake(3, "That is the elongation. Divide by the rest length.")
                                  .mistake(2.5, "At its rest length the strain is 0. Take off 1."));
  EXPECT_THAT(reading.gradients[1],
              IsQuantity("gradient for b", "1/m", Vec3{0.3, 0.4, 0})
                  .mistake(Vec3{0.6, 0.8, 0}, "That is the length's gradient. Divide it by l₀."));
  EXPECT_THAT(reading.gradients[0], IsQuantity("gradient for a", "1/m", Vec3{-0.3, -0.4, 0}));
}

TEST(ReadShear, GivesTheAngleAndItsGradients) {
  given("a = (0, 0, 0), b = (2, 0, 0), c = (3, 4, 0) m");
  ASSERT_THAT(read_shear({0, 0, 0}, {2, 0, 0}, {3, 4, 0}).strain,
              IsQuantity("shear", "rad", std::asin(0.6))
                  .mistake(std::acos(0.6), "That is the corner's angle. A square one has no shear.")
                  .mistake(0.6, "That is the sine of the angle."));
  given("a = (1, 0, 0), b = (1, 2, 0), c = (-1, 0, 0) m");
  ASSERT_THAT(read_shear({1, 0, 0}, {1, 2, 0}, {-1, 0, 0}).gradients[1],
              IsQuantity("gradient for b", "", Vec3{-0.5, 0, 0})
                  .mistake(Vec3{0},
                           "A square corner has no strain, but it has gradients. They are zero "
                           "only if b − a and c − a are in line."));
  for (int i = 0; i < trials; ++i) {
    const std::vector p{any_vector(0.4), Vec3{2, 0, 0} + any_vector(0.4),
                        Vec3{0, 3, 0} + any_vector(1)};
    given("a = {}, b = {}, c = {} m", p[0], p[1], p[2]);
    expect_true_gradients([](const auto& x) { return read_shear(x[0], x[1], x[2]); }, p);
  }
}

TEST(ReadBend, GivesASignedCurvature) {
  for (const double theta : {0.5, -0.5, 2.5}) {
    const Vec3 c{1, 2 * std::cos(theta), 2 * std::sin(theta)};
    given("a = (0, 0, 0), b = (3, 0, 0), c = {}, d = (0, -1, 0) m, span 0.25 m", c);
    EXPECT_THAT(
        read_bend({0, 0, 0}, {3, 0, 0}, c, {0, -1, 0}, 0.25).strain,
        IsQuantity("curvature", "1/m", 4 * theta)
            .mistake(theta, "That is the angle. Divide it by the span.")
            .mistake(4 * std::abs(theta), "A hinge bends both ways. acos loses the sign.")
            .mistake(4 * std::asin(std::sin(theta)), "Only atan2 goes past a right angle.")
            .otherwise("Check the order in each cross product, and divide e by its length."));
  }
}

TEST(ReadBend, HasTheGradientsOfItsCurvature) {
  given("a = (0, 0, 0), b = (3, 0, 0), c = (1, 2, 0), d = (0, -1, 0) m, span 0.25 m");
  ASSERT_THAT(read_bend({0, 0, 0}, {3, 0, 0}, {1, 2, 0}, {0, -1, 0}, 0.25).gradients[2],
              IsQuantity("gradient for c", "1/m²", Vec3{0, 0, 2})
                  .mistake(Vec3{0, 0, 0.5}, "Divide the gradients by the span too."));
  for (int i = 0; i < trials; ++i) {
    const std::vector p{any_vector(0.4), Vec3{3, 0, 0} + any_vector(0.4),
                        Vec3{1, 3, 0} + any_vector(1), Vec3{2, -3, 1} + any_vector(1)};
    given("a = {}, b = {},{}c = {}, d = {} m, span 2 m", p[0], p[1], next_line, p[2], p[3]);
    expect_true_gradients([](const auto& x) { return read_bend(x[0], x[1], x[2], x[3], 2); }, p);
  }
}

const Reading two_ended{0.1, {Vec3{1, 2, 0}, Vec3{0, 0, 3}}};
const std::vector<std::size_t> two_ends{2, 0};

TEST(StrainRate, SumsOverTheEnds) {
  given(
      "gradients (1, 2, 0) and (0, 0, 3) for the ends 2 and 0;{}"
      "velocities (1, 1, 1), (9, 9, 9) and (4, 5, 6) m/s",
      next_line);
  const State state{{{}, {1, 1, 1}}, {{}, {9, 9, 9}}, {{}, {4, 5, 6}}};
  EXPECT_THAT(strain_rate(two_ended, two_ends, state),
              IsQuantity("rate", "1/s", 17).mistake(30, "Gradient k belongs to particle ends[k]."));
}

TEST(AddGaugeForces, PushesDownTheGradient) {
  given(
      "gradients (1, 2, 0) and (0, 0, 3) for the ends 2 and 0, area 0.5 m², stress 6;{}"
      "three forces that are (1, 1, 1) N so far",
      next_line);
  std::vector<Vec3> forces(3, Vec3{1});
  add_gauge_forces(two_ended, two_ends, 0.5, 6, forces);
  EXPECT_THAT(forces.at(2),
              IsForce({-2, -5, 1})
                  .mistake(Vec3{4, 7, 1}, "A stress undoes its strain. Mind the minus.")
                  .mistake(Vec3{-3, -6, 0}, "Add to the force that is there.")
                  .mistake(Vec3{-5, -11, 1}, "The area is missing.")
                  .mistake(Vec3{1}, "Gradient k belongs to particle ends[k]."));
  EXPECT_THAT(forces.at(0), IsForce({1, 1, -8}));
  EXPECT_THAT(forces.at(1), IsForce(Vec3{1}));
}

TEST(ReadShear, IsFiniteInACornerThatHasClosed) {
  for (int i = 0; i < 100; ++i) {
    const Vec3 arm = any_number(1, 9) * any_direction();
    given("a at the origin, b = {} m, and c three times as far that way", arm);
    const Reading reading = read_shear(Vec3{0}, arm, 3.0 * arm);
    EXPECT_THAT(reading.strain,
                IsBetween("strain", "rad", -10, 10, "Rounding can take u·v past 1. Clamp it."));
    EXPECT_THAT(is_finite(reading.gradients[1]),
                IsTrue("finite gradients", "infinity or NaN",
                       "Rounding can make ‖u × v‖ zero. Test the very number that you divide by."));
  }
  given("a at the origin, b = (1, 0, 0) m, c = (1, 0.001, 0) m");
  EXPECT_THAT(read_shear(Vec3{0}, {1, 0, 0}, {1, 0.001, 0}).strain,
              IsQuantity("strain", "rad", std::atan(1000)));
}

}  // namespace
}  // namespace plab::cloth
