// Lab 05's reference against brute force, closed forms, and the zone model's three kinds of group.
#include "05_boids/boids.hpp"
#include "core/parallel.hpp"
#include "figures.hpp"

namespace plab::boids {
namespace {

TEST(BoidsGrid, FindsWhatALookAtEveryPointFinds) {
  Random random{1};
  std::vector<Vec3> points(20'000);
  // Crowded near the origin, and thin far from it.
  for (Vec3& point : points)
    point = 30 * std::pow(random.uniform(), 2) * emitters::on_sphere(random);
  double total = 0;
  for (const double cell_size : {0.3, 1.0, 5.0}) {
    const Grid grid = build_grid(points, cell_size);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < 300; ++i) {
      const double radius = random.uniform(0, 2);
      find_near(grid, points[i], radius, found);
      std::sort(found.begin(), found.end());
      std::vector<std::size_t> due;
      for (std::size_t j = 0; j < points.size(); ++j) {
        if (glm::distance(points[i], points[j]) <= radius) due.push_back(j);
      }
      ASSERT_EQ(found, due) << "cells of " << cell_size << " m, point " << i;
      total += due.size();
    }
  }
  EXPECT_GT(measured("neighbours compared", total), 1e5);
}

// In a cube of L³ cells, a cell has on average (3 − 2/L)³ cells round it, itself included.
TEST(BoidsGrid, CountsCandidatesInProportionToThePoints) {
  Random random{2};
  for (const int side : {10, 22, 46}) {
    std::vector<Vec3> points(side * side * side);
    for (Vec3& point : points) point = random.uniform(Vec3{0}, Vec3{1.0 * side});
    const Grid grid = build_grid(points, 1);
    std::vector<std::size_t> found;
    double others = 0;
    for (const Vec3& point : points) others += find_near(grid, point, 1, found) - 1.0;
    const double due = std::pow(3 - 2.0 / side, 3);
    EXPECT_NEAR(measured(fmt::format("candidates among {}", points.size()), others / points.size()),
                due, 0.04 * due);
  }
}

TEST(BoidsMotion, TheTightestTurnHasItsRadiusAndItsBank) {
  const double speed = 10, rate = 1.25, dt = 0.01;
  Random random{3};
  Boid boid{Vec3{0}, {1, 0, 0}, speed};
  double diameter = 0, bank = 0;
  for (int i = 0; i < 500; ++i) {
    const Vec3 pull = 1e3 * level_frame(boid.heading)[2];
    const Boid next = advance(boid, pull, {speed, speed, rate}, dt, random);
    bank = bank_angle(next.heading, (velocity_of(next) - velocity_of(boid)) / dt, 9.81);
    boid = next;
    diameter = std::max(diameter, glm::length(boid.position));
  }
  EXPECT_NEAR(measured("turning radius", diameter / 2), speed / rate, 1e-3);
  EXPECT_NEAR(measured("bank in degrees", glm::degrees(bank)),
              glm::degrees(std::atan(speed * rate / 9.81)), 0.01);
}

TEST(BoidsMotion, ACourseIsForgottenAtOneRateWhateverTheStep) {
  Random random{4};
  for (const int steps : {10, 100}) {
    double kept = 0;
    for (int trial = 0; trial < 10'000; ++trial) {
      Boid boid;
      for (int i = 0; i < steps; ++i) {
        boid = advance(boid, Vec3{0}, {1, 1, 1, 0.5}, 2.0 / steps, random);
      }
      kept += boid.heading.x / 10'000;
    }
    EXPECT_NEAR(measured(fmt::format("heading kept in {} steps", steps), kept), std::exp(-0.5),
                0.015);
  }
}

TEST(BoidsMotion, APairSettlesWhereSeparationBalancesCohesion) {
  Random random{5};
  const Species species{{10}, {9, 2, 4}, {0, 20, 100}, 100};
  std::vector<Boid> pair{{Vec3{0}, {1, 0, 0}, 5}, {{1, 2, 3}, {0, 1, 0}, 4}};
  for (int i = 0; i < 1000; ++i) {
    pair = step_flock(pair, species, std::vector<Errand>(2), 0.02, random);
  }
  EXPECT_NEAR(measured("a pair's gap", glm::distance(pair[0].position, pair[1].position)), 1.5,
              1e-6);
}

/// The means of p and m over the last 50 s of 150, for 100 animals that start heading every way.
Vec2 order_of_trial(double width, std::uint64_t seed) {
  Random random{seed};
  std::vector<Boid> group(100);
  for (Boid& boid : group) boid = {emitters::in_ball(7, random), emitters::on_sphere(random), 3};
  const Zones zones{1, width, 14, glm::radians(270.0), glm::radians(40.0), 0.05};
  Vec2 mean{0};
  for (int i = 0; i < 1500; ++i) {
    group = zone_step(group, zones, 0.1, random);
    if (i >= 1000) mean += Vec2{polarisation(group), rotation(group)} / 500.0;
  }
  return mean;
}

/// The mean of ten trials. It prints how many of them are of the `kind`.
Vec2 order_at(double width, bool (*kind)(Vec2)) {
  std::array<Vec2, 10> trials;
  parallel_for(trials.size(), [&](std::size_t i) { trials[i] = order_of_trial(width, i + 1); });
  Vec2 mean{0};
  for (const Vec2& trial : trials) mean += trial / 10.0;
  measured(fmt::format("p at {} m", width), mean.x);
  measured(fmt::format("m at {} m", width), mean.y);
  measured("trials of that kind", std::count_if(trials.begin(), trials.end(), kind));
  return mean;
}

TEST(FullBoidsZones, SwarmWithNoOrientationZone) {
  const auto swarm = [](Vec2 order) { return order.x < 0.35 && order.y < 0.35; };
  EXPECT_TRUE(swarm(order_at(0, swarm)));
}

TEST(FullBoidsZones, MillWithANarrowOne) {
  const auto mill = [](Vec2 order) { return order.x < 0.35 && order.y > 0.65; };
  for (const double width : {2.0, 2.5, 3.0}) EXPECT_TRUE(mill(order_at(width, mill))) << width;
}

TEST(FullBoidsZones, TravelInParallelWithAWideOne) {
  const auto parallel = [](Vec2 order) { return order.x > 0.65 && order.y < 0.35; };
  for (const double width : {5.0, 6.0, 10.0}) {
    EXPECT_TRUE(parallel(order_at(width, parallel))) << width;
  }
}

TEST(FullBoidsScenes, LookingAheadKeepsGullsOutOfBalloons) {
  const auto inside = [](const std::string& setting) {
    return measured(
        "bird-seconds inside, " + setting,
        last_probes({"boids/obstacles", "--time", "30", "--set", setting}).at("time_inside"));
  };
  EXPECT_LT(inside("horizon=1.2"), 0.01 * inside("horizon=0"));
}

TEST(FullBoidsScenes, ForesightKeepsFishFromTheShark) {
  const auto exposure = [](const std::string& setting) {
    return measured("fish-seconds at risk, " + setting,
                    last_probes({"boids/school", "--time", "30", "--set", setting}).at("exposure"));
  };
  const double without_foresight = exposure("horizon=0");
  EXPECT_LT(exposure("horizon=0.8"), 0.5 * without_foresight);
  EXPECT_LT(without_foresight, exposure("fear=0"));
}

}  // namespace
}  // namespace plab::boids
