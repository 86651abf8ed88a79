#include "checks.hpp"
#include "validation/survey.hpp"

namespace plab::tuned {
namespace {

void expect_as_the_reference(const Pool& pool, Polygoniser& polygoniser) {
  const Mesh due = polygonised(with_blobs(pool.lattice, pool.blobs));
  on_each_target([&] {
    const Mesh& got = polygoniser.mesh_of(pool.blobs, Pool::threshold, pool.lattice);
    EXPECT_NEAR(got.positions.size(), due.positions.size(), 1e-3 * due.positions.size());
    EXPECT_NEAR(got.faces.size(), due.faces.size(), 1e-3 * due.faces.size());
    const oriented_surfaces::Survey survey{got};
    EXPECT_EQ(survey.open + survey.branched + survey.flipped, 0);
    EXPECT_NEAR(survey.volume / implicit_surfaces::enclosed_volume(due), 1, 1e-5);
  });
}

TEST(TunedPolygoniser, MakesTheReferencesMeshOnOneLatticeAfterAnother) {
  Polygoniser polygoniser;
  expect_as_the_reference(Pool{700}, polygoniser);
  Pool mixed{150};
  mixed.blobs.push_back({mixed.lattice.position(mixed.lattice.count / 2), 3.7, 1});
  mixed.blobs.push_back({{-1e12, 5, 1e12}, 2, 1});
  expect_as_the_reference(mixed, polygoniser);
  EXPECT_THAT(polygoniser.mesh_of({}, 1, mixed.lattice).faces, testing::IsEmpty());
}

TEST(TunedPolygoniser, ClosesASurfaceThatTheLatticeCutsOff) {
  const std::vector<implicit_surfaces::Blob> large{{{2, 2, 2}, 50, 1}};
  Polygoniser polygoniser;
  oriented_surfaces::Survey{polygoniser.mesh_of(large, 0.3, {Vec3{0}, 1, {8, 9, 17}})}
      .expect_closed(2);
}

TEST(TunedPolygoniser, GivesOneResultAndAllocatesNothing) {
  const Pool pool{10'000};
  Polygoniser polygoniser;
  expect_one_result([&] {
    const Mesh& mesh = polygoniser.mesh_of(pool.blobs, Pool::threshold, pool.lattice);
    std::vector<double> numbers;
    for (const auto& face : mesh.faces)
      numbers.push_back(mesh.positions[face[0]].x + mesh.positions[face[1]].y +
                        mesh.positions[face[2]].z);
    return numbers;
  });
  expect_no_allocation([&] { polygoniser.mesh_of(pool.blobs, Pool::threshold, pool.lattice); });
}

}  // namespace
}  // namespace plab::tuned
