#include "checks.hpp"

namespace plab::tuned {
namespace {

std::vector<cloth::State> tuned_frames(const Drop& drop, int frames, int kicks, int per_kick = 1) {
  ClothSolver solver{drop.settings, drop.start};
  std::vector<cloth::State> states(frames);
  for (cloth::State& state : states) {
    solver.advance(1.0 / 60, kicks, per_kick);
    solver.read(state);
  }
  return states;
}

double mean_gap(const cloth::State& a, const cloth::State& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += glm::distance(a[i].position, b[i].position);
  return sum / a.size();
}

TEST(TunedCloth, HasTheReferencesSpringsOnGridsOfAnyShape) {
  for (const auto& [columns, rows] : {std::pair{2, 2}, {3, 7}, {19, 4}, {32, 5}}) {
    Drop drop(columns, rows);
    drop.settings.weave = {20, 30, 4, 2, 1, 0.003};
    drop.settings.passes = 0;
    drop.settings.skin_drag = 0.5;
    const cloth::State due = drop.by_reference(20, 40).back();
    on_each_target([&] {
      EXPECT_LT(measured("gap (m)", mean_gap(tuned_frames(drop, 20, 40).back(), due)), 2e-5);
    });
  }
}

TEST(TunedCloth, KeepsToTheLimitAndSwingsAsTheReferenceDoes) {
  Drop drop{20, 20};
  std::vector<cloth::State> due = drop.by_reference(60, 100);
  const auto expect_alike = [&](const std::vector<cloth::State>& got) {
    double strain = 0, gap = 0;
    for (std::size_t n = 0; n < got.size(); ++n) {
      strain = worse(strain, drop.greatest_strain(got[n]));
      gap = worse(gap, mean_gap(got[n], due[n]));
    }
    EXPECT_NEAR(measured("strain", strain), 0.105, 0.005);
    EXPECT_LT(measured("gap (m)", gap), 0.02);
  };
  on_each_target([&] { expect_alike(tuned_frames(drop, 60, 100)); });
  drop.settings.tethers = true;
  drop.settings.passes = 1;
  due = drop.by_reference(60, 96);
  on_each_target([&] { expect_alike(tuned_frames(drop, 60, 12, 8)); });
}

TEST(TunedCloth, IsHeldUpByAForceEqualToItsWeight) {
  const Drop drop{5, 6};
  ClothSolver solver{drop.settings, drop.start};
  solver.set_forces(std::vector<Vec3>(30, -drop.settings.density / 30 * drop.settings.gravity));
  solver.advance(0.5, 500);
  cloth::State state;
  solver.read(state);
  EXPECT_LT(mean_gap(state, drop.start), 1e-5);
}

TEST(TunedCloth, GivesOneResultAndAllocatesNothing) {
  Drop drop{131, 130};
  drop.settings.limit = 0.001;
  expect_one_result([&] { return coordinates(tuned_frames(drop, 2, 200).back()); });
  ClothSolver solver{drop.settings, drop.start};
  expect_no_allocation([&] { solver.advance(1e-4, 2); });
}

}  // namespace
}  // namespace plab::tuned
