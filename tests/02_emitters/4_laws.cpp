#include "measures.hpp"

namespace plab::emitters {
namespace {

Samples samples_of(const Distribution& distribution) {
  return many([&] { return sample(distribution, generator()); });
}

TEST(Gaussian, IsABellCurve) {
  given("mean 10, deviation 3");
  EXPECT_THAT(
      many([] { return gaussian(10, 3, generator()); }),
      HasDistribution("a value", "", gaussian_cdf(10, 3))
          .landmark(7)
          .crowding("That is not the bell curve.", "That is not the bell curve.")
          .mistake(gaussian_cdf(0, 3), "It is centred on 0. Add the mean.")
          .mistake(gaussian_cdf(10, 1), "Its deviation is 1. Multiply by the one that is given.")
          .mistake(gaussian_cdf(10, 3 / std::sqrt(2)),
                   "It is too narrow by √2: r² is −2 ln(1 − ρ).")
          .mistake(gaussian_cdf(10, std::sqrt(3)),
                   "It is too narrow: 3 is the deviation, and not "
                   "the variance.")
          .mistake(gaussian_cdf(10, 9),
                   "It is too wide: multiply by the deviation, not its square.")
          .otherwise("Has the radius its square root? Have it and the angle a draw each?"));
  for (const int nth : {1, 2}) {
    given("mean 10, deviation 3, and a generator whose draw number {} is exactly 0", nth);
    Random random = with_zero_at(nth);
    EXPECT_THAT(std::isfinite(gaussian(10, 3, random)),
                IsTrue("a number", "infinity or NaN", "ρ may be 0, which has no logarithm."));
  }
  given("mean -1.5, deviation 0.4");
  const Samples narrow = many([] { return gaussian(-1.5, 0.4, generator()); }, 200'000);
  EXPECT_THAT(Samples(narrow.begin(), narrow.begin() + usual_sample_count),
              HasDistribution("a value", "", gaussian_cdf(-1.5, 0.4)));
  std::vector<double> sides(3);
  for (const double value : narrow) ++sides[value < -2.5 ? 0 : value > -0.5 ? 2 : 1];
  const double tail = gaussian_cdf(-1.5, 0.4)(-2.5);
  EXPECT_THAT(sides,
              HasShares({{"below -2.5", tail}, {"in between", 1 - 2 * tail}, {"above -0.5", tail}},
                        "The tails must be right too. Adding up some uniform draws gives only "
                        "roughly a bell shape."));
  expect_repeatable([](Random& random) { return gaussian(-1.5, 0.4, random); });
  given("mean -1.5, deviation 0");
  EXPECT_THAT(gaussian(-1.5, 0, generator()), IsQuantity("value", "", -1.5));
}

TEST(Sample, KnowsTheSimpleLaws) {
  given("constant, mean 5, spread 2");
  EXPECT_THAT(sample({5, 2, Law::constant}, generator()), IsQuantity("value", "", 5));
  given("uniform, mean 5, spread 2");
  EXPECT_THAT(
      samples_of({5, 2, Law::uniform}),
      HasDistribution("a value", "", uniform_cdf(3, 7))
          .between(3, 7, "It goes from mean − spread to mean + spread.")
          .landmark(4)
          .mistake(uniform_cdf(5, 7), "You only add to the mean. Go as far below it.")
          .mistake(uniform_cdf(4, 6), "The spread is to each side, and not the whole width."));
  given("gaussian, mean 5, spread 2");
  EXPECT_THAT(samples_of({5, 2, Law::gaussian}),
              HasDistribution("a value", "", gaussian_cdf(5, 2))
                  .otherwise("Call gaussian(). Does each `case` end with a return?"));
  given("exponential, mean 5");
  EXPECT_THAT(samples_of({5, 2, Law::exponential}),
              HasDistribution("a value", "", exponential_cdf(5))
                  .landmark(5)
                  .mistake(exponential_cdf(0.2), "waiting_time takes a rate, which is 1 / mean."));
  for (const auto& [name, law, cdf] :
       {std::tuple{"uniform", Law::uniform, uniform_cdf(0.45, 0.95)},
        std::tuple{"gaussian", Law::gaussian, gaussian_cdf(0.7, 0.25)},
        std::tuple{"exponential", Law::exponential, exponential_cdf(0.7)}}) {
    given("{}, mean 0.7, spread 0.25", name);
    const Distribution small{0.7, 0.25, law};
    EXPECT_THAT(samples_of(small), HasDistribution("a value", "", cdf));
    expect_repeatable([&](Random& random) { return sample(small, random); });
  }
  given("uniform, mean -0.7, spread 0");
  EXPECT_THAT(sample({-0.7}, generator()), IsQuantity("value", "", -0.7));
}

TEST(Sample, KnowsTheLogNormalLaw) {
  given("log-normal, mean 2, spread 1.5");
  const auto law = [](double mu, double sigma) -> Cdf {
    return [bell = gaussian_cdf(mu, sigma)](double x) { return x > 0 ? bell(std::log(x)) : 0; };
  };
  const double variance = 2 * std::log(1.25);
  EXPECT_THAT(
      samples_of({2, 1.5, Law::log_normal}),
      HasDistribution("a value", "", law(std::log(1.6), std::sqrt(variance)))
          .between(0, endless, "It is the exponential of a Gaussian number, so it is positive.")
          .landmark(2)
          .mistake(law(2, 1.5), "The mean and spread are the number's own. Work out μ and σ.")
          .mistake(
              law(std::log(2), std::sqrt(variance)),
              "Your median is 2, and the long tail pulls the mean above it. μ lacks its −σ²/2.")
          .mistake(law(std::log(1.6), variance), "gaussian() takes σ, and not σ²."));
  given("log-normal, mean 0.6, spread 0.25");
  const Distribution small{0.6, 0.25, Law::log_normal};
  EXPECT_THAT(samples_of(small), HasDistribution("a value", "", law(-0.590868, 0.400107)));
  expect_repeatable([&](Random& random) { return sample(small, random); });
}

TEST(Sample, DrawsAgainOutsideTheLimits) {
  given("uniform, mean 5, spread 5, limits 2 and 6");
  const Samples values = samples_of({5, 5, Law::uniform, 2, 6});
  const auto on_limit = [](double value) { return value == 2 || value == 6; };
  EXPECT_THAT(std::count_if(values.begin(), values.end(), on_limit) < 10,
              IsTrue("values spread between the limits", "a heap exactly on a limit",
                     "Do not clamp a value. Throw it away, and draw another."));
  EXPECT_THAT(values, HasDistribution("a value", "", uniform_cdf(2, 6))
                          .between(2, 6,
                                   "Test both limits, and keep drawing until a value is "
                                   "inside: the second try may fail too."));
  for (const auto& [name, law] :
       {std::pair{"gaussian", Law::gaussian}, std::pair{"exponential", Law::exponential},
        std::pair{"log-normal", Law::log_normal}}) {
    given("{}, mean 0.7, spread 0.25, limits 0.55 and 0.8", name);
    const Distribution limited{0.7, 0.25, law, 0.55, 0.8};
    for (int i = 0; i < 100; ++i) {
      EXPECT_THAT(sample(limited, generator()),
                  IsBetween("a value", "", 0.55, 0.8, "Every law must stay within the limits."));
    }
    expect_repeatable([&](Random& random) { return sample(limited, random); });
  }
  given("constant, mean 2.5, limits 2.5 and 2.5. A value on a limit counts as inside");
  EXPECT_THAT(sample({2.5, 0.5, Law::constant, 2.5, 2.5}, generator()),
              IsQuantity("value", "", 2.5));
}

}  // namespace
}  // namespace plab::emitters
