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

TEST(KhronosSamples, TheOthersAreRefusedWithTheCause) {
  if (!fs::exists(outside_file("gltf"))) GTEST_SKIP() << "No outside data";
  for (const auto& [name, cause] : {std::pair{"BoxInterleaved.glb", "no skin"},
                                    {"SimpleSparseAccessor.gltf", "no skin"},
                                    {"InterpolationTest/InterpolationTest.gltf", "CUBICSPLINE"}}) {
    const fs::path file = outside_file("gltf") / name;
    EXPECT_THAT([&] { import_rig(file); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace plab
