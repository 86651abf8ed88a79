#include "fields.hpp"

namespace plab::navier_stokes {
namespace {

TEST(WithWater, IsFluidJustWhereTheParticlesAre) {
  const Domain before = domain_of({"oo.#o"});
  const std::string story = told(before) + "they are 1 m wide; particles at x = -0.5, 1.9 and 3.5";
  given("{}", story);
  const Domain got =
      with_water(before, {{{-0.5, 0.4, 0.4}, {}}, {{1.9, 0.4, 0.4}, {}}, {{3.5, 0.4, 0.4}, {}}});
  shaped(before.cells, got.cells);
  given_at(story, {1, 0, 0});
  expect_kind(got, {1, 0, 0}, Kind::fluid, "Round down to find a particle's cell.");
  given_at(story, {2, 0, 0});
  expect_kind(got, {2, 0, 0}, Kind::air, "A cell that the water has left becomes air.");
  given_at(story, {3, 0, 0});
  expect_kind(got, {3, 0, 0}, Kind::solid, "A solid stays solid, even with a particle in it.");
  given_at(story, {0, 0, 0});
  expect_kind(got, {0, 0, 0}, Kind::air,
              "x = -0.5 is outside. A cast rounds it up to 0: use floor.");
}

TEST(Crowding, SharesEachParticleAmongItsCorners) {
  const Field like = row_of({100, 100, 100});
  given("samples at x = 0.5, 1.5 and 2.5 m; particles at x = 0.75 and 2 m");
  const Field got = shaped(like, crowding(like, {{{0.75, 0.5, 0.5}, {}}, {{2, 0.5, 0.5}, {}}}));
  EXPECT_THAT((Vec3{got.values[0], got.values[1], got.values[2]}),
              IsIndex("crowding", {0.75, 0.75, 0.5})
                  .mistake(Vec3{100.75, 100.75, 100.5}, "Start from zeros, and not from `like`.")
                  .mistake(Vec3{0.25, 1.25, 0.5}, "The nearer sample gets the greater weight.")
                  .otherwise("Add with +=, since corners coincide and particles share samples."));
}

TEST(FlowOf, IsTheWeightedMeanOfTheParticles) {
  const Grid grid{{3, 1, 1}};
  const std::string story = "cells of 1 m; u = 10 m/s at x = 0.25 m, and u = 2 m/s at x = 0.75 m";
  given_at(story, 0, {0, 0, 0});
  const Flow got =
      shaped(grid, flow_of(grid, {{{0.25, 0.5, 0.5}, {10, 0, 0}}, {{0.75, 0.5, 0.5}, {2, 0, 0}}}));
  EXPECT_THAT(got[0].values[0], IsComponent(8).mistake(6, "Weigh each particle by its w."));
  given_at(story, 0, {3, 0, 0});
  EXPECT_THAT(got[0].values[3], IsComponent(0).because("A face with no weight is 0."));
  given_at("one particle with (4, 6, 0) m/s at (0.25, 0.5, 0.5) m", 1, {0, 1, 0});
  EXPECT_THAT((shaped(grid, flow_of(grid, {{{0.25, 0.5, 0.5}, {4, 6, 0}}}))[1][{0, 1, 0}]),
              IsComponent(6).mistake(3, "Divide by the sum of the weights."));
}

TEST(Extended, ReachesOneFaceIntoTheAir) {
  const Domain domain = domain_of({".oo.ooo"});
  Flow flow{domain.grid};
  flow[0].values = {1, 2, 50, 4, 8, 60, 70, 80};
  const std::string story = told(domain) + "u = 1, 2, 50, 4, 8, 60, 70, 80 m/s";
  given("{}", story);
  const Flow got = shaped(flow.grid, extended(flow, domain));
  const auto expect = [&](int x, double due, const char* cause) {
    given_at(story, 0, {x, 0, 0});
    EXPECT_THAT(got[0].values[x], IsComponent(due).because(cause));
  };
  for (const int x : {1, 3}) expect(x, flow[0].values[x], "One fluid cell makes a face wet.");
  expect(2, 3, "Take the mean of the wet neighbours. One fluid cell makes a face wet.");
  expect(5, 8, "Only wet neighbours count.");
  expect(6, 70, "A face with no wet neighbour is unchanged.");
}

TEST(Gathered, BlendsPicWithFlip) {
  const Grid grid{{2, 2, 1}};
  given("a particle with 7 m/s along x; the grid had 3 m/s, and now has 5; α = 0.75");
  const State got = gathered({{{1, 1, 0.5}, {7, 0, 0}}}, steady_wind(grid, {3, 0, 0}),
                             steady_wind(grid, {5, 0, 0}), 0.75);
  EXPECT_THAT(got.size(), IsCount("particles", 1));
  EXPECT_THAT(got[0].velocity,
              IsVelocity({8, 0, 0})
                  .mistake(Vec3{6, 0, 0}, "α is the share of FLIP, and not of PIC.")
                  .mistake(Vec3{6.5, 0, 0}, "Subtract the grid's old velocity."));
  EXPECT_THAT(got[0].position, IsPosition({1, 1, 0.5}));
}

}  // namespace
}  // namespace plab::navier_stokes
