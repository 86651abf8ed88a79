// Lab 12's scenes, run as a user runs them.
#include <numeric>

#include "figures.hpp"
#include "geometry/import.hpp"
#include "survey.hpp"

namespace plab::implicit_surfaces {
namespace {

/// Runs a scene, and gives the bytes of the file that `option` writes.
std::string written_by(const std::string& scene, Strings options, const std::string& option,
                       const fs::path& file) {
  options.insert(options.begin(), "implicit_surfaces/" + scene);
  options.insert(options.end(), {option, file});
  all_probes(options);
  return read_file(file, 100U << 20);
}

Mesh exported_skin(const std::string& scene, Strings options) {
  const TemporaryFolder folder;
  options.insert(options.end(), {"--set", "method=triangles"});
  written_by(scene, options, "--export", folder.path() / "skin.obj");
  return import_mesh(folder.path() / "skin.obj");
}

/// The share of the faces in each connected piece, largest first.
std::vector<double> pieces_of(const Mesh& mesh) {
  std::vector<std::uint32_t> parent(mesh.positions.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::uint32_t v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
  };
  for (const auto& face : mesh.faces) {
    for (const std::uint32_t v : face) parent[root(v)] = root(face[0]);
  }
  std::vector<double> shares(parent.size());
  for (const auto& face : mesh.faces) shares[root(face[0])] += 1.0 / mesh.faces.size();
  std::erase(shares, 0.0);
  std::sort(shares.rbegin(), shares.rend());
  return shares;
}

TEST(FullSkinnedBar, WeldsAndPartsAndIsExportedAlone) {
  const auto tension = all_probes({"implicit_surfaces/solid", "--time", "9"}).at("tension");
  EXPECT_GT(measured("the weld bears", *std::max_element(tension.begin(), tension.end())), 40);
  EXPECT_LT(std::abs(measured("the tension at the end", tension.back())), 5);
  for (const auto& [time, count] : {std::pair{"3", 1U}, {"9", 2U}}) {
    const Mesh skin = exported_skin("solid", {"--time", time});
    EXPECT_EQ(oriented_surfaces::Survey{skin}.open, 0);
    const std::vector<double> pieces = pieces_of(skin);
    EXPECT_EQ(pieces.size(), count);
    EXPECT_GT(measured("the least piece's share", pieces.back()), 0.4);
  }
}

void expect_water_creature(const std::string& name, Strings options) {
  options.insert(options.end(), {"--time", "2"});
  Strings run = options;
  run.insert(run.begin(), "implicit_surfaces/creature");
  const auto last = last_probes(run);
  EXPECT_GT(measured(name + ", core", last.at("core")), 20);
  EXPECT_GT(measured(name + ", drops", last.at("drops")), 30);
  EXPECT_GT(measured(name + ", spray", last.at("spray")), 1000);
  EXPECT_GT(last.at("mist"), 10);
  const Mesh skin = exported_skin("creature", options);
  EXPECT_EQ(oriented_surfaces::Survey{skin}.open, 0);
  EXPECT_GT(measured(name + ", the largest piece's share", pieces_of(skin).at(0)), 0.7);
}

TEST(FullWaterCreature, IsOneBodyThatShedsWater) {
  for (const std::string body : {"dancer", "monster", "dragon"})
    expect_water_creature(body, {"--set", "body=" + body});
}

TEST(FullWaterCreature, TakesAnOutsideRig) {
  const fs::path fox = outside_file("gltf/Fox.glb");
  if (!fs::exists(fox)) GTEST_SKIP() << "No outside data";
  expect_water_creature("fox", {"--set", "mesh=" + fox.string(), "--set", "clip=Run"});
}

TEST(FullSkins, AreTheSameAtOneAndTwoThreads) {
  const TemporaryFolder folder;
  for (const std::string scene : {"water", "creature", "ribbon"}) {
    const auto skin = [&](const std::string& threads) {
      return written_by(scene, {"--time", "0.5", "--threads", threads, "--set", "method=triangles"},
                        "--export", folder.path() / "skin.obj");
    };
    const std::string alone = skin("1");
    EXPECT_GT(alone.size(), 100'000U) << scene;
    EXPECT_TRUE(alone == skin("2")) << scene;
  }
}

}  // namespace
}  // namespace plab::implicit_surfaces
