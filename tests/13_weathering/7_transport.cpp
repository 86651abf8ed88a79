#include "yards.hpp"

namespace plab::weathering {
namespace {

/// At this rate, a rule takes half in a duration of 1.
constexpr double halving = std::numbers::ln2;

TEST(Pace, GrowsWithWhatItNeedsAndFallsWithWhatHoldsItBack) {
  Contact contact;
  contact.ton[humidity] = 3;
  contact.surface[humidity] = 7;
  contact.surface[dirt] = 5;
  contact.surface[heat] = halving;
  Rule rule{{metal}, Slot{rust}, 2, {on_ton(humidity), {dirt}}};
  given(
      "metal -> rust at 2 with ton.humidity dirt, where the γ-ton has 3 of humidity,{}and the "
      "surface 7 of humidity and 5 of dirt",
      next_line);
  EXPECT_THAT(pace(rule, contact),
              IsQuantity("pace", "", 30)
                  .mistake(70.0, "That is the surface's humidity. Use amount_in().")
                  .mistake(10.0, "Multiply the amounts, and do not add them.")
                  .mistake(16.0, "Multiply the amounts, and do not add them."));
  rule.without = {{heat}};
  given("the same, with \"without heat\" added to the rule; the surface has ln 2 of heat");
  EXPECT_THAT(pace(rule, contact),
              IsQuantity("pace", "", 15)
                  .mistake(60.0, "What holds it back has a minus sign in the exponent."));
}

TEST(Transported, MovesAShareAndLosesNothing) {
  Contact contact;
  contact.ton[dirt] = 8;
  contact.surface[dirt] = 1;
  given("ton.dirt -> dirt at ln 2, for a duration of 2; the γ-ton has 8, and the surface 1");
  const Contact after =
      transported(contact, std::vector<Rule>{{on_ton(dirt), Slot{dirt}, halving}}, 2);
  EXPECT_THAT(
      after.ton[dirt],
      IsAmount("dirt on the γ-ton", 2)
          .mistake(8 - 16 * halving, "The share k·h can pass 1. Take the share 1 − exp(−k·h).")
          .mistake(0.0,
                   "Nothing is left. k·h cut off at 1 is still Euler's step: take the share 1 − "
                   "exp(−k·h).")
          .mistake(6.0, "exp(−k·h) is the share that stays.")
          .mistake(4.0, "The duration belongs in the exponent."));
  EXPECT_THAT(
      after.surface[dirt],
      IsAmount("dirt on the surface", 7).because("Add exactly what you took, to what is there."));
  given("dirt -> ton.dirt at ln 2, for a duration of 2; the γ-ton has 8, and the surface 1");
  EXPECT_THAT(transported(contact, std::vector<Rule>{{{dirt}, on_ton(dirt), halving}}, 2).ton[dirt],
              IsAmount("dirt on the γ-ton", 8.75)
                  .because("A rule takes the same share of any amount, from the surface too."));
}

TEST(Transported, TakesTheRulesInTurn) {
  Contact contact;
  contact.surface[metal] = 8;
  given("8 of metal; metal -> rust, and then rust -> away, each at ln 2 for a duration of 1");
  const Contact after = transported(
      contact, std::vector<Rule>{{{metal}, Slot{rust}, halving}, {{rust}, std::nullopt, halving}},
      1);
  EXPECT_THAT(after.surface[metal], IsAmount("metal", 4));
  EXPECT_THAT(after.surface[rust],
              IsAmount("rust", 2).because(
                  "The second rule acts on what the first has left, though it has no `to`."));
}

TEST(Deliver, DepositsOnTheWayAndLeavesTheRestWhereItSettles) {
  const std::vector<Rule> rules{{on_ton(dirt), Slot{dirt}, halving}};
  Amounts load{};
  load[dirt] = 8;
  for (const bool settles : {false, true}) {
    given(
        "8 of dirt, of which each hit leaves half, and stops at surfel 1, at none, and at surfel "
        "0,{}where it {}",
        next_line, settles ? "settles" : "flies off");
    std::vector<Surfel> surfels(2);
    const std::vector<Stop> path{{{}, 1, {}, Motion::flow},
                                 {{}, {}, {}, Motion::flow},
                                 {{}, 0, {}, settles ? Motion::settled : Motion::straight}};
    const Amounts left = deliver(load, path, rules, surfels);
    EXPECT_THAT(
        surfels[1].amounts[dirt],
        IsAmount("dirt on surfel 1", 4).mistake(0.0, "Change the surfel itself, and not a copy."));
    EXPECT_THAT(
        surfels[0].amounts[dirt],
        IsAmount("dirt on surfel 0", settles ? 4 : 2)
            .mistake(0.0, "Pass over a stop with no surfel, and go on.")
            .because(
                "Carry on what is left after each stop. Only a γ-ton that settles leaves it all."));
    EXPECT_THAT(
        left[dirt],
        IsAmount("dirt that is returned", settles ? 0 : 2)
            .because(
                "Return what it still has. What it has left on a surfel is no longer its own."));
  }
}

}  // namespace
}  // namespace plab::weathering
