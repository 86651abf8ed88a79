#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(WindForce, TurnsWithTheTriangle) {
  for (int i = 0; i < trials; ++i) {
    const Vec3 n = any_direction();
    const Vec3 u = glm::normalize(glm::cross(n, any_direction()));
    const Vec3 drift = any_vector(3);
    const Particle a{any_vector(2), drift};
    const Particle b{a.position + 0.02 * u, drift};
    const Particle c{a.position + 0.01 * (u + glm::cross(n, u)), drift};
    const Wind wind{drift + 4.0 * n - 3.0 * u, 2, 1};
    given("a triangle of 1 cm² with the normal {}, moving at {} m/s,{}wind {} m/s, density 2 kg/m³",
          n, drift, next_line, wind.velocity);
    EXPECT_THAT(wind_force(wind, a, b, c), IsForce(2e-3 * n));
  }
}

TEST(WindForces, LeaveOutParticlesInNoFace) {
  given("four particles, and the one face (3, 1, 2)");
  const State state = at_rest({{9, 9, 9}, {2, 0, 0}, {0, 2, 0}, {2, 2, 0}});
  const std::vector<Face> faces{{3, 1, 2}};
  const std::vector<Vec3> forces = wind_forces({{0, 0, 3}, 2, 1}, faces, state);
  ASSERT_THAT(forces.size(), IsCount("forces", 4));
  EXPECT_THAT(forces[0], IsForce(Vec3{0}));
  EXPECT_THAT(forces[3], IsForce({0, 0, 6}));
}

}  // namespace
}  // namespace plab::cloth
