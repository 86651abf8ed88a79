#include "checks.hpp"

namespace plab::tuned {
namespace {

using navier_stokes::Field, navier_stokes::Kind;

double greatest_gap(const Field& a, const Field& b) {
  double gap = 0;
  for (std::size_t i = 0; i < a.values.size(); ++i)
    gap = worse(gap, std::abs(a.values[i] - b.values.at(i)));
  return gap;
}

void expect_as_the_reference(PlumeSettings room) {
  room.tolerance = 1e-6;
  ReferencePlume due{room};
  for (int n = 0; n < 20; ++n) due.step();
  const std::vector<glm::vec3> start{{0, 0.3, 0}, {0.3, 0.6, -0.1}, {-9, 0.5, 9}};
  std::vector<glm::vec3> due_points = start;
  due.carry(due_points);
  ASSERT_GT(glm::distance(due_points[0], start[0]), 0.01);
  on_each_target([&] {
    Plume plume{room};
    for (int n = 0; n < 20; ++n) plume.step();
    for (int a = 0; a < 3; ++a)
      EXPECT_LT(measured("velocity (m/s)", greatest_gap(plume.flow()[a], due.flow()[a])), 2e-4);
    EXPECT_LT(measured("warmth", greatest_gap(plume.warmth(), due.warmth())), 2e-4);
    std::vector<glm::vec3> points = start;
    plume.carry(points);
    for (std::size_t i = 0; i < points.size(); ++i)
      EXPECT_LT(glm::distance(points[i], due_points[i]), 1e-5);
  });
}

TEST(TunedPlume, FollowsTheReferenceInRoomsOfAnyShape) {
  expect_as_the_reference(warm_room({16, 16, 16}));
  expect_as_the_reference(warm_room({23, 19, 9}));
}

TEST(TunedPlume, FollowsItInADraughtAndInASealedRoom) {
  PlumeSettings draughty = warm_room({15, 14, 10}), sealed = draughty;
  for (const navier_stokes::Index& i : sealed.domain.cells.indices()) {
    if (i.x == 0 && i.y < 5) draughty.domain.cells[i] = {Kind::solid, {0.5, 0.2, 0}};
    if (sealed.domain.is(Kind::air, i)) sealed.domain.cells[i].kind = Kind::solid;
  }
  expect_as_the_reference(draughty);
  expect_as_the_reference(sealed);
}

TEST(TunedPlume, NeedsHardlyMoreIterationsOnAFinerGrid) {
  std::vector<int> counts;
  for (const int n : {16, 64}) {
    Plume plume{warm_room({n, n, n})};
    for (int step = 0; step < 3; ++step) plume.step();
    counts.push_back(measured("iterations", plume.iterations()));
  }
  EXPECT_LE(counts[1], counts[0] + 2);
}

TEST(TunedPlume, GoesOnFromTheReferencesStateWhenSwitchedTo) {
  PlumeSettings room = warm_room(glm::ivec3{12});
  room.tolerance = 1e-6;
  ReferencePlume due{room};
  for (int n = 0; n < 10; ++n) due.step();
  Plume plume{room};
  plume.write(due.flow(), due.warmth());
  plume.step();
  due.step();
  EXPECT_LT(greatest_gap(plume.flow()[1], due.flow()[1]), 1e-5);
  EXPECT_LT(greatest_gap(plume.warmth(), due.warmth()), 1e-5);
}

TEST(TunedPlume, GivesOneResultAndAllocatesNothing) {
  const PlumeSettings room = warm_room({40, 35, 37});
  expect_one_result([&] {
    Plume plume{room};
    for (int n = 0; n < 4; ++n) plume.step();
    return plume.flow()[1].values;
  });
  Plume plume{room};
  expect_no_allocation([&] { plume.step(); });
}

}  // namespace
}  // namespace plab::tuned
