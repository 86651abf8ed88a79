#include "check/sampling.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "core/random.hpp"

namespace plab::check {
namespace {

template <class Matcher>
std::string complaint(const Matcher& matcher, const Samples& got) {
  std::ostringstream out;
  return matcher.MatchAndExplain(got, &out) ? "" : out.str();
}

TEST(Statistics, TailsMatchThePrintedTables) {
  EXPECT_NEAR(chi_square_tail(3.841, 1), 0.05, 2e-5);
  EXPECT_NEAR(chi_square_tail(21.666, 9), 0.01, 1e-5);
  EXPECT_NEAR(chi_square_tail(149.449, 100), 0.001, 1e-6);
  EXPECT_NEAR(chi_square_tail(2 * std::log(1e9), 2), 1e-9, 1e-20);
  EXPECT_NEAR(kolmogorov_tail(0.8276), 0.5, 1e-4);
  EXPECT_NEAR(kolmogorov_tail(1.3581), 0.05, 1e-5);
  EXPECT_NEAR(kolmogorov_tail(1.9495), 0.001, 1e-6);
}

TEST(Statistics, MatchSumsWorkedByHand) {
  EXPECT_DOUBLE_EQ(chi_square({60, 40, 0}, {0.5, 0.5, 0}), 4);
  EXPECT_TRUE(std::isinf(chi_square({60, 40, 1}, {0.5, 0.5, 0})));
  EXPECT_NEAR(greatest_gap({0.1, 0.2, 0.3, 0.9}, uniform_cdf(0, 1)).size(), 0.45, 1e-12);
  EXPECT_NEAR(greatest_gap({0.7, 0.8}, uniform_cdf(0, 1)).size(), 0.7, 1e-12);
}

TEST(Statistics, ChiSquareKeepsItsLevelWithTheFewestCountsAllowed) {
  // The exact chance of a false alarm, summed over every outcome of a rare event.
  constexpr int n = 40'000;
  constexpr double p = HasShares::least_expected / n;
  double chance = 0;
  for (int k = 0; k <= n; ++k) {
    if (chi_square_tail(chi_square({1.0 * k, 1.0 * n - k}, {p, 1 - p}), 1) >= false_alarm) continue;
    chance += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                       k * std::log(p) + (n - k) * std::log1p(-p));
  }
  EXPECT_GT(chance, false_alarm / 5);
  EXPECT_LT(chance, 5 * false_alarm);
}

TEST(Sampling, SaysHowADistributionIsMisshapen) {
  Random random{1};
  const auto is_disc = HasDistribution("a radius", "m", power_cdf(1, 2))
                           .between(0, 1, "Outside.")
                           .landmark(0.5)
                           .crowding("Centre.", "Rim.")
                           .mistake(power_cdf(1, 1), "No root.");
  Samples right = many([&] { return std::sqrt(random.uniform()); });
  EXPECT_EQ(complaint(is_disc, right), "");
  EXPECT_THAT(complaint(is_disc, many([&] { return random.uniform(); })),
              testing::AllOf(testing::HasSubstr("25% with a radius under 0.5 m"),
                             testing::EndsWith("Centre.\nLikely cause: No root.")));
  EXPECT_THAT(complaint(is_disc, many([&] { return std::cbrt(random.uniform()); })),
              testing::EndsWith("Rim."));
  EXPECT_THAT(complaint(is_disc, {0.5, 0.5}), testing::HasSubstr("0.5 m every time"));
  EXPECT_THAT(complaint(is_disc, {}), testing::HasSubstr("none at all"));
  right[7] = 1.01;
  EXPECT_THAT(complaint(is_disc, right), testing::EndsWith("Outside."));
  right[7] = std::nan("");
  EXPECT_THAT(complaint(is_disc, right), testing::HasSubstr("NaN"));
}

TEST(Sampling, JudgesCountsAndIndependence) {
  const HasShares is_fair{{{"heads", 0.5}, {"tails", 0.5}}, "Bent."};
  EXPECT_EQ(complaint(is_fair, {5100, 4900}), "");
  EXPECT_THAT(complaint(is_fair, {6000, 4000}),
              testing::EndsWith("60% heads, 40% tails\nGeneral advice: Bent."));
  EXPECT_THAT(complaint(is_fair, {5, 5}), testing::HasSubstr("too few"));
  Random random{1};
  const Samples first = many([&] { return random.uniform(); });
  const IsIndependentOf is_free{first, "x", "y", "Tied."};
  EXPECT_EQ(complaint(is_free, many([&] { return random.uniform(); })), "");
  EXPECT_THAT(complaint(is_free, first), testing::EndsWith("100%\nGeneral advice: Tied."));
}

}  // namespace
}  // namespace plab::check
