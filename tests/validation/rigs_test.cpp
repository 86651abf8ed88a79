// The Khronos samples against the glTF specification.
#include <gmock/gmock-matchers.h>

#include "core/error.hpp"
#include "figures.hpp"
#include "geometry/import_rig.hpp"
#include "gltf_by_the_book.hpp"

namespace plab {
namespace {

TEST(KhronosSamples, ThoseWithSkinsMoveAsTheSpecificationSays) {
  if (!fs::exists(outside_file("gltf"))) GTEST_SKIP() << "No outside data";
  for (const std::string name : {"Fox.glb", "RiggedFigure.glb", "RiggedFigure/RiggedFigure.gltf",
                                 "RiggedSimple.glb", "SimpleSkin.gltf"}) {
    const Rig rig = import_rig(outside_file("gltf/" + name));
    const GltfByTheBook book{outside_file("gltf/" + name)};
    const Bounds box = bounds(rig.mesh);
    ASSERT_EQ(rig.clips.size(), name == "Fox.glb" ? 3U : 1U);
    double worst = 0;
    for (std::size_t clip = 0; clip < rig.clips.size(); ++clip) {
      for (const double share : {0.0, 0.13, 0.37, 0.61, 0.99}) {
        const double time = share * rig.clips[clip].duration;
        const std::vector<Vec3> expected = book.corners(clip, time);
        const std::vector<Vec3> got = posed_vertices(rig, pose_at(rig, rig.clips[clip], time));
        ASSERT_EQ(3 * rig.mesh.faces.size(), expected.size()) << name;
        for (std::size_t c = 0; c < expected.size(); ++c) {
          worst = std::max(worst, glm::distance(got[rig.mesh.faces[c / 3].at(c % 3)], expected[c]));
        }
      }
    }
    EXPECT_LT(measured(name + ", of its size", worst / glm::distance(box.low, box.high)), 1e-4);
  }
}

TEST(KhronosSamples, TheOthersAreMeshesButNotRigs) {
  if (!fs::exists(outside_file("gltf"))) GTEST_SKIP() << "No outside data";
  for (const char* name : {"BoxInterleaved.glb", "SimpleSparseAccessor.gltf",
                           "InterpolationTest/InterpolationTest.gltf"}) {
    const fs::path file = outside_file("gltf") / name;
    EXPECT_GE(import_mesh(file).faces.size(), 12U) << name;
    EXPECT_THAT([&] { import_rig(file); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("no skin")));
  }
  EXPECT_EQ(count_open_edges(import_mesh(outside_file("gltf/BoxInterleaved.glb"))), 0U);
  // Without its sparse rows, this mesh would be 1 high.
  EXPECT_EQ(bounds(import_mesh(outside_file("gltf/SimpleSparseAccessor.gltf"))).high.y, 4);
}

TEST(RiggedScene, TheFoxRunsWithASimulatedTail) {
  const fs::path fox = outside_file("gltf/Fox.glb");
  if (!fs::exists(fox)) GTEST_SKIP() << "No outside data";
  const auto run = [&](const std::string& setting) {
    return all_probes({"characters/rigged", "--time", "10", "--set", "mesh=" + fox.string(),
                       "--set", "clip=Run", "--set", setting});
  };
  const auto tail = run("loose=b_Tail01_012");
  EXPECT_EQ(tail, run("loose=auto"));
  const auto most = [&](const char* probe) {
    return *std::max_element(tail.at(probe).begin(), tail.at(probe).end());
  };
  EXPECT_GT(run("loose_2=b_Head_05").at("simulated")[0], most("simulated"));
  EXPECT_THAT(measured("simulated, of 250", most("simulated")),
              testing::AllOf(testing::Gt(20), testing::Lt(80)));
  // It leaves the animation, but by less than its own length of 0.7 m, and it keeps its shape.
  EXPECT_THAT(measured("swing", most("swing")), testing::AllOf(testing::Gt(0.1), testing::Lt(0.7)));
  EXPECT_LT(measured("strain", most("strain")), 15);
  EXPECT_LT(measured("last strain", tail.at("strain").back()), 10);
}

TEST(RiggedScene, RunsEverySampleThatHasASkin) {
  if (!fs::exists(outside_file("gltf"))) GTEST_SKIP() << "No outside data";
  for (const std::string name : {"RiggedFigure.glb", "RiggedSimple.glb", "SimpleSkin.gltf"}) {
    const auto probes = last_probes({"characters/rigged", "--time", "6", "--set",
                                     "mesh=" + outside_file("gltf/" + name).string()});
    EXPECT_GT(probes.at("simulated"), 0) << name;
    EXPECT_LT(probes.at("strain"), 15) << name;
  }
}

}  // namespace
}  // namespace plab
