#include "groups.hpp"

namespace plab::characters {
namespace {

TEST(SkinWeights, TakeTheNearestAndFollowARigidMotion) {
  for (int i = 0; i < trials; ++i) {
    const Quat turn = any_orientation();
    const Vec3 shift = any_vector(3), vertex = 1.5 * any_direction();
    const Particles particles = moved_rigidly(any_particles(30), turn, shift);
    const std::size_t k = 1 + i % 6;
    given("30 particles, all turned by {} and shifted; k = {}, vertex {} m", describe(turn), k,
          vertex);
    std::vector<double> distances;
    for (const Particle& p : particles) distances.push_back(glm::distance(p.rest.position, vertex));
    std::vector<double> sorted = distances;
    std::sort(sorted.begin(), sorted.end());
    const auto raw = [&](double d) { return std::pow(std::max(sorted[k] - d, 0.0), 2); };
    double sum = 0;
    for (const double d : distances) sum += raw(d);
    const std::vector<Weight> weights = skin_weights(particles, vertex, k);
    EXPECT_THAT(weights.size(), IsCount("weights", k));
    for (const Weight& w : weights)
      EXPECT_THAT(w.weight, IsQuantity("weight", "", raw(distances.at(w.particle)) / sum));
    EXPECT_THAT(skinned(particles, weights, vertex), IsPosition(turn * vertex + shift));
  }
}

TEST(SkinWeights, AreEqualAmongParticlesEquallyNear) {
  const Particles particles{ball({2, 0, 0}, {}), ball({0, 2, 0}, {}), ball({0, 0, -2}, {})};
  given("three particles, each 2 m from the vertex, and k = 2");
  const std::vector<Weight> weights = skin_weights(particles, Vec3{0}, 2);
  EXPECT_THAT(weights.size(), IsCount("weights", 2));
  EXPECT_THAT(weights[0].particle != weights[1].particle,
              IsTrue("two particles", "one, twice", "Sort indices, and not distances alone."));
  for (const Weight& w : weights) EXPECT_THAT(w.weight, IsQuantity("weight", "", 0.5));
}

}  // namespace
}  // namespace plab::characters
