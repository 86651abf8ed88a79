#include "fields.hpp"

namespace plab::navier_stokes {
namespace {

TEST(Buoyancy, LiftsHotGasAndSinksCold) {
  given("450 K among 300 K; g = (0, -10, 0) m/s²");
  EXPECT_THAT(buoyancy(450, 300, {0, -10, 0}),
              IsAcceleration({0, 5, 0}).mistake(Vec3{0, 10.0 / 3, 0}, "Divide by the ambient T₀."));
  given("150 K among 300 K; g = (2, 0, -4) m/s²");
  EXPECT_THAT(buoyancy(150, 300, {2, 0, -4}), IsAcceleration({1, 0, -2}));
}

TEST(Cooled, DecaysTowardsTheAmbient) {
  const Field hot = row_of({400});
  given("400 K among 300 K; τ = 2 s; dt = 1 s");
  EXPECT_THAT(shaped(hot, cooled(hot, 300, 2, 1)).values[0],
              IsQuantity("temperature", "K", 300 + 100 * std::exp(-0.5))
                  .mistake(350, "That is Euler's step. The exact solution is an exponential.")
                  .mistake(400 * std::exp(-0.5), "Only the excess over the ambient decays.")
                  .mistake(300 + 100 * std::exp(-2), "The exponent is −dt/τ."));
}

TEST(Vorticity, OfATurntableIsTwiceItsSpin) {
  const Flow flow = turntable();
  given_at("u = (−y, x, 0), on cells of 1 m", {4, 3, 0});
  EXPECT_THAT((shaped(flow.grid.centres(), vorticity(flow))[{4, 3, 0}]),
              IsQuantity("vorticity", "1/s", Vec3{0, 0, 2})
                  .mistake(Vec3{0, 0, 4}, "The two points are 2h apart.")
                  .mistake(Vec3{0}, "ω_z is ∂v/∂x less ∂u/∂y."));
}

TEST(Vorticity, HasThreeComponents) {
  const Grid grid = any_grid(1);
  const Vec3 spin = any_vector(3);
  given_at("u = ω × x with ω = " + show(spin) + ", on " + told(grid), {1, 2, 1});
  const Flow flow = flow_from(grid, [&](Vec3 x) { return glm::cross(spin, x); });
  EXPECT_THAT((shaped(grid.centres(), vorticity(flow))[{1, 2, 1}]),
              IsQuantity("vorticity", "1/s", 2.0 * spin));
}

TEST(Confinement, PushesRoundTheStrongerWhirl) {
  for (const double sense : {1, -1}) {
    const Array<Vec3> curl{
        {3, 1, 1}, Vec3{0}, 0.5, {{0, 0, sense}, {0, 0, 3 * sense}, {0, 0, 7 * sense}}};
    given("ω_z = {} at three samples 0.5 m apart along x; ε = 4 /s; at the middle one",
          sense * Vec3{1, 3, 7});
    EXPECT_THAT(shaped(curl, confinement(curl, 4)).values[1],
                IsAcceleration({0, -6 * sense, 0})
                    .mistake(Vec3{0, -36 * sense, 0}, "N is a unit vector.")
                    .mistake(Vec3{0, -12 * sense, 0}, "Multiply by h.")
                    .otherwise("It is N × ω, and N climbs the size ‖ω‖, whatever its sign."));
  }
  given("ω = (0, 0, 2) /s everywhere");
  const Array<Vec3> even = Grid{{3, 3, 1}}.centres(Vec3{0, 0, 2});
  EXPECT_THAT(shaped(even, confinement(even, 4)).values[4],
              IsAcceleration(Vec3{0}).because("With no gradient there is no push."));
}

}  // namespace
}  // namespace plab::navier_stokes
