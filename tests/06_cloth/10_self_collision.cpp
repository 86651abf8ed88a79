#include "samples.hpp"

#include <set>

namespace plab::cloth {
namespace {

TEST(ClosePairs, FindsAFoldButNotNeighbours) {
  given(
      "six particles 1 m apart on a thread, folded in half with a gap of 0.5 m;{}"
      "reach 1.05 m, exempt 1.5 m",
      next_line);
  const State flat = at_rest({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}, {5, 0, 0}});
  const State folded =
      at_rest({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0.5, 0}, {1, 0.5, 0}, {0, 0.5, 0}});
  std::set<Pair> seen;
  for (const auto& [a, b] : close_pairs(folded, flat, 1.05, 1.5)) {
    const std::string name = fmt::format("({}, {})", a, b);
    ASSERT_THAT(a < b && seen.insert({a, b}).second,
                IsTrue("each pair once", name, "Give each pair once, the smaller index first."));
    ASSERT_THAT(b > a + 1, IsTrue("no neighbours", name, "They are near in `flat`, so exempt."));
  }
  EXPECT_THAT((seen == std::set<Pair>{{0, 5}, {1, 4}}),
              IsTrue("(0, 5) and (1, 4)", fmt::format("{} pairs", seen.size()),
                     "Measure the reach in `state`, and the exemption in `flat`."));
}

/// Particles 0.2 m apart along y, with a thickness of 1 m.
State parted(Inertia a, Vec3 velocity, double friction, double gap = 0.2) {
  given(
      "a ({} kg{}) at rest at the origin, b (1 kg) at y = {} m with {} m/s,{}"
      "thickness 1 m, friction {}",
      a.mass, std::string{a.pinned ? ", pinned" : ""}, gap, velocity, next_line, friction);
  const std::vector<Pair> pairs{{0, 1}};
  return sized(
      keep_apart({{}, {{0, gap, 0}, velocity}}, std::vector<Inertia>{a, {1}}, pairs, {1, friction}),
      2);
}

TEST(KeepApart, PartsThemByTheirMasses) {
  const State state = parted({3}, Vec3{0}, 0);
  EXPECT_THAT(state[1].position, IsPosition({0, 0.8, 0})
                                     .mistake(Vec3{0, 0.4, 0}, "The lighter one moves more.")
                                     .mistake(Vec3{0, 0.6, 0}, "Share the move by 1/m."));
  EXPECT_THAT(state[0].position, IsPosition({0, -0.2, 0}));
  EXPECT_THAT(parted({3, true}, Vec3{0}, 0)[1].position,
              IsPosition({0, 1, 0}).because("Beside a pin, the free one makes the whole move."));
  EXPECT_THAT(parted({3}, Vec3{0}, 0, 1.5)[1].position,
              IsPosition({0, 1.5, 0}).because("They are far enough apart. Leave them alone."));
}

TEST(KeepApart, StopsTheirApproachAndKeepsMomentum) {
  const State state = parted({3}, {6, -4, 0}, 0.5);
  EXPECT_THAT(state[1].velocity - state[0].velocity,
              IsQuantity("relative velocity", "m/s", Vec3{4, 0, 0})
                  .mistake(Vec3{6, 0, 0}, "Hand the friction to bounce().")
                  .otherwise("Bounce v_b − vₐ off the normal from a to b, with no restitution."));
  EXPECT_THAT(3.0 * state[0].velocity + state[1].velocity,
              IsQuantity("momentum", "kg·m/s", Vec3{6, -4, 0}).because("Share the change by 1/m."));
  EXPECT_THAT(
      parted({3}, {6, -4, 0}, 0.5, 1)[1].velocity,
      IsVelocity({6, -4, 0})
          .because("They are exactly the thickness apart, and not nearer. Leave them alone."));
}

TEST(KeepApart, IsTheSameInAnyDirectionAndOnAMovingTrain) {
  for (int i = 0; i < trials; ++i) {
    const View view;
    const Vec3 train = any_vector(5);
    const auto seen = [&](Vec3 place, Vec3 velocity) { return view.of({place, velocity + train}); };
    const State start{seen(Vec3{0}, Vec3{0}), seen({0, 0.2, 0}, {6, -4, 0})};
    const double mass = any_number(0.1, 2);
    given("a ({} kg) {},{}b ({} kg) {},{}thickness 1 m, friction 0.5", 3 * mass, describe(start[0]),
          next_line, mass, describe(start[1]), next_line);
    const std::vector<Pair> pairs{{0, 1}};
    const State state =
        sized(keep_apart(start, std::vector<Inertia>{{3 * mass}, {mass}}, pairs, {1, 0.5}), 2);
    const State due{seen({0, -0.2, 0}, {0.5, -1, 0}), seen({0, 0.8, 0}, {4.5, -1, 0})};
    for (int end = 0; end < 2; ++end) {
      EXPECT_THAT(state[end].position, IsPosition(due[end].position));
      EXPECT_THAT(
          state[end].velocity,
          IsVelocity(due[end].velocity).otherwise("Both ends move here. Only v_b − vₐ matters."));
    }
  }
}

}  // namespace
}  // namespace plab::cloth
