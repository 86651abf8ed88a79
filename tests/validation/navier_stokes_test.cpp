// Lab 11's flows against closed forms and published figures.
#include "11_navier_stokes/scenes/simulation/dam_break.hpp"
#include "11_navier_stokes/scenes/simulation/lid_driven_cavity.hpp"
#include "figures.hpp"
#include "geometry/creatures.hpp"
#include "geometry/import.hpp"
#include "geometry/models.hpp"

namespace plab::navier_stokes {
namespace {

/// The rows of a file of outside data, without its heading.
std::vector<Strings> table_in(const fs::path& file) {
  const Strings lines = split(plain_lines(read_file(file)), '\n');
  std::vector<Strings> rows;
  for (std::size_t n = 1; n < lines.size(); ++n) rows.push_back(split(lines[n], ','));
  return rows;
}

/// The furthest that the cavity is from a published point after `seconds`, in m/s.
double cavity_gap(int cells, double reynolds, double seconds) {
  Fluid fluid{Domain{cavity_grid(cells)}};
  fluid.use_maccormack = true;
  advance_cavity(fluid, reynolds, seconds);
  EXPECT_EQ(fluid.pressure_solver.build_count(), 1);
  double worst = 0;
  for (int a = 0; a < 2; ++a) {
    for (const GhiaPoint& p : ghia_table[a]) {
      const double due = reynolds == 100 ? p.at_100 : p.at_1000;
      worst = std::max(worst, std::abs(centreline_velocity(fluid.flow, a, p.position) - due));
    }
  }
  return worst;
}

TEST(Cavity, PlotsThePublishedPoints) {
  const fs::path file = outside_file("ghia_cavity.csv");
  if (!fs::exists(file)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no ghia_cavity.csv";
  const std::vector<Strings> rows = table_in(file);
  ASSERT_EQ(rows.size(), 34U);
  for (int n = 0; n < 34; ++n) {
    const GhiaPoint& p = ghia_table[n / 17][n % 17];
    EXPECT_EQ(rows[n].at(0), n < 17 ? "u" : "v");
    EXPECT_EQ(parse_number(rows[n].at(1)), p.position);
    EXPECT_EQ(parse_number(rows[n].at(2)), p.at_100);
    EXPECT_EQ(parse_number(rows[n].at(3)), p.at_1000);
  }
}

TEST(Cavity, ProbesAreNearThePublishedExtremesOnACoarseGrid) {
  const auto probes = last_probes(
      {"navier_stokes/cavity", "--time", "10", "--set", "cells=32", "--set", "reynolds=100"});
  EXPECT_NEAR(measured("u_min", probes.at("u_min")), -0.21090, 0.015);
  EXPECT_NEAR(measured("v_min", probes.at("v_min")), -0.24533, 0.015);
  EXPECT_NEAR(measured("v_max", probes.at("v_max")), 0.17527, 0.015);
}

TEST(FullCavity, MeetsGhiaAtReynolds100) {
  EXPECT_LT(measured("gap at Re 100", cavity_gap(128, 100, 14)), 0.015);
}

TEST(FullCavity, MeetsGhiaAtReynolds1000) {
  EXPECT_LT(measured("gap at Re 1000", cavity_gap(128, 1000, 40)), 0.03);
}

/// The rate at which a Taylor–Green vortex loses energy in its first second, over 4ν.
double decay_ratio(bool use_maccormack) {
  Fluid fluid{Domain{{{64, 64, 1}, 2 * pi / 64}}};
  fluid.viscosity = 0.1;
  fluid.use_maccormack = use_maccormack;
  fluid.wall = Wall::free_slip;  // Its cells' borders are lines of symmetry.
  fluid.flow = accelerated(
      fluid.flow,
      [](Vec3 x) {
        return Vec3{std::sin(x.x) * std::cos(x.y), -std::cos(x.x) * std::sin(x.y), 0};
      },
      1);
  const auto energy = [&] {
    double sum = 0;
    for (const Field& part : fluid.flow.parts) {
      for (const double u : part.values) sum += u * u;
    }
    return sum;
  };
  const double start = energy();
  for (int n = 0; n < 200; ++n) advance_fluid(fluid, 0.005);
  return std::log(start / energy()) / (4 * fluid.viscosity);
}

TEST(TaylorGreen, LosesEnergyAtTheExactRate) {
  EXPECT_NEAR(measured("rate, MacCormack", decay_ratio(true)), 1, 0.02);
  EXPECT_GT(measured("rate, plain", decay_ratio(false)), 1.02);
}

TEST(Projection, CutsDivergenceAMillionFoldInBoxesAndPockets) {
  Random random{1};
  for (const SolverMethod method :
       {SolverMethod::factorisation, SolverMethod::conjugate_gradients}) {
    double least = INFINITY;
    std::size_t most_pockets = 0;
    for (const Index& cells : {Index{64, 64, 1}, Index{14, 14, 14}}) {
      // The shares of solid and of air: a closed box, a sponge, and a sponge that is partly open.
      for (const Vec2& shares : {Vec2{0, 0}, Vec2{0.5, 0}, Vec2{0.5, 0.02}}) {
        Domain domain{{cells, 0.1}};
        for (Cell& cell : domain.cells.values) {
          const double draw = random.uniform();
          cell.kind = draw < shares.x ? Kind::solid : draw > 1 - shares.y ? Kind::air : Kind::fluid;
        }
        Flow flow{domain.grid};
        for (Field& part : flow.parts) {
          for (double& u : part.values) u = random.uniform(-1, 1);
        }
        flow = constrained(flow, domain, Wall::no_slip);
        const double before = max_fluid_divergence(flow, domain);
        PressureSolver pressure_solver;
        pressure_solver.method = method;
        pressure_solver.tolerance = 1e-9;
        pressure_solver.project(flow, domain, 1000, 0.01);
        least = std::min(least, before / max_fluid_divergence(flow, domain));
        most_pockets = std::max(most_pockets, pressure_solver.pockets().size());
      }
    }
    EXPECT_GT(measured("least cut", least), 1e6);
    EXPECT_GT(measured("most pockets", most_pockets), 100);
  }
}

TEST(Water, FrontFollowsMartinAndMoyce) {
  const fs::path file = outside_file("dam_break_front.csv");
  if (!fs::exists(file)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no dam_break_front.csv";
  const std::vector<Strings> rows = table_in(file);
  ASSERT_EQ(rows.size(), 15U);
  for (const DamSettings& settings : {DamSettings{}, DamSettings{.cells = 16, .breadth = 0}}) {
    DamBreak dam{settings};
    double now = 0, ahead = -1, behind = 1;
    for (const Strings& row : rows) {
      const double time = parse_number(row.at(0)).value() / std::sqrt(2 * 9.81 / settings.width);
      dam.advance(time - now);
      now = time;
      const double lead = dam.front() / settings.width / parse_number(row.at(1)).value() - 1;
      ahead = std::max(ahead, lead);
      behind = std::min(behind, lead);
    }
    EXPECT_LT(measured("greatest lead", ahead), 0.2);
    EXPECT_GT(measured("least lead", behind), -0.2);
  }
}

/// The least volume in `seconds`, and the final depth over that due, from the centre of mass.
Vec2 volume_kept(const DamSettings& settings, double seconds, bool spreads_particles) {
  DamBreak dam{settings};
  dam.water.spreads_particles = spreads_particles;
  double least = 1;
  for (int n = 0; n < 120 * seconds; ++n) {
    dam.advance(1.0 / 120);
    least = std::min(least, dam.volume());
  }
  double height = 0;
  for (const Particle& p : dam.water.particles) height += p.position.y / dam.water.particles.size();
  return {least, 2 * height / (0.4 * settings.width)};
}

TEST(Water, KeepsItsVolumeInTwoDimensions) {
  const Vec2 kept = volume_kept({.breadth = 0}, 15, true);
  EXPECT_GT(measured("least volume", kept.x), 0.95);
  EXPECT_NEAR(measured("depth", kept.y), 1, 0.05);
  EXPECT_LT(measured("least volume, unspread", volume_kept({.breadth = 0}, 15, false).x), kept.x);
}

TEST(FullWater, KeepsItsVolumeInThreeDimensions) {
  const Vec2 kept = volume_kept({}, 12, true);
  EXPECT_GT(measured("least volume", kept.x), 0.95);
  EXPECT_NEAR(measured("depth", kept.y), 1, 0.05);
}

TEST(FullWater, KeepsItsVolumeRoundThePostOfItsScene) {
  const auto volumes = all_probes({"navier_stokes/dam", "--time", "12"}).at("volume");
  EXPECT_GT(measured("least volume (%)", *std::min_element(volumes.begin(), volumes.end())), 95);
}

/// Blows points past a turning mesh, and counts those that are ever inside its true surface.
int points_inside(const Mesh& model, double spin, bool obstacles = true) {
  const auto mesh = std::make_shared<const Mesh>(stood_on_ground(model, 1.9));
  const MeshIndex index{mesh};
  Fluid fluid{Domain{standing_grid({20, 12, 12}, 0.22)}};
  set_wind_tunnel(fluid.walls, 2);
  fluid.solids.push_back(solid_of(mesh, 0.05));
  fluid.solids[0].set_motion(Vec3{0}, {0, spin, 0});
  fluid.pressure_solver.method = SolverMethod::conjugate_gradients;
  fluid.enabled.obstacles = obstacles;
  Random random{1};
  std::vector<Vec3> points;
  int inside = 0, past = 0, trapped = 0;
  for (int frame = 0; frame < 60; ++frame) {
    fluid.solids[0].place(Vec3{0}, spin * frame / 30);
    advance_fluid(fluid, 1.0 / 30);
    for (int n = 0; n < 50; ++n)
      points.push_back(random.uniform({-1.5, 0, -0.6}, {-1.4, 1.8, 0.6}));
    const auto ahead = move_points(fluid, points, 1.0 / 30);
    for (std::size_t n = 0; n < ahead.size(); ++n)
      trapped += !ahead[n] && points[n].x < 1.5 ? 1 : 0;
    points.clear();
    for (const std::optional<Vec3>& point : ahead) {
      if (!point) continue;
      points.push_back(*point);
      inside += index.encloses(*point * fluid.solids[0].obstacle().orientation) ? 1 : 0;
      past += frame == 59 && point->x > 0.5 ? 1 : 0;
    }
  }
  EXPECT_GT(past, 300);
  EXPECT_LT(measured("trapped, of 3000", trapped), 30);
  return inside;
}

TEST(Solids, LetNoTracerIn) {
  EXPECT_EQ(points_inside(knot_mesh(), 1.5), 0);
  EXPECT_GT(measured("inside with step 2 off", points_inside(knot_mesh(), 1.5, false)), 1000);
}

TEST(FullSolids, OfAnyMeshLetNoTracerIn) {
  std::vector<Mesh> meshes{monster(4000).rig.mesh, dragon(6000).rig.mesh};
  for (const char* name : {"meshes/spot.obj", "meshes/demosthenes.obj"}) {
    if (fs::exists(outside_file(name))) meshes.push_back(import_mesh(outside_file(name)));
  }
  measured("meshes", meshes.size());
  for (const Mesh& mesh : meshes) {
    for (const double spin : {0.0, 1.5}) EXPECT_EQ(points_inside(mesh, spin), 0);
  }
}

TEST(FullSolids, LetNoWaterIn) {
  const auto mesh = std::make_shared<const Mesh>(stood_on_ground(monster(4000).rig.mesh, 0.8));
  const MeshIndex index{mesh};
  DamBreak dam{{}, {solid_of(mesh, 0.025)}};
  int inside = 0;
  for (int frame = 0; frame < 60; ++frame) {
    dam.advance(1.0 / 30);
    for (const State* state : {&std::as_const(dam.water.particles), &dam.spray()}) {
      for (const Particle& p : *state) inside += index.encloses(p.position) ? 1 : 0;
    }
  }
  EXPECT_EQ(inside, 0);
  EXPECT_GT(dam.front(), 3.9);
}

TEST(FullStreet, ShedsAtAboutTheKnownRateAndNotWhenViscous) {
  const auto probes = last_probes({"navier_stokes/street", "--time", "12"});
  EXPECT_NEAR(measured("Strouhal number", probes.at("strouhal")), 0.2, 0.02);
  const auto calm = last_probes({"navier_stokes/street", "--time", "12", "--set", "reynolds=20"});
  EXPECT_LT(measured("sway at Re 20", std::abs(calm.at("sway"))), 0.02);
  EXPECT_EQ(calm.at("strouhal"), 0);
}

}  // namespace
}  // namespace plab::navier_stokes
