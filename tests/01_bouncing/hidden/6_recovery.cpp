#include "throws.hpp"

namespace plab::bouncing {
namespace {

TEST(FitLaunch, IsExactFromTwoSamplesInEitherOrder) {
  for (int i = 0; i < trials; ++i) {
    const State truth{any_vector(5), any_vector(8)};
    const Vec3 gravity = any_vector(10);
    std::vector<Sample> samples;
    for (const double t : {any_number(0, 1), any_number(1.5, 4)}) {
      samples.push_back({t, free_fall_position(truth, gravity, t)});
    }
    if (i % 2 == 1) std::swap(samples[0], samples[1]);
    given("{} m at {} s and {} m at {} s; gravity {} m/s²", samples[0].position, samples[0].time,
          samples[1].position, samples[1].time, gravity);
    const State fitted = fit_launch(samples, gravity);
    EXPECT_THAT(fitted.velocity, IsVelocity(truth.velocity).within(1e-7));
    EXPECT_THAT(fitted.position, IsPosition(truth.position).within(1e-7));
  }
}

TEST(Recovery, FindsTheRestitutionOfAnyBall) {
  for (int i = 0; i < trials; ++i) {
    const Ball ball = any_throw().ball;
    std::vector<double> heights{ball.radius};
    double gap = any_number(1, 9);
    for (int hop = 0; hop < 2 + i % 5; ++hop, gap *= ball.restitution * ball.restitution) {
      for (const double share : {0.75, 1.0, 0.75, 0.0}) {
        heights.push_back(ball.radius + share * gap);
      }
    }
    given("samples at heights {} m, radius {} m", describe(heights), ball.radius);
    const std::vector<double> peaks = peak_heights(samples_at(heights));
    ASSERT_THAT(static_cast<double>(peaks.size()), IsQuantity("number of peaks", "", 2 + i % 5));
    EXPECT_THAT(restitution_from_peaks(peaks, ball.radius),
                IsQuantity("restitution", "", ball.restitution).within(1e-7));
  }
}

}  // namespace
}  // namespace plab::bouncing
