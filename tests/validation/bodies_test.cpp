#include "07_bodies/scenes/scene_model.hpp"
#include "07_bodies/scenes/simulation/colliding_body.hpp"
#include "07_bodies/scenes/simulation/soft_body.hpp"
#include "figures.hpp"

namespace plab::bodies {
namespace {

double norm(const Mat3& m) {
  return std::hypot(glm::length(m[0]), glm::length(m[1]), glm::length(m[2]));
}

/// A shape within 1 m of the origin, at a density of 1 kg/m³.
Lattice filled(const Inside& inside, int resolution) {
  const Grid grid = grid_around({Vec3{-1}, Vec3{1}}, resolution);
  return make_lattice(grid, solid_cells(grid, inside, {}), 1);
}

double inertia_error(const Inside& inside, const Mat3& exact, int resolution) {
  return norm(frozen_at_rest(filled(inside, resolution)).inertia - exact) / norm(exact);
}

const Vec3 box_sides{1.5, 1, 0.5};

TEST(BodiesInertia, ABoxAlongTheGridIsOffByItsLumpedCornersAlone) {
  const Inside box = [](Vec3 p) { return rounded_box(p, box_sides, 0) < 0; };
  const Mat3 exact = box_inertia(0.75, box_sides);
  for (const int n : {8, 16, 32, 64}) {
    const double error = measured(fmt::format("error at {}", n), inertia_error(box, exact, n));
    EXPECT_NEAR(error, norm(Mat3{0.75 * std::pow(2.0 / n, 2) / 3}) / norm(exact), 1e-10);
  }
}

TEST(BodiesInertia, ABallAndALeaningBoxConverge) {
  const Quat turn = about({1, 0.5, 1}, pi / 6);
  const std::vector<std::pair<Inside, Mat3>> solids{
      {[](Vec3 p) { return glm::length(p) < 0.9; }, Mat3{8 * pi / 15 * std::pow(0.9, 5)}},
      {[&](Vec3 p) { return rounded_box(p * turn, box_sides, 0) < 0; },
       world_inertia(turn, box_inertia(0.75, box_sides))}};
  for (const auto& [inside, exact] : solids) {
    for (const int n : {8, 16, 32, 64}) {
      EXPECT_LT(measured(fmt::format("error at {}", n), inertia_error(inside, exact, n)),
                0.005 * std::pow(64.0 / n, 2));
    }
  }
}

/// Σ m r × v, with each v taken from where a step puts the point. It does not read the body's L.
Vec3 momentum_of_points(const Lattice& lattice, const RigidBody& body) {
  constexpr double h = 1e-5;
  const Quat before = rigid_step(body, {}, -h).orientation;
  const Quat after = rigid_step(body, {}, h).orientation;
  Vec3 sum{0};
  for (std::size_t i = 0; i < lattice.nodes.size(); ++i) {
    const Vec3 r = lattice.nodes[i];
    sum += lattice.masses[i] * glm::cross(body.orientation * r, after * r - before * r) / (2 * h);
  }
  return sum;
}

TEST(BodiesRotation, KeepsItsMomentumAndFlipsOnlyAboutTheMiddleAxis) {
  const Lattice lattice = filled([](Vec3 p) { return rounded_box(p, box_sides, 0) < 0; }, 8);
  for (int axis = 0; axis < 3; ++axis) {
    RigidBody body = frozen_at_rest(lattice);
    const Vec3 start = body.inertia * (7.0 * glm::mix(Vec3{0.02}, Vec3{1}, Mat3{1}[axis]));
    body.angular_momentum = start;
    const double energy = kinetic_energy(body);
    double least = 1, momentum_error = 0, energy_error = 0;
    for (int n = 0; n < 60 * 480; ++n) {
      body = rigid_step(body, {}, 1.0 / 480);
      least = std::min(least, glm::dot(body.orientation * Mat3{1}[axis], glm::normalize(start)));
      energy_error = std::max(energy_error, std::abs(kinetic_energy(body) / energy - 1));
      if (n % 48 != 0) continue;
      momentum_error =
          std::max(momentum_error, glm::distance(momentum_of_points(lattice, body), start));
    }
    EXPECT_LT(measured("error of L", momentum_error / glm::length(start)), 1e-7);
    EXPECT_LT(measured("error of E", energy_error), 1e-4);
    EXPECT_GT((axis == 1 ? -1 : 1) * measured("least cosine", least), 0.99);
  }
}

TEST(BodiesRotation, FlipsAtTheIntervalsOfJacobisSolution) {
  RigidBody body{1, box_inertia(1, box_sides)};
  const Vec3 i{body.inertia[0][0], body.inertia[1][1], body.inertia[2][2]};
  body.angular_momentum = i * Vec3{0, 7, 0.2};
  const double l2 = glm::dot(body.angular_momentum, body.angular_momentum);
  const double e2 = 2 * kinetic_energy(body);
  // ω₂ goes as sn(λt, k), whose zeros are 2K(k) apart. K is from the arithmetic-geometric mean.
  const double lambda = std::sqrt((i.z - i.y) * (l2 - e2 * i.x) / (i.x * i.y * i.z));
  Vec2 mean{1, std::sqrt(1 - (i.y - i.x) * (e2 * i.z - l2) / ((i.z - i.y) * (l2 - e2 * i.x)))};
  for (int n = 0; n < 20; ++n) mean = {(mean.x + mean.y) / 2, std::sqrt(mean.x * mean.y)};
  const double exact = measured("exact interval (s)", pi / mean.x / lambda);

  std::vector<double> flips;
  for (int n = 1; n < 30 * 480; ++n) {
    body = rigid_step(body, {}, 1.0 / 480);
    const bool is_up = (body.angular_momentum * body.orientation).y > 0;
    if (is_up != (flips.size() % 2 == 0)) flips.push_back(n / 480.0);
  }
  ASSERT_GT(flips.size(), 5U);
  EXPECT_NEAR(measured("interval (s)", (flips.back() - flips[0]) / (flips.size() - 1)), exact,
              0.005 * exact);
}

TEST(BodiesSlope, ABlockSlidesJustWhenTheSlopeIsAboveItsFriction) {
  const Vec3 sides{0.55, 0.2, 0.42};
  double worst = 0;
  for (const double friction : {0.2, 0.5, 1.0}) {
    for (const double share : {0.5, 0.999, 1.001, 1.5}) {
      // Neither the slope nor the block lies along an axis.
      const double angle = std::atan(share * friction);
      const Quat tilt = about({1, 0, 2}, angle);
      CollidingBody block{
          {2, box_inertia(2, sides), tilt * Vec3{0, sides.y / 2, 0}, tilt * about({0, 1, 0}, 0.3)},
          box_corners(sides)};
      const std::array slope{integration::Plane{Vec3{0}, tilt * Vec3{0, 1, 0}}};
      // At the edge of the cone the solver converges slowly.
      const int passes = std::abs(share - 1) < 0.01 ? 4000 : 1000;
      for (int n = 0; n < 120; ++n) {
        block.advance(net_load(block.body, {}, earth_gravity), slope, {0, friction}, 1.0 / 60,
                      passes);
      }
      const double coulomb = 2 * 9.81 * std::max(std::sin(angle) - friction * std::cos(angle), 0.0);
      worst = std::max(worst, std::abs(glm::length(block.body.velocity) - coulomb));
    }
  }
  EXPECT_LT(measured("greatest error of speed (m/s)", worst), 1e-6);
}

SceneModel model_of(const std::string& file, int resolution, bool cover = true) {
  std::vector<Setting> settings;
  if (!file.empty()) settings.push_back({"mesh", file});
  Setup setup{settings, 1};
  SceneModel model = SceneModel::choose(setup, resolution);
  model.fill(setup, cover);
  return model;
}

TEST(BodiesJelly, ApproachesTheRigidBodyAsItStiffens) {
  const Lattice lattice = model_of("", 4).lattice;
  const Vec3 centre = centre_of_mass(lattice.nodes, lattice.masses);
  double last = INFINITY;
  for (const double young : {1e5, 1e6, 1e7}) {
    SoftBody jelly{lattice, {}, {young, default_firmness, 0.001}};
    jelly.system.gravity = Vec3{0};
    for (Particle& node : jelly.state) node.velocity = glm::cross(Vec3{1, 2, 1.5}, node.position);
    RigidBody rigid = frozen(jelly.state, lattice.masses);
    for (int n = 0; n < 10'000; ++n) {
      jelly.advance(1e-4, 0);
      rigid = rigid_step(rigid, {}, 1e-4);
    }
    double gap = 0;
    for (std::size_t i = 0; i < lattice.nodes.size(); ++i) {
      gap = std::max(gap, glm::distance(jelly.state[i].position,
                                        body_point(rigid, lattice.nodes[i] - centre).position));
    }
    EXPECT_LT(measured(fmt::format("gap at {} Pa (m)", young), gap), last / 5);
    last = gap;
  }
}

/// Throws a jelly at the floor, and after 2 s lets it relax for 3 s with no floor and no weight.
SoftBody after_landing(const SceneModel& model, double firmness, double speed, double tilt) {
  SoftBody jelly{model.lattice, model.contact_points, {1e5, firmness}};
  const Quat turn = about({1, 0, 0.6}, tilt);
  for (Particle& node : jelly.state)
    node = {turn * node.position + Vec3{0, 1.7, 0}, {0, -speed, 0}};
  jelly.advance(2, 0.6);
  jelly.contact_points.clear();
  jelly.system.gravity = Vec3{0};
  jelly.system.air.linear = 2 * density * std::pow(model.grid.spacing, 3);  // It stops any spin.
  jelly.advance(3, 0);
  return jelly;
}

void expect_recovery(const SceneModel& model, const std::vector<double>& speeds, int tilts) {
  double least_inverted = INFINITY, least_plain = INFINITY, most_cured = 0;
  for (const double speed : speeds) {
    for (int n = 0; n < tilts; ++n) {
      const SoftBody plain = after_landing(model, 0, speed, n);
      const SoftBody cured = after_landing(model, default_firmness, speed, n);
      least_inverted = std::min(least_inverted, plain.inverted_cells());
      least_plain = std::min(least_plain, rms_strain(plain.system.links, plain.state));
      const double strain = rms_strain(cured.system.links, cured.state);
      EXPECT_EQ(cured.inverted_cells(), 0) << speed << " m/s at " << n << " rad";
      EXPECT_LT(strain, 1e-3) << speed << " m/s at " << n << " rad";
      most_cured = std::max(most_cured, strain);
    }
  }
  measured("cells", model.lattice.cells.size());
  EXPECT_GT(measured("fewest inverted with springs alone", least_inverted), 10);
  EXPECT_GT(measured("least strain with springs alone", least_plain), 0.03);
  measured("greatest strain with volume", most_cured);
}

TEST(BodiesLanding, SpringsStayCrushedAndVolumeForcesRecover) {
  expect_recovery(model_of("", 9), {10}, 1);
}

TEST(FullBodiesLanding, TheRabbitRecoversWhicheverWayItLands) {
  expect_recovery(model_of("", 9), {6, 10, 15}, 12);
}

TEST(FullBodiesLanding, SoDoesACow) {
  const fs::path file = outside_file("meshes/spot.obj");
  if (!fs::exists(file)) GTEST_SKIP() << "no outside data";
  expect_recovery(model_of(file, 9), {6, 10, 15}, 12);
}

TEST(BodiesMeshes, AClosedOneIsFilledToItsVolumeAndAnOpenOneIsReported) {
  const fs::path file = outside_file("meshes/spot.obj");
  if (!fs::exists(file)) GTEST_SKIP() << "no outside data";
  const SceneModel cow = model_of(file, 24, false);
  double volume = 0;
  for (std::size_t face = 0; face < cow.mesh->faces.size(); ++face) {
    const auto [a, b, c] = cow.mesh->triangle(face);
    volume += glm::dot(a, glm::cross(b, c)) / 6;
  }
  EXPECT_NEAR(measured("lattice over mesh", frozen_at_rest(cow.lattice).mass / density / volume), 1,
              0.02);
  EXPECT_EQ(cow.open_edges, 0);
  EXPECT_EQ(model_of(outside_file("meshes/demosthenes.obj"), 6).open_edges, 67);
}

TEST(BodiesMeshes, OneTriangleMakesASlabAndOnePointIsRefused) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "model.obj";
  write_file(file, "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  const SceneModel slab = model_of(file, 4);
  EXPECT_EQ(slab.open_edges, 3);
  EXPECT_EQ(slab.grid.size, Index(4, 1, 4));
  EXPECT_GE(slab.lattice.cells.size(), 10U);
  write_file(file, "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n");
  EXPECT_THROW(model_of(file, 4), InputError);
}

TEST(FullBodiesScenes, AWheelPrecessesAtTheTextbookRateAndToysComeToRest) {
  auto probes = last_probes({"bodies/gyroscope", "--time", "10"});
  EXPECT_NEAR(measured("heading over Mgdt/L", probes.at("heading") / probes.at("foretold")), 1,
              0.03);
  probes = last_probes({"bodies/tumble", "--time", "8", "--set", "count=2", "--set", "period=60"});
  EXPECT_LT(measured("motion (J/kg)", probes.at("motion")), 1e-6);
  EXPECT_LT(measured("depth (m)", probes.at("depth")), 1e-3);
}

}  // namespace
}  // namespace plab::bodies
