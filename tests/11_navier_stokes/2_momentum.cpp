#include "fields.hpp"

namespace plab::navier_stokes {
namespace {

TEST(Departure, GoesBackByTheMidpointRule) {
  given("u = (−y, x, 0); the point (1, 0, 0) m; dt = 0.5 s");
  EXPECT_THAT(departure(turntable(), {1, 0, 0}, 0.5),
              IsPosition({0.875, -0.5, 0})
                  .mistake(Vec3{1, -0.5, 0}, "That is Euler's step. Take the velocity halfway.")
                  .mistake(Vec3{0.875, 0.5, 0}, "That is where the fluid is going. Go back.")
                  .mistake(Vec3{0.75, -0.5, 0}, "The trial step is half of dt.")
                  .mistake(Vec3{1.125, -0.5, 0}, "The trial step goes backwards too."));
}

TEST(Advected, ShiftsAFieldDownwind) {
  const Field q = row_of({0, 8, 0, 0});
  const std::string story = "0, 8, 0, 0 on cells of 1 m; a wind of 0.5 m/s along x; dt = 0.5 s";
  given("{}", story);
  const Field got = shaped(q, advected(q, steady_wind({{4, 1, 1}}, {0.5, 0, 0}), 0.5));
  given_at(story, {2, 0, 0});
  EXPECT_THAT(
      got.values[2],
      IsValue(2)
          .mistake(1.5, "You read values that you had already changed. Write to a new field.")
          .mistake(0, "Sample upwind, at the departure of field.position(i)."));
  given_at(story, {1, 0, 0});
  EXPECT_THAT(got.values[1], IsValue(6));
}

TEST(Advected, FollowsACurvedFlowEitherWay) {
  const Flow flow = turntable();
  const Field q = field_from(flow.grid.centres(), [](Vec3 x) { return x.x; });
  for (const double dt : {0.5, -0.5}) {
    given("q = x; u = (−y, x, 0); dt = {} s; at the sample (1.5, 0.5, 0) m", dt);
    const Field got = shaped(q, advected(q, flow, dt));
    EXPECT_THAT((got[{5, 4, 0}]),
                IsValue(1.3125 + 0.5 * dt)
                    .mistake(1.5 + 0.5 * dt, "That goes back in a straight line. Call departure().")
                    .otherwise("Each sample has a departure of its own."));
  }
}

TEST(Diffused, SharesASpikeWithItsNeighbours) {
  Field q = Grid{{3, 3, 3}, 0.5}.centres();
  q[{1, 1, 1}] = 100;
  const std::string story = "100 in the middle of 3 × 3 × 3 zeros 0.5 m apart; ν = 0.1, dt = 0.25";
  given_at(story, {1, 1, 1});
  const Field got = shaped(q, diffused(q, 0.1, 0.25));
  EXPECT_THAT((got[{1, 1, 1}]), IsValue(40)
                                    .mistake(70, "Divide by h², and not by h.")
                                    .mistake(60, "In three dimensions there are six neighbours.")
                                    .otherwise("Read only the old field."));
  const Grid cube{{3, 3, 3}};
  for (const Index& side : cube.sides()) {
    given_at(story, 1 + side);
    EXPECT_THAT(got[1 + side], IsValue(10));
  }
}

TEST(Diffused, LosesNothingAtTheEdges) {
  const Field q = row_of({10, 0});
  given("10 and 0, 1 m apart; ν = 0.1 m²/s, dt = 1 s; at the first");
  EXPECT_THAT(shaped(q, diffused(q, 0.1, 1)).values[0],
              IsValue(9).because("A neighbour outside the field counts as the sample itself."));
}

TEST(DiffusionLimit, ShrinksWithTheSquareOfTheSpacing) {
  given("cells of 0.6 m in two dimensions; ν = 0.01 m²/s");
  EXPECT_THAT(diffusion_limit({{4, 4, 1}, 0.6}, 0.01),
              IsTime(9).mistake(6, "This grid has two axes: ask grid.axes()."));
  given("cells of 0.6 m in three dimensions; ν = 0.01 m²/s");
  EXPECT_THAT(diffusion_limit({{4, 4, 4}, 0.6}, 0.01),
              IsTime(6).mistake(9, "This grid has three axes: ask grid.axes()."));
}

TEST(Accelerated, PushesEachFaceWhereItIs) {
  const Grid grid{{2, 2, 2}};
  const std::string story = "cells of 1 m from the origin; u = (1, 1, 1); a(x) = 10 x; dt = 0.5 s";
  given("{}", story);
  const auto push = [](Vec3 x) { return 10.0 * x; };
  const Flow got = shaped(grid, accelerated(steady_wind(grid, Vec3{1}), push, 0.5));
  for (int a = 0; a < 3; ++a) {
    given_at(story, a, 2 * unit(a));
    EXPECT_THAT(got[a][2 * unit(a)],
                IsComponent(11)
                    .mistake(21, "Multiply the acceleration by dt.")
                    .mistake(10, "Add to the velocity that is there.")
                    .mistake(13.5, "That is at a cell's centre. Use flow[a].position(i)."));
  }
}

}  // namespace
}  // namespace plab::navier_stokes
