#include "checks.hpp"

namespace plab::tuned {
namespace {

std::vector<double> amounts_on(const weathering::Skin& skin) {
  std::vector<double> amounts;
  for (const weathering::Surfel& surfel : skin.surfels)
    amounts.insert(amounts.end(), surfel.amounts.begin(), surfel.amounts.end());
  return amounts;
}

TEST(TunedShower, LeavesWhatTheReferenceLeavesOnAnyThreadsAndAllocatesNothing) {
  const RainyHydrant scene{5000, 9000};
  weathering::Skin due = scene.skin;
  const std::size_t hits = reference_shower(scene.world, due, scene.downpour, scene.rules);
  ASSERT_GT(hits, 10'000U);
  std::vector<double> got;
  expect_one_result([&] {
    weathering::Skin skin = scene.skin;
    EXPECT_NEAR(Shower(scene.mesh, scene.lean, skin).fall(scene.world, scene.downpour, scene.rules),
                hits, 1e-3 * hits);
    return got = amounts_on(skin);
  });
  const std::vector<double> wanted = amounts_on(due), before = amounts_on(scene.skin);
  double gap = 0, change = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    gap += std::abs(got[i] - wanted[i]);
    change += std::abs(wanted[i] - before[i]);
  }
  EXPECT_LT(measured("gap over change", gap / change), 1e-3);

  Shower shower{scene.mesh, scene.lean, due};
  Downpour few = scene.downpour;
  few.count = 1000;
  expect_no_allocation([&] {
    ++few.seed;
    shower.fall(scene.world, few, scene.rules);
  });
}

}  // namespace
}  // namespace plab::tuned
