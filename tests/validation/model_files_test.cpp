// Scenes that are given a user's file: in any place and unit, open or closed, flat or not.
#include <gmock/gmock-matchers.h>

#include "figures.hpp"
#include "scene/props.hpp"

namespace plab {
namespace {

class UsersFiles : public testing::Test {
 protected:
  /// The last probes of a scene that is given this mesh as an OBJ file.
  std::map<std::string, double> probes_with(const Mesh& mesh, Strings arguments) const {
    std::string text;
    for (const Vec3& p : mesh.positions) text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
    for (const auto& [a, b, c] : mesh.faces)
      text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    const fs::path file = folder.path() / "model.obj";
    write_file(file, text);
    arguments.insert(arguments.end(), {"--set", "mesh=" + file.string()});
    return last_probes(arguments);
  }

  /// A box with no face on one side of an axis.
  static Mesh open_box(int axis, double side) {
    Mesh box = box_mesh({Vec3{-1}, Vec3{1}});
    std::erase_if(box.faces, [&](const auto& face) {
      return std::all_of(face.begin(), face.end(),
                         [&](std::uint32_t v) { return box.positions[v][axis] == side; });
    });
    return box;
  }

  TemporaryFolder folder;
};

TEST_F(UsersFiles, EverySceneGivesTheSameResultInAnyPlaceAndUnit) {
  Mesh model = box_mesh({Vec3{0}, {0.75, 0.5, 0.625}});
  for (Vec3& p : model.positions) p.x += 0.25 * p.y;
  for (const std::string scene :
       {"integration/obstacle", "cloth/drape", "bodies/jelly", "oriented_surfaces/mesh",
        "characters/slices", "navier_stokes/smoke", "navier_stokes/dam", "weathering/patina"}) {
    const auto probes = [&](double unit, Vec3 origin) {
      Mesh moved = model;
      for (Vec3& p : moved.positions) p = origin + unit * p;
      return probes_with(moved, {scene, "--frames", "2"});
    };
    const auto expected = probes(1, Vec3{0});
    EXPECT_EQ(probes(1.1, {500'000.1, 300.1, 5'400'000.1}), expected) << scene;
    EXPECT_EQ(probes(1e-6, Vec3{0}), expected) << scene;
  }
}

TEST_F(UsersFiles, ParticlesThatEnterAnOpeningHaveNotPassedThrough) {
  for (const std::string speed : {"speed=1", "speed=200"}) {
    EXPECT_EQ(probes_with(open_box(1, 1), {"integration/obstacle", "--time", "3", "--set", speed})
                  .at("passed_through"),
              0);
  }
}

TEST_F(UsersFiles, ClothThatFallsIntoAnOpeningIsNotInside) {
  EXPECT_EQ(probes_with(open_box(1, 1), {"cloth/drape", "--time", "2", "--set", "side=0.9", "--set",
                                         "points=16", "--set", "offset=0.2"})
                .at("most_inside"),
            0);
}

TEST_F(UsersFiles, AFlatSystemOfAtomsInAThinBoxIsTwoDimensional) {
  const fs::path file = folder.path() / "flat.xyz";
  const auto probes = [&](const std::string& z) {
    write_file(file,
               "2\nLattice=\"6 0 0 0 6 0 0 0 0.2\" Properties=species:S:1:pos:R:3:vel:R:3\n"
               "Ar 0.5 1 0 1 0 0\nAr 5.25 1 " +
                   z + " -1 0 0\n");
    return last_probes(
        {"lennard_jones/bulk", "--frames", "0", "--set", "configuration=" + file.string()});
  };
  EXPECT_NEAR(probes("0").at("potential_energy"), 4 * (std::pow(1.25, -12) - std::pow(1.25, -6)),
              1e-9);
  EXPECT_NEAR(probes("0").at("temperature"), 1, 1e-9);  // 2K over two degrees of freedom.
  EXPECT_THAT([&] { probes("0.1"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("set pbc to F")));
}

}  // namespace
}  // namespace plab
