#include "throws.hpp"

namespace plab::bouncing {
namespace {

TEST(ImpactShadow, IsBlackAndSharpOnTheFloorAndSpreadsAboveIt) {
  for (int i = 0; i < trials; ++i) {
    const double radius = any_number(0.05, 0.5);
    const double spread = any_number(0.05, 1);
    const Vec3 foot{any_number(-5, 5), 0, any_number(-5, 5)};
    for (const double gap : {0.0, -radius / 2, any_number(0.1, 9)}) {
      const Vec3 centre = foot + Vec3{0, radius + gap, 0};
      given("centre {} m, radius {} m, spread {}", centre, radius, spread);
      const Shadow shadow = impact_shadow(centre, radius, spread);
      EXPECT_THAT(shadow.centre, IsPosition(foot));
      EXPECT_THAT(shadow.radius,
                  IsQuantity("shadow's radius", "m", radius + (gap > 0 ? spread * gap : 0)));
      if (gap > 0) continue;
      EXPECT_THAT(shadow.darkness, IsQuantity("darkness", "", 1));
    }
  }
}

}  // namespace
}  // namespace plab::bouncing
