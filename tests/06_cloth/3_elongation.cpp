#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(RandomOrder, MakesEveryOrderAsLikely) {
  given("count 3, 27,000 times");
  std::map<std::vector<std::size_t>, int> seen;
  const std::vector<std::size_t> all{0, 1, 2};
  for (int i = 0; i < 27000; ++i) {
    const std::vector<std::size_t> order = random_order(3, generator());
    ASSERT_THAT(
        std::is_permutation(order.begin(), order.end(), all.begin(), all.end()),
        IsTrue("0, 1 and 2, once each", "another list", "Fill the list, and then only swap."));
    ++seen[order];
  }
  ASSERT_THAT(
      seen.size(),
      IsCount("orders", 6).because("Some orders never come. A number may be swapped with itself."));
  for (const auto& [order, times] : seen) {
    // Six and a half standard deviations either way.
    EXPECT_THAT(times, IsBetween("count of one order", "", 4100, 4900,
                                 "Some orders are likelier than others. Choose only among the "
                                 "places that are not yet filled."));
  }
}

/// A link of 2 m, whose ends are at x = 1 and x = `end`, with a limit of 50%.
State shortened(Inertia a, Inertia b, double end = 8) {
  const auto name = [](Inertia inertia) {
    return fmt::format("{} kg{}", inertia.mass, inertia.pinned ? " and pinned" : "");
  };
  given("rest length 2 m, limit 0.5, a ({}) at x = 1 m, b ({}) at x = {} m", name(a), name(b), end);
  State state{{{1, 0, 0}, {0, 1, 0}}, {{end, 0, 0}, {0, 2, 0}}};
  shorten({0, 1, {1, 2}}, 0.5, std::vector{a, b}, state);
  return sized(state, 2);
}

TEST(Shorten, MendsOnlyWhatIsTooLong) {
  const State state = shortened({1}, {1});
  EXPECT_THAT(state[1].position.x - state[0].position.x,
              IsLength(3)
                  .mistake(2, "Stop at the limit, (1 + limit) times the rest length.")
                  .mistake(1, "The longest length is (1 + limit) times the rest length.")
                  .mistake(11, "The ends moved apart. Both signs are wrong.")
                  .mistake(7,
                           "The length has not changed. The ends must move opposite ways, in "
                           "`state` itself."));
  EXPECT_THAT(state[0].position, IsPosition({3, 0, 0}).otherwise("Equal masses move equally."));
  EXPECT_THAT(state[0].velocity, IsVelocity({0, 1, 0}).because("Leave the velocities alone."));
  for (const double end : {3.5, 2.0, 1.0}) {
    EXPECT_THAT(shortened({1}, {1}, end)[1].position,
                IsPosition({end, 0, 0}).because("This link is short enough. Leave it alone."));
  }
}

TEST(Shorten, MovesTheLighterEndMoreAndAPinNever) {
  EXPECT_THAT(shortened({1}, {3})[0].position,
              IsPosition({4, 0, 0})
                  .mistake(Vec3{2, 0, 0}, "The lighter end moves more. Share by 1/m.")
                  .mistake(Vec3{3, 0, 0}, "The masses differ. Share the move by 1/m."));
  EXPECT_THAT(shortened({1, true}, {3})[0].position,
              IsPosition({1, 0, 0}).because("A pin does not move."));
  EXPECT_THAT(shortened({1, true}, {3})[1].position,
              IsPosition({4, 0, 0}).because("Beside a pin, the free end makes the whole move."));
  EXPECT_THAT(shortened({1}, {3, true})[0].position,
              IsPosition({5, 0, 0}).because("Beside a pin, the free end makes the whole move."));
  EXPECT_THAT(shortened({1, true}, {3, true})[1].position,
              IsPosition({8, 0, 0}).otherwise("Between two pins, nothing moves."));
}

/// The end of a chain of two links of 1 m from a pin, each stretched to 3 m.
double end_of_chain(int passes) {
  given("a pin at x = 0, equal masses at 3 and 6 m, two links of 1 m, limit 0, {} passes", passes);
  const State state = at_rest({{0, 0, 0}, {3, 0, 0}, {6, 0, 0}});
  const std::vector<Inertia> inertias{{1, true}, {1}, {1}};
  const std::vector<Link> links{{0, 1, {1, 1}}, {1, 2, {1, 1}}};
  return sized(limit_elongation(state, inertias, links, 0, passes, generator()), 3)[2].position.x;
}

TEST(LimitElongation, VisitsEveryLinkInARandomOrder) {
  int pin_first = 0;
  for (int i = 0; i < 400; ++i) {
    const double end = end_of_chain(1);
    ASSERT_THAT(end,
                IsQuantity("end of the chain", "m", end < 4.5 ? 4 : 5)
                    .because("One pass leaves it at 4 or at 5 m. Correct each link exactly once, "
                             "in the state that the others have left."));
    pin_first += end < 4.5 ? 1 : 0;
  }
  EXPECT_THAT(pin_first,
              IsBetween("a count", "", 130, 270,
                        "Of 400 calls, that many began at the pin. If random_order() passes, the "
                        "links come in a fixed order: draw a new one in each call."));
}

TEST(LimitElongation, GetsNearerWithEachPass) {
  EXPECT_THAT(end_of_chain(100),
              IsQuantity("end of the chain", "m", 2)
                  .within(1e-6)
                  .because("Make all the passes, each from where the last ended."));
}

TEST(WithCorrectedVelocities, AddsTheMoveOverTheStep) {
  given("stepped to (1, 5, 0) m with (2, -8, 0) m/s, corrected to (1, 6, 0) m, h = 0.25 s");
  const State state = sized(
      with_corrected_velocities({{{1, 5, 0}, {2, -8, 0}}}, {{{1, 6, 0}, {2, -8, 0}}}, 0.25), 1);
  EXPECT_THAT(state[0].velocity,
              IsVelocity({2, -4, 0})
                  .mistake(Vec3{0, 4, 0}, "That is only the change. Add it to the old velocity.")
                  .mistake(Vec3{2, -12, 0}, "The move is corrected − stepped.")
                  .mistake(Vec3{2, -7.75, 0}, "A velocity is a move divided by h."));
  EXPECT_THAT(state[0].position, IsPosition({1, 6, 0}).because("Keep the corrected places."));
}

}  // namespace
}  // namespace plab::cloth
