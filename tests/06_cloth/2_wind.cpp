#include "samples.hpp"

namespace plab::cloth {
namespace {

/// A triangle of 3 m² in the plane z = 0.
Vec3 force_on_sail(const Wind& wind, const std::array<Vec3, 3>& v = {}, bool flipped = false) {
  const Particle a{{1, 1, 0}, v[0]};
  const Particle b{{4, 1, 0}, v[1]};
  const Particle c{{1, 3, 0}, v[2]};
  given(
      "wind {} m/s, density {} kg/m³, coefficient {}, a triangle of 3 m² across z,{}"
      "corner velocities {}, {} and {} m/s{}",
      wind.velocity, wind.density, wind.coefficient, next_line, v[0], v[1], v[2],
      std::string{flipped ? ", corners in the other order" : ""});
  return flipped ? wind_force(wind, a, c, b) : wind_force(wind, a, b, c);
}

TEST(WindForce, PushesASailThatFacesIt) {
  EXPECT_THAT(force_on_sail({{0, 0, 4}, 5, 0.7}),
              IsForce({0, 0, 84})
                  .mistake(Vec3{0, 0, 168},
                           "Twice too large. A triangle's area is half the length "
                           "of the cross product, and the formula has a ½ too.")
                  .mistake(Vec3{0, 0, 21}, "That grows only as the speed. Multiply by ‖w‖ too.")
                  .mistake(Vec3{0, 0, 120}, "The coefficient is missing.")
                  .mistake(Vec3{0, 0, 3024}, "n must have length 1."));
  for (const bool flipped : {false, true}) {
    EXPECT_THAT(force_on_sail({{0, 0, -4}, 5, 0.7}, {}, flipped),
                IsForce({0, 0, -84}).otherwise("Cloth has two sides. Keep the sign of w·n."));
  }
}

TEST(WindForce, ActsOnlyAlongTheNormal) {
  EXPECT_THAT(force_on_sail({{3, 0, 4}, 2, 1}),
              IsForce({0, 0, 60})
                  .mistake(Vec3{0, 0, 48}, "That has (w·n)². One factor is the whole speed ‖w‖.")
                  .mistake(Vec3{36, 0, 48}, "The force is along the normal, not along the wind."));
  EXPECT_THAT(force_on_sail({{3, 4, 0}, 2, 1}),
              IsForce(Vec3{0}).because("Air that slides along the cloth does not push it."));
}

TEST(WindForce, FeelsTheTrianglesOwnMotion) {
  EXPECT_THAT(force_on_sail({Vec3{0}, 2, 1}, {Vec3{0, 0, 1}, {0, 0, 2}, {0, 0, 6}}),
              IsForce({0, 0, -27})
                  .mistake(Vec3{0}, "Still air resists a moving triangle. Use w = wind − v.")
                  .otherwise("v is the mean of all three corners' velocities."));
  given("wind (0, 0, 4) m/s, three corners on a line");
  EXPECT_THAT(wind_force({{0, 0, 4}}, {}, {{1, 0, 0}, {}}, {{2, 0, 0}, {}}),
              IsForce(Vec3{0}).otherwise("A triangle of no area feels no force."));
}

TEST(WindForces, GiveEachCornerAThird) {
  given(
      "wind (0, 0, 3) m/s, density 2 kg/m³, a square of side 2 m across z, as the faces"
      " (0, 1, 2) and (1, 3, 2)");
  const State state = at_rest({{0, 0, 0}, {2, 0, 0}, {0, 2, 0}, {2, 2, 0}});
  const std::vector<Face> faces{{0, 1, 2}, {1, 3, 2}};
  const std::vector<Vec3> forces = wind_forces({{0, 0, 3}, 2, 1}, faces, state);
  ASSERT_THAT(forces.size(), IsCount("forces", 4).because("Give one for each particle."));
  for (const int corner : {0, 3}) {
    EXPECT_THAT(forces[corner],
                IsForce({0, 0, 6}).mistake(Vec3{0, 0, 18}, "Each corner gets only a third."));
  }
  for (const int corner : {1, 2}) {
    EXPECT_THAT(
        forces[corner],
        IsForce({0, 0, 12}).mistake(Vec3{0, 0, 6}, "This corner is in two faces. Add them up."));
  }
}

}  // namespace
}  // namespace plab::cloth
