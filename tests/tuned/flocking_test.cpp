#include "checks.hpp"
#include "core/error.hpp"

namespace plab::tuned {
namespace {

std::vector<boids::Boid> tuned_flock(Starlings birds, int steps) {
  Flocking flocking;
  Random random{2};
  for (int n = 0; n < steps; ++n)
    flocking.step(birds.flock, birds.species, birds.errands, Starlings::dt, random);
  return birds.flock;
}

/// A float may judge otherwise of a boid at the very edge of another's sight.
void expect_as_the_reference(Starlings birds) {
  birds.species.limits.whim = 0;
  Random random{2};
  const auto due =
      boids::step_flock(birds.flock, birds.species, birds.errands, Starlings::dt, random);
  on_each_target([&] {
    const std::vector<boids::Boid> got = tuned_flock(birds, 1);
    std::size_t differing = 0;
    for (std::size_t i = 0; i < got.size(); ++i) {
      const double gap = glm::distance(velocity_of(got[i]), velocity_of(due[i])) +
                         glm::distance(got[i].position, due[i].position);
      differing += gap < 1e-3 ? 0 : 1;
    }
    EXPECT_LE(measured("boids that differ", differing), got.size() / 1000);
  });
}

TEST(TunedFlocking, StepsAsTheReferenceDoesWhateverTheSenses) {
  Starlings birds{3000};
  expect_as_the_reference(birds);
  for (const boids::Senses& senses :
       {boids::Senses{3, 1.5, SIZE_MAX}, {2, 2 * pi, 1}, {2, pi, 0}, {4.5, 2 * pi, 20}}) {
    birds.species.senses = senses;
    expect_as_the_reference(birds);
  }
}

TEST(TunedFlocking, DoesSoInACrushAndWithAStrayOrATwin) {
  Starlings birds{900};
  birds.flock[1] = birds.flock[2];
  birds.flock[0].position = {1e6, -1e6, 3};
  expect_as_the_reference(birds);
  for (const std::size_t most : {std::size_t{7}, SIZE_MAX}) {
    birds.species.senses = {40, 5, most};
    expect_as_the_reference(birds);
  }
  birds.species.senses.most = 300;
  EXPECT_THROW(tuned_flock(birds, 1), InputError);
  EXPECT_THAT(tuned_flock(Starlings{0}, 1), testing::IsEmpty());
}

TEST(TunedFlocking, WandersByTwoGaussians) {
  Starlings birds{20'000};
  birds.species.budget = 0;
  const double variance = std::pow(birds.species.limits.whim, 2) * Starlings::dt;
  for (boids::Boid& boid : birds.flock) boid.heading = {0, 0, 1};
  Vec2 mean{0}, squares{0}, fourths{0};
  for (const boids::Boid& boid : tuned_flock(birds, 1)) {
    const Vec2 g = Vec2{boid.heading} / std::sqrt(variance);
    mean += g / 2e4;
    squares += g * g / 2e4;
    fourths += g * g * g * g / 2e4;
  }
  EXPECT_LT(glm::length(mean), 0.03);
  EXPECT_LT(glm::length(squares - 1.0), 0.05);
  EXPECT_LT(glm::length(fourths - 3.0), 0.3);
}

TEST(TunedFlocking, GivesOneResultAndAllocatesNothing) {
  Starlings birds{9000};
  expect_one_result([&] { return coordinates(tuned_flock(birds, 4)); });
  Flocking flocking;
  Random random{2};
  expect_no_allocation(
      [&] { flocking.step(birds.flock, birds.species, birds.errands, Starlings::dt, random); });
}

}  // namespace
}  // namespace plab::tuned
