#include "checks.hpp"
#include "figures.hpp"

namespace plab::tuned {
namespace {

std::vector<Vec3> vertices_of(const std::vector<Surface>& surfaces) {
  std::vector<Vec3> vertices;
  for (const Surface& surface : surfaces)
    vertices.insert(vertices.end(), surface.positions.begin(), surface.positions.end());
  return vertices;
}

double mean_gap(const std::vector<Vec3>& got, const std::vector<Vec3>& due) {
  EXPECT_EQ(got.size(), due.size());
  double sum = 0;
  for (std::size_t i = 0; i < got.size(); ++i) sum += glm::distance(got[i], due.at(i));
  return sum / got.size();
}

std::vector<Vec3> after(int frames, const std::string& scene, Path path) {
  LabScene lab_scene{scene, path};
  for (int n = 1; n < frames; ++n) lab_scene.frame();
  return vertices_of(lab_scene.frame().surfaces);
}

// Contacts magnify rounding, so the two paths part in time.
TEST(TunedFigure, MovesTheRunnerAsTheReferenceDoesOnEachTarget) {
  const std::vector<Vec3> due = after(6, "cape", Path::reference);
  ASSERT_GT(mean_gap(after(1, "cape", Path::reference), due), 0.03);
  on_each_target(
      [&] { EXPECT_LT(measured("gap", mean_gap(after(6, "cape", Path::tuned), due)), 1e-5); });
}

TEST(FullFigure, MovesTheFiveScenesAsTheReferenceDoes) {
  for (const char* scene : paper_scenes) {
    const std::vector<Vec3> due = after(45, scene, Path::reference);
    const double moved = mean_gap(after(1, scene, Path::reference), due);
    EXPECT_LT(measured(scene, mean_gap(after(45, scene, Path::tuned), due) / moved), 0.003);
  }
}

TEST(TunedFigure, GivesOneResultAndAllocatesNothing) {
  const Curtain hanging{32};
  Curtain curtain = hanging;
  expect_one_result([&] {
    curtain = hanging;
    curtain.solver.backend = std::make_shared<Figure>(curtain.solver);
    for (int n = 0; n < 40; ++n) curtain.frame();
    return std::vector<double>(&curtain.places.front().x, &curtain.places.back().z + 1);
  });
  expect_no_allocation([&] { curtain.frame(); });
  EXPECT_GT(curtain.solver.contacts, 0);

  curtain.solver.add({{characters::Particle{}}}, 1);
  EXPECT_THROW(curtain.frame(), std::logic_error);
}

}  // namespace
}  // namespace plab::tuned
