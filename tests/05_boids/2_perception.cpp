#include "flocks.hpp"

namespace plab::boids {
namespace {

TEST(AngleBetween, IgnoresLengths) {
  given("a = (2, 0, 0), b = (-3, 3, 0)");
  EXPECT_THAT(angle_between({2, 0, 0}, {-3, 3, 0}),
              IsAngle(0.75 * pi)
                  .mistake(pi, "The dot product is a cosine only after you divide by both lengths.")
                  .mistake(pi / 4, "That is the angle between two lines. Keep the sign of a·b.")
                  .otherwise("cos θ = a·b / (‖a‖‖b‖)"));
  for (int i = 0; i < 100; ++i) {
    const Vec3 a = any_number(1, 9) * any_direction();
    given("a = {}, and b = 3a", a);
    EXPECT_THAT(angle_between(a, 3.0 * a),
                IsAngle(0).otherwise("Rounding can take a cosine past 1. Clamp it before acos."));
    given("a = {}, and b = (0, 0, 0)", a);
    EXPECT_THAT(angle_between(a, Vec3{0}),
                IsAngle(0).because("A zero vector gives 0. Test for it first."));
  }
}

TEST(Sees, WhatIsNearAndInFront) {
  const Boid boid{{10, 2, 0}, {1, 0, 0}, 3};
  const auto expect = [&](double field, double distance, double angle, bool seen, const char* why) {
    given("a boid {}{}radius 2 m, field of view {}°; a point {} m away and {}° from the heading",
          describe(boid), next_line, field, distance, angle);
    const Vec3 point = boid.position + distance * bearing(angle * degree);
    EXPECT_THAT(sees(boid, {2, field * degree}, point) == seen,
                IsTrue(seen ? "seen" : "not seen", seen ? "not seen" : "seen", why));
  };
  expect(90, 1, 0, true, "Measure from the boid's position to the point.");
  expect(90, 2.5, 0, false, "It is beyond the radius.");
  expect(90, 1.9, 40, true, "It is within the radius, and within half the field of view.");
  expect(90, 1, 60, false, "Only half of the field of view lies on each side of the heading.");
  expect(270, 1, -130, true, "A field above 180° reaches behind the boid.");
  expect(270, 1, 140, false, "It is in the blind spot behind.");
  expect(90, 0, 0, true, "A boid sees its own position. The angle to a zero vector is 0.");
}

TEST(Neighbours, AreTheNearestThatItSees) {
  const std::vector<Boid> flock{{{3, 0, 0}}, {{0, 0, 0}}, {{-0.5, 0, 0}},
                                {{1, 1, 0}}, {{9, 0, 0}}, {{2, 0, 1}}};
  const Grid grid = grid_of(flock, 4);
  given("{}{}boid 1 looks: radius 4 m, field of view 180°", describe(flock), next_line);
  const Indices all = neighbours(flock, 1, {4, pi}, grid);
  Indices sorted = all;
  std::sort(sorted.begin(), sorted.end());
  expect_list(sorted, {0, 3, 5},
              std::count(all.begin(), all.end(), 1) > 0
                  ? "A boid is not its own neighbour."
                  : "Keep those that it sees. The grid knows nothing of the field of view.");
  expect_list(all, {3, 5, 0}, "Put the nearest first.");
  given("{}{}boid 1 looks: radius 4 m, field of view 180°, at most 2", describe(flock), next_line);
  expect_list(neighbours(flock, 1, {4, pi, 2}, grid), {3, 5},
              "Keep the nearest `most` of those that it sees: cut the list last.");
}

TEST(Neighbours, ComeFromTheGrid) {
  std::vector<Boid> flock{{{0, 0, 0}}, {{50, 0, 0}}, {{2.5, 0, 0}}};
  const Grid grid = grid_of(flock, 1);
  given("{}{}boid 0 looks: radius 3 m, cells of 1 m", describe(flock), next_line);
  expect_list(neighbours(flock, 0, {3}, grid), {2}, "Search to the radius, not the cell size.");
  flock[1].position = {1, 0, 0};
  given("the same, but boid 1 has come near since the grid was built");
  expect_list(neighbours(flock, 0, {3}, grid), {2},
              "You look through the whole flock, which takes n² time. Ask find_near.");
}

}  // namespace
}  // namespace plab::boids
