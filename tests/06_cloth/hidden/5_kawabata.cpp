#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(Curves, MayBeOneLineOrMany) {
  Curve curve{{0, 0}};
  for (int i = 0; i < trials; ++i) {
    const Vec2 from = curve.back();
    const Vec2 line{any_number(0.01, 2), any_number(-1, 5)};
    curve.push_back(from + line);
    for (const double share : {0.3, 2.5}) {
      const Vec2 point = from + share * line;
      given("a curve of {} points, at the strain {}", curve.size(), -point.x);
      EXPECT_THAT(curve_stress(curve, -point.x), IsQuantity("stress", "", -point.y));
      EXPECT_THAT(curve_slope(curve, -point.x), IsQuantity("slope", "", line.y / line.x));
    }
  }
}

TEST(StretchCurve, IsTheExponentialAtAnyLinearity) {
  for (const double a : {0.01, 1.0, 38.0}) {
    const double linearity = 2 * (1 / a - 1 / (std::exp(a) - 1));
    given("extension 2, tension 1 N/m, linearity {}, 20 pieces", linearity);
    const Curve curve = stretch_curve(2, 1, linearity, 20);
    ASSERT_THAT(curve.size(), IsCount("points", 21));
    EXPECT_THAT(curve[19].y,
                IsQuantity("tension", "N/m", std::expm1(0.95 * a) / std::expm1(a)).within(2e-5));
  }
  given("one piece");
  EXPECT_THAT(stretch_curve(2, 1, 0.5, 1).size(), IsCount("points", 2));
}

}  // namespace
}  // namespace plab::cloth
