#include "bouncing.hpp"
#include "figures.hpp"

namespace plab::bouncing {
namespace {

TEST(Bouncing, TheClosedFormAgreesWithAMillionSmallSteps) {
  const State start{{0, 3, 0}, {1.5, 2, -0.5}};
  const Ball ball{0.2, 0.7, 0.9};
  constexpr double g = 9.81;
  constexpr int steps = 1'000'000;
  const double h = 0.95 * rest_time(start, ball, g) / steps;
  State stepped = start;
  double worst = 0;
  for (int n = 1; n <= steps; ++n) {
    stepped.position += h * (stepped.velocity - Vec3{0, g * h / 2, 0});
    stepped.velocity.y -= g * h;
    if (stepped.position.y < ball.radius && stepped.velocity.y < 0) {
      stepped.velocity *= Vec3{ball.slip, -ball.restitution, ball.slip};
    }
    if (n % 100 != 0) continue;
    const Vec3 exact = bouncing_state(start, ball, g, n * h).position;
    worst = std::max(worst, glm::distance(exact, stepped.position));
  }
  EXPECT_LT(measured("greatest distance (m)", worst), 1e-3);
}

TEST(Bouncing, ADroppedBallRestsAtTheTextbookTime) {
  for (const double e : {0.0, 0.5, 0.9, 0.999}) {
    const double textbook = std::sqrt(2 * 2 / 9.81) * (1 + e) / (1 - e);
    EXPECT_NEAR(rest_time({{0, 2.1, 0}, Vec3{0}}, {0.1, e, 1}, 9.81) / textbook, 1, 1e-12);
  }
}

}  // namespace
}  // namespace plab::bouncing
