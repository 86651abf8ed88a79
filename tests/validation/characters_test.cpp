#include "10_characters/scenes/scenery/skirted_dancer.hpp"
#include "10_characters/scenes/simulation/sliced_mesh.hpp"
#include "crossings.hpp"
#include "figures.hpp"
#include "geometry/mesh_index.hpp"

namespace plab::characters {
namespace {

Quat random_turn(Random& random, double most = pi) {
  return about(random.uniform(Vec3{-1}, Vec3{1}), random.uniform(-most, most));
}

Mat3 scaling(Vec3 factors) {
  return {factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z};
}

TEST(CharactersPolar, FindsTheBestRotationOfAnyRankSignAndScale) {
  Random random{1};
  double shortfall = 0, angle = 0;
  for (int n = 0; n < 60'000; ++n) {
    const double middle = random.uniform(0.1, 1), least = random.uniform(0, 0.9) * middle;
    // The first three kinds have one best rotation, and the others many.
    const std::array kinds{Vec3{1, middle, least},   Vec3{1, middle, 0},
                           Vec3{1, middle, -least},  Vec3{1, 0, 0},
                           Vec3{1, middle, -middle}, Vec3{1, 1, -1}};
    const Vec3& s = kinds.at(n % 6);
    const Quat u = random_turn(random), v = random_turn(random);
    const Mat3 a = glm::mat3_cast(u) * scaling(s) * glm::mat3_cast(v);
    const Quat q = nearest_rotation(std::pow(10, random.uniform(-20, 20)) * a);
    ASSERT_NEAR(glm::length(q), 1, 1e-12);
    const Mat3 rest = glm::transpose(glm::mat3_cast(q)) * a;
    shortfall = std::max(shortfall, s.x + s.y + s.z - rest[0][0] - rest[1][1] - rest[2][2]);
    if (n % 6 < 3) angle = std::max(angle, degrees_between(q, u * v));
  }
  EXPECT_LT(measured("shortfall of the trace", shortfall), 1e-12);
  EXPECT_LT(measured("error of the rotation (°)", angle), 1e-9);
}

using OwnMoment = std::function<Mat3(const Particle&)>;

/// The most by which the match of a group fails to turn with it, in degrees, over 2000 groups. Each
/// is a straight chain of one to four particles, which are first turned by up to `bend` rad each.
double worst_turn(const OwnMoment& own, double bend) {
  const auto match = [&](std::vector<Particle> particles) {
    Mat3 sum{0};
    for (Particle& p : particles) {
      sum += own(p);
      p.radii = Vec3{0};
    }
    const std::array<std::size_t, 4> all{0, 1, 2, 3};
    return nearest_rotation(sum + moments_of(particles, {all.data(), particles.size()}).matrix);
  };
  Random random{2};
  double worst = 0;
  for (int n = 0; n < 2000; ++n) {
    std::vector<Particle> chain;
    for (int i = 0; i <= n % 4; ++i) {
      chain.push_back(
          particle_at_rest({{i, 0, 0}, random_turn(random)}, random.uniform(Vec3{0.1}, Vec3{1})));
      chain.back().orientation = random_turn(random, bend) * chain.back().orientation;
    }
    const Quat before = bend > 0 ? match(chain) : Quat{1, 0, 0, 0}, turn = random_turn(random);
    for (Particle& p : chain)
      set_pose(p, {turn * p.position + Vec3{1, 2, 3}, turn * p.orientation});
    worst = std::max(worst, degrees_between(match(chain), turn * before));
  }
  return worst;
}

TEST(CharactersMoments, OnlyTheHeadersOrderGivesBackEveryTurn) {
  EXPECT_LT(measured("R·D·R̄ᵀ, straight (°)", worst_turn(own_moment, 0)), 1e-9);
  EXPECT_LT(measured("R·D·R̄ᵀ, bent (°)", worst_turn(own_moment, 0.5)), 1e-9);

  const OwnMoment textured_sheet = [](const Particle& p) {
    return scaling(p.mass / 5 * p.radii * p.radii) * glm::mat3_cast(p.orientation);
  };
  EXPECT_GT(measured("D·R, straight (°)", worst_turn(textured_sheet, 0)), 90);
  EXPECT_GT(measured("D·R, bent (°)", worst_turn(textured_sheet, 0.5)), 90);

  // D·R is R times a symmetric matrix, so this one is wrong only once the group is out of shape.
  const OwnMoment from_rest = [&](const Particle& p) {
    return textured_sheet(p) * glm::transpose(glm::mat3_cast(p.rest.orientation));
  };
  EXPECT_LT(measured("D·R·R̄ᵀ, straight (°)", worst_turn(from_rest, 0)), 1e-9);
  EXPECT_GT(measured("D·R·R̄ᵀ, bent (°)", worst_turn(from_rest, 0.5)), 10);

  const OwnMoment none = [](const Particle&) { return Mat3{0}; };
  EXPECT_GT(measured("none, straight (°)", worst_turn(none, 0)), 90);
  EXPECT_GT(measured("none, bent (°)", worst_turn(none, 0.5)), 90);
}

// An animation that is thrown does no cartwheel, so that only its flailing can take it off its
// path.
TEST(CharactersMonster, ItsCentreOfMassKeepsToItsParabolaOnlyWithTheFit) {
  for (const std::string fit : {"true", "false"}) {
    auto probes = last_probes({"characters/monster", "--time", "1.4", "--set", "fit=" + fit,
                               "--set", fit == "true" ? "turns=1" : "turns=0"});
    ASSERT_EQ(probes["airborne"], 1);
    const double off = measured("off its path (m), with fit " + fit, probes["off_path"]);
    EXPECT_TRUE(fit == "true" ? off < 1e-9 : off > 0.03) << off;
  }
}

// The step does not promise this. The figure is in the docs, and this keeps it from growing.
TEST(CharactersMonster, ItsAngularMomentumDriftsByUnderAFifth) {
  const auto spin = all_probes({"characters/monster", "--time", "1.4"}).at("angular_momentum");
  double drift = 0;
  for (std::size_t i = 1; i < spin.size(); ++i)
    drift = std::max(drift, std::abs(spin[i] / spin[1] - 1));
  EXPECT_LT(measured("drift of the angular momentum", drift), 0.2);
}

TEST(FullCharactersScenes, HaveThePapersSizes) {
  const std::map<std::string, Vec2> sizes{{"dance", {700, 7000}},
                                          {"cape", {1400, 12'000}},
                                          {"monster", {130, 40'000}},
                                          {"quilt", {780, 7000}},
                                          {"dragon", {220, 17'000}}};
  for (const auto& [scene, size] : sizes) {
    auto probes = last_probes({"characters/" + scene, "--frames", "1"});
    EXPECT_NEAR(measured(scene + "'s particles", probes["particles"]), size.x, 0.05 * size.x);
    EXPECT_NEAR(measured(scene + "'s triangles", probes["triangles"]), size.y, 0.05 * size.y);
  }
}

struct Tangle {
  int most_crossings = 0;  ///< Of triangles, in one frame.
  int inside = 0;          ///< Vertices, at the end.
};

/// Two whole dances, judged by the drawn meshes alone: the body's, and then the three skirts'.
Tangle tangle_after_dancing(bool lifts_layers) {
  Setup setup{{}, 1};
  SkirtedDancer skirted{WrittenStages{setup, 8}};
  skirted.lifts_layers = lifts_layers;
  Tangle tangle;
  std::vector<Mesh> meshes;
  for (int frame = 1; frame <= 480; ++frame) {
    skirted.advance_frame(frame * frame_seconds);
    if (frame % 6 != 0) continue;
    meshes.clear();
    for (const Surface& surface : skirted.character.surfaces()) meshes.push_back(as_drawn(surface));
    int count = 0;
    for (std::size_t outer = 1; outer < meshes.size(); ++outer) {
      for (std::size_t inner = 0; inner < outer; ++inner)
        count += crossings(meshes[outer], meshes[inner]);
    }
    tangle.most_crossings = std::max(tangle.most_crossings, count);
  }
  // Below the waistbands, the way from the hips to a vertex must lead out through each skirt that
  // belongs under it.
  const MeshIndex body{std::make_shared<const Mesh>(meshes[0])};
  const auto leads_out = [](const Mesh& under, Vec3 vertex) {
    int count = 0;
    for (std::size_t f = 0; f < under.faces.size(); ++f)
      count += pierces({0, 0.92, 0}, vertex, under.triangle(f)) ? 1 : 0;
    return count % 2 == 1;
  };
  for (std::size_t outer = 1; outer < meshes.size(); ++outer) {
    for (const Vec3& vertex : meshes[outer].positions) {
      bool is_inside = body.encloses(vertex);
      for (std::size_t inner = 1; inner < outer && vertex.y < 1.02; ++inner)
        is_inside |= !leads_out(meshes[inner], vertex);
      tangle.inside += is_inside ? 1 : 0;
    }
  }
  return tangle;
}

TEST(FullCharactersLayers, NoneEndsUpInsideAnother) {
  const Tangle tangle = tangle_after_dancing(true);
  EXPECT_EQ(measured("most crossings", tangle.most_crossings), 0);
  EXPECT_EQ(measured("vertices inside", tangle.inside), 0);
}

TEST(FullCharactersLayers, ManyDoUnlessTheyAreLifted) {
  const Tangle tangle = tangle_after_dancing(false);
  EXPECT_GT(measured("most crossings", tangle.most_crossings), 100);
  EXPECT_GT(measured("vertices inside", tangle.inside), 20);
}

TEST(CharactersSlices, CoverAnyMeshInAnyUnit) {
  std::vector<std::pair<std::string, Mesh>> meshes{
      {"knot", knot_mesh()},
      {"box", box_mesh({Vec3{0}, {1, 2, 3}})},
      {"triangle", {{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}}},
      {"dragon", dragon(4000).rig.mesh}};
  for (const std::string name : {"spot.obj", "demosthenes.obj"}) {
    const fs::path file = outside_file("meshes/" + name);
    if (fs::exists(file)) meshes.emplace_back(name, import_mesh(file));
  }
  plab::Setup setup{{}, 1};
  for (const auto& [name, given] : meshes) {
    for (const double size : {1e-3, 1e3}) {
      const Mesh mesh = stood_on_ground(given, size);
      const SlicedMesh slicing{setup, mesh, 400};
      std::vector<Vec3> centres;
      for (const Particle& p : slicing.result.particles) centres.push_back(p.position);
      ASSERT_GT(measured(name + "'s particles", centres.size()), 200);
      double gap = 0;
      for (const Vec3& p : mesh.positions)
        gap = std::max(gap, glm::distance(p, centres[nearest_two(centres, p).a]));
      EXPECT_LT(measured("furthest vertex, in spacings", gap / slicing.spacing), 2.5);
      EXPECT_NEAR(
          measured("edges for each particle", 1.0 * slicing.result.edges.size() / centres.size()),
          2, 0.4);
    }
  }
}

}  // namespace
}  // namespace plab::characters
