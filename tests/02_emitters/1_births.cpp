#include "measures.hpp"

namespace plab::emitters {
namespace {

TEST(SteadyBirths, TurnWhatIsOwedIntoParticles) {
  given("owed 0.5, 10 births a second, dt 0.22 s");
  double owed = 0.5;
  const std::vector<double> ages = steady_births(owed, 10, 0.22);
  ASSERT_THAT(ages.size(),
              IsCount("births", 2, "0.5 + 10 × 0.22 is 2.7, of which the whole part is born.")
                  .mistake(1, "A step may hold several births. Use a loop, and not an `if`.")
                  .mistake(3, "Only whole particles are born: round down, and not up."));
  EXPECT_THAT(owed, IsQuantity("part still owed", "", 0.7)
                        .mistake(0, "Keep the fraction for the next step, or it is never born.")
                        .mistake(0.5, "`owed` is a reference: change it, and not a copy."));
  EXPECT_THAT(
      ages[0],
      IsQuantity("age of the first", "s", 0.17)
          .mistake(0.05, "That is the time of its birth. Its age is the rest of the step.")
          .mistake(0.07, "The oldest comes first.")
          .mistake(0, "It was born within the step. With ages of 0, particles leave in clumps.")
          .mistake(1.7, "That is in particles. Divide by the rate to get seconds."));
  EXPECT_THAT(ages[1], IsQuantity("age of the second", "s", 0.07));
  for (const auto& [rate, dt] : {std::pair{0.0, 0.3}, std::pair{6.5, 0.0}}) {
    given("owed 0.35, {} births a second, dt {} s", rate, dt);
    owed = 0.35;
    EXPECT_THAT(steady_births(owed, rate, dt).size(),
                IsCount("births", 0, "With a rate or a step of 0, nothing is born."));
    EXPECT_THAT(owed, IsQuantity("part still owed", "", 0.35));
  }
}

TEST(SteadyBirths, DoNotDependOnTheStep) {
  for (const int steps : {2000, 600, 7}) {
    given("7.25 births a second for 10 s, in {} steps", steps);
    std::vector<double> times;
    double owed = 0;
    for (int step = 1; step <= steps; ++step) {
      for (const double age : steady_births(owed, 7.25, 10.0 / steps)) {
        times.push_back(10.0 * step / steps - age);
      }
    }
    ASSERT_THAT(times.size(), IsCount("births", 72, "Carry the fraction from step to step."));
    for (std::size_t i = 0; i < times.size(); ++i) {
      EXPECT_THAT(times[i], IsQuantity("time of a birth", "s", (i + 1) / 7.25));
    }
  }
}

TEST(WaitingTime, IsExponential) {
  given("4 events a second");
  EXPECT_THAT(
      many([] { return waiting_time(4, generator()); }),
      HasDistribution("a wait", "s", exponential_cdf(0.25))
          .between(0, endless, "The logarithm of a number below 1 is negative. Mind the sign.")
          .landmark(0.25)
          .crowding("Your waits are too short.", "Your waits are too long.")
          .mistake(exponential_cdf(4), "A higher rate means shorter waits: divide by the rate.")
          .mistake(exponential_cdf(0.25 / std::log(10)), "Use the natural logarithm, std::log.")
          .mistake(uniform_cdf(0, 0.5), "The mean is right, but the waits are not uniform.")
          .otherwise("Solve 1 − exp(−rate·t) = ρ for t."));
  for (const int nth : {1, 2}) {
    given("4 events a second, and a generator whose draw number {} is exactly 0", nth);
    Random random = with_zero_at(nth);
    EXPECT_THAT(std::isfinite(waiting_time(4, random)),
                IsTrue("a finite wait", "infinity or NaN",
                       "ρ may be 0, which has no logarithm. 1 − ρ is just as even, and never 0."));
  }
  given("0.4 events a second");
  EXPECT_THAT(many([] { return waiting_time(0.4, generator()); }),
              HasDistribution("a wait", "s", exponential_cdf(2.5)));
  expect_repeatable([](Random& random) { return waiting_time(0.4, random); });
}

TEST(RandomBirths, ComeInPoissonNumbers) {
  given("20 births a second, dt 0.1 s");
  std::vector<double> counts(6);
  for (const auto& ages : many([] { return random_births(20, 0.1, generator()); })) {
    ++counts[std::min<std::size_t>(ages.size(), 5)];
  }
  // The chance of k births is e⁻² 2ᵏ / k!.
  const double none = std::exp(-2);
  const std::vector<double> p{none, 2 * none, 2 * none, 4 * none / 3, 2 * none / 3, 1 - 7 * none};
  EXPECT_THAT(
      counts,
      HasShares(
          {{"with none", p[0]}, {"1", p[1]}, {"2", p[2]}, {"3", p[3]}, {"4", p[4]}, {"more", p[5]}},
          "Draw a new wait after each birth, and add it to the time until that passes dt.")
          .mistake({0, p[0], p[1], p[2], p[3], p[4] + p[5]},
                   "Each step has one birth too many. There is a wait before the first, too.")
          .mistake({p[0], 1 - p[0], 0, 0, 0, 0}, "A step may hold several births: use a loop."));
  for (const double rate : {0.6, 1.0}) {
    given("{} births a second, dt 1.5 s", rate);
    const auto is_empty = many([&] { return random_births(rate, 1.5, generator()).empty(); }, 5000);
    const auto empty = static_cast<double>(std::count(is_empty.begin(), is_empty.end(), true));
    const double share = std::exp(-1.5 * rate);
    EXPECT_THAT((std::vector{empty, 5000 - empty}),
                HasShares({{"with none", share}, {"with some", 1 - share}},
                          "A step has no births if its first wait is longer than dt."));
  }
  for (const auto& [rate, dt] : {std::pair{0.0, 2.5}, std::pair{6.5, 0.0}}) {
    given("{} births a second, dt {} s", rate, dt);
    EXPECT_THAT(random_births(rate, dt, generator()).size(),
                IsCount("births", 0, "With a rate or a step of 0, nothing is born."));
  }
}

TEST(RandomBirths, AreAgesWithTheOldestFirst) {
  given("20 births a second, dt 0.1 s");
  Samples all;
  for (const auto& ages : many([] { return random_births(20, 0.1, generator()); }, 20'000)) {
    EXPECT_THAT(std::is_sorted(ages.rbegin(), ages.rend()),
                IsTrue("ages that fall", "ages that rise",
                       "The oldest comes first. A birth at the time t has the age dt − t."));
    all.insert(all.end(), ages.begin(), ages.end());
  }
  EXPECT_THAT(all, HasDistribution("an age", "s", uniform_cdf(0, 0.1))
                       .between(0, 0.1, "A birth after the step's end is not of this step.")
                       .otherwise("No part of the step is likelier than another."));
  given("6.5 births a second, dt 0.7 s");
  expect_repeatable([](Random& random) { return random_births(6.5, 0.7, random); });
}

}  // namespace
}  // namespace plab::emitters
