#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "support/text.hpp"
#include "viewer/plot_scale.hpp"
#include "viewer/widgets.hpp"

namespace plab {
namespace {

std::string labels(const std::vector<Tick>& ticks) {
  Strings texts;
  for (const Tick& tick : ticks) {
    texts.push_back(tick.text + (tick.exponent.empty() ? "" : "^") + tick.exponent);
  }
  return join(texts, " ");
}

TEST(Ticks, AreRoundNumbers) {
  EXPECT_EQ(labels(linear_ticks(0, 10, 6)), "0 2 4 6 8 10");
  EXPECT_EQ(labels(linear_ticks(-0.31, 0.3, 4)), "−0.2 0 0.2");
  EXPECT_EQ(labels(linear_ticks(0.9994, 1.0006, 3)), "0.9995 1.0000 1.0005");
  EXPECT_EQ(labels(linear_ticks(0, 3e-7, 4)), "0 1×10^−7 2×10^−7 3×10^−7");
}

TEST(Ticks, OfALogAxisAreThinnedOutOrFilledIn) {
  EXPECT_EQ(labels(logarithmic_ticks(1e-3, 1, 6)), "10^−3 10^−2 10^−1 10^0");
  EXPECT_EQ(labels(logarithmic_ticks(1e-13, 2, 4)), "10^−12 10^−8 10^−4 10^0");
  EXPECT_EQ(labels(logarithmic_ticks(0.4, 6, 6)), "0.5 1 2 5");
}

TEST(Ticks, AreFewDistinctAndInRangeAtAnyScale) {
  Random random{1};
  for (int trial = 0; trial < 2000; ++trial) {
    const bool logarithmic = trial % 2 == 0;
    const double low = std::pow(10, random.uniform(-200, 200));
    const double high = low * (1 + std::pow(10, random.uniform(-8, 12)));
    const int most = 2 + trial % 7;
    const auto ticks =
        logarithmic ? logarithmic_ticks(low, high, most) : linear_ticks(low, high, most);
    SCOPED_TRACE(labels(ticks));
    ASSERT_GE(ticks.size(), 2U);
    ASSERT_LE(std::ssize(ticks), most);
    ASSERT_GE(ticks.front().value, low * (1 - 1e-8));
    ASSERT_LE(ticks.back().value, high * (1 + 1e-8));
    const Strings texts = split(labels(ticks), ' ');
    ASSERT_EQ(std::set(texts.begin(), texts.end()).size(), ticks.size());
  }
}

Plot plot_of(std::vector<Vec2> points) {
  return {"", {}, {}, {{"", {}, std::move(points)}}};
}

Box plot_area() {
  return {{10, 10}, {310, 110}};
}

TEST(PlotScale, LeavesGapsOutOfTheFit) {
  Plot plot = plot_of({{0, 1}, {1, NAN}, {1e9, -5}, {2, 100}});
  plot.y.logarithmic = true;
  const PlotScale scale{plot, plot_area()};
  EXPECT_FALSE(scale.pixel({1, NAN}));
  EXPECT_FALSE(scale.pixel({1e9, -5}));
  EXPECT_LT(glm::distance(scale.pixel({1, 10}).value(), Vec2{plot_area().centre()}), 1e-6);
}

TEST(PlotScale, HoldsLevelAndExplodingValues) {
  for (const double y : {0.0, 1e-320, 3.0, -1e308}) {
    for (const Vec2& other : {Vec2{0, y}, Vec2{1, -y}}) {
      const PlotScale scale{plot_of({{0, y}, other}), plot_area()};
      EXPECT_TRUE(plot_area().holds(scale.pixel(other).value())) << y;
      EXPECT_GE(scale.ticks(1, 5).size(), 2U) << y;
    }
  }
}

TEST(PlotScale, CanKeepCirclesRound) {
  Plot plot = plot_of({{-1, -1}, {1, 1}});
  plot.equal_scales = true;
  const PlotScale scale{plot, plot_area()};
  const Vec2 diagonal = scale.pixel({1, 1}).value() - scale.pixel({0, 0}).value();
  EXPECT_NEAR(diagonal.x, -diagonal.y, 1e-9);
}

TEST(PlotScale, SegmentsAreCutAtTheEdge) {
  const auto part = clip_segment({0, 50}, {1e6, 50}, plot_area()).value();
  EXPECT_NEAR(part.first.x, 10, 1e-6);
  EXPECT_NEAR(part.second.x, 310, 1e-6);
  EXPECT_FALSE(clip_segment({0, 15}, {15, 0}, plot_area()));
}

TEST(Slider, GivesShortValuesWithinItsRange) {
  Parameter parameter;
  parameter.number = {.key = "h", .low = 1e-5, .high = 1, .logarithmic = true};
  EXPECT_EQ(slider_value(parameter, -1), 1e-5);
  EXPECT_EQ(slider_value(parameter, 0.5), 0.00316);
  EXPECT_EQ(slider_value(parameter, 2), 1);
  parameter.kind = Parameter::Kind::integer;
  parameter.number = {.key = "n", .low = 1, .high = 10};
  EXPECT_EQ(slider_value(parameter, 0.3), 4);
}

}  // namespace
}  // namespace plab
