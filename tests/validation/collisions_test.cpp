#include "core/random.hpp"
#include "figures.hpp"
#include "geometry/import.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/models.hpp"
#include "integration.hpp"

namespace plab::integration {
namespace {

/// How often the mesh winds round a point: the solid angles of all its triangles (van Oosterom and
/// Strackee 1983), over 4π. It shares no code with the collisions or the index. It jumps by 1 at
/// the surface and nowhere else, even if the mesh has holes.
double winding_number(const Mesh& mesh, Vec3 point) {
  double angle = 0;
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const Triangle corners = mesh.triangle(face);
    const Vec3 a = glm::normalize(corners.a - point);
    const Vec3 b = glm::normalize(corners.b - point);
    const Vec3 c = glm::normalize(corners.c - point);
    angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)),
                            1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
  }
  return angle / (4 * pi);
}

/// Fires particles at the corners and edges of the mesh's upper half, at 1 to 1000 m/s, lets them
/// fall for half a second, and checks that none has ended up inside.
void expect_no_shot_gets_in(const Mesh& model, int shots) {
  const auto mesh = std::make_shared<Mesh>(stood_on_ground(model, 3));
  const MeshIndex index{mesh};
  Random random{1};
  int bounced = 0;
  int inside = 0;
  for (int shot = 0; shot < shots;) {
    const Triangle aim = mesh->triangle(random.bits() % mesh->faces.size());
    if (aim.a.y < bounds(*mesh).high.y / 2) continue;
    const Vec3 target = shot++ % 2 == 0 ? aim.a : (aim.a + aim.b) / 2.0;
    const Vec3 from = random.uniform({-3, 3.1, -3}, {3, 4, 3});
    const double speed = std::pow(10, random.uniform(0, 3));
    const Surface surface{random.uniform(), random.uniform(0, 0.5)};
    bool hit_mesh = false;
    const Obstacles obstacles = [&](Vec3 start, Vec3 end) {
      // The floor is above any opening in the base.
      const auto floor = hit_plane({{0, 0.1, 0}, {0, 1, 0}}, start, end);
      const auto hit = hit_triangles(index.triangles_near(start, end), start, end);
      hit_mesh |= hit.has_value();
      return hit && (!floor || hit->share < floor->share) ? hit : floor;
    };
    // The first step is straight, so that it meets the very corner or edge.
    Particle particle = glide({from, speed * glm::normalize(target - from)},
                              1.01 * glm::distance(from, target) / speed, obstacles, surface);
    for (int frame = 0; frame < 30; ++frame) {
      particle.velocity.y -= 9.81 / 60;
      particle = glide(particle, 1.0 / 60, obstacles, surface);
    }
    bounced += hit_mesh ? 1 : 0;
    inside += std::abs(winding_number(*mesh, particle.position)) > 0.5 ? 1 : 0;
  }
  EXPECT_GT(measured("share that hit the mesh", 1.0 * bounced / shots), 0.9);
  EXPECT_EQ(measured("shots that got in", inside), 0);
  // The measure itself must tell the two sides of a face apart.
  const auto [a, b, c] = mesh->triangle(0);
  const Vec3 step = 1e-6 * glm::normalize(glm::cross(b - a, c - a));
  EXPECT_NEAR(winding_number(*mesh, (a + b + c) / 3.0 - step) -
                  winding_number(*mesh, (a + b + c) / 3.0 + step),
              1, 0.01);
}

class Bust : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(file)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no meshes/demosthenes.obj";
  }

  /// Pours particles over it in the scene.
  double passed_through(const Strings& options) const {
    Strings arguments{"integration/obstacle", "--set", "mesh=" + file.string()};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return last_probes(arguments).at("passed_through");
  }

  fs::path file = outside_file("meshes/demosthenes.obj");
};
using FullBust = Bust;

TEST(Collisions, NoShotGetsIntoTheKnot) {
  expect_no_shot_gets_in(knot_mesh(), 500);
}

TEST_F(Bust, LetsNoShotIn) {
  expect_no_shot_gets_in(import_mesh(file), 500);
}

TEST_F(Bust, LetsNoPouredParticleThrough) {
  EXPECT_EQ(passed_through({"--time", "6"}), 0);
}

TEST_F(FullBust, LetsNoneOfManyShotsIn) {
  expect_no_shot_gets_in(import_mesh(file), 20'000);
}

TEST_F(FullBust, LetsNoPouredParticleThroughOnAnySurface) {
  for (const std::string speed : {"1", "500"}) {
    for (const std::string restitution : {"0", "1"}) {
      for (const std::string friction : {"0", "2"}) {
        EXPECT_EQ(passed_through({"--time", "8", "--set", "speed=" + speed, "--set",
                                  "restitution=" + restitution, "--set", "friction=" + friction}),
                  0)
            << speed << " m/s, restitution " << restitution << ", friction " << friction;
      }
    }
  }
}

// Sliding along a crease brings a particle nearest to the surface. Without glide()'s lift, about
// one in 300 of these gets through.
TEST(Collisions, NoParticleLeaksFromASlipperyGutter) {
  Random random{1};
  int leaked = 0;
  for (int gutter = 0; gutter < 4000; ++gutter) {
    const Vec3 up{0, 1, 0};
    const Vec3 along = glm::normalize(random.uniform({1, -1, -1}, {1, -0.05, 1}));
    const Vec3 side = std::pow(10, random.uniform(-1, 1)) * glm::normalize(glm::cross(along, up));
    const std::vector<Triangle> walls{{-along, 200.0 * along, up + side - along},
                                      {-along, 200.0 * along, up - side - along}};
    const Obstacles obstacles = [&](Vec3 from, Vec3 to) { return hit_triangles(walls, from, to); };
    Particle particle{random.uniform({-0.01, 0.3, -0.01}, {0.01, 0.5, 0.01}), Vec3{0}};
    for (int frame = 0; frame < 240; ++frame) {
      particle.velocity.y -= 9.81 / 60;
      particle = glide(particle, 1.0 / 60, obstacles, {0, 0});
    }
    leaked += glm::dot(particle.position, glm::cross(side, along)) < 0 ? 1 : 0;
  }
  EXPECT_EQ(leaked, 0);
}

TEST(Collisions, AParticleSlidesDownASlopeAsCoulombSays) {
  constexpr double mu = 0.5;
  for (const double slope : {0.49, 0.51, 1.0}) {
    const Plane ramp{Vec3{0}, glm::normalize(Vec3{slope, 1, 0})};
    const Obstacles obstacles = [&](Vec3 from, Vec3 to) { return hit_plane(ramp, from, to); };
    Particle particle;
    for (int frame = 0; frame < 120; ++frame) {
      particle.velocity.y -= 9.81 / 60;
      particle = glide(particle, 1.0 / 60, obstacles, {0, mu});
    }
    const double expected = 2 * 9.81 * std::max(slope - mu, 0.0) / std::hypot(slope, 1);
    EXPECT_NEAR(glm::length(particle.velocity), expected, 1e-6) << "tan θ = " << slope;
  }
}

}  // namespace
}  // namespace plab::integration
