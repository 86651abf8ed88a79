#include "blocks.hpp"

namespace plab::bodies {
namespace {

TEST(Anchors, FollowAnyLinearMapInsideTheLatticeAndOut) {
  for (int i = 0; i < trials; ++i) {
    Lattice lattice = block(any_grid({2, 3, 2}));
    lattice.cells.erase(lattice.cells.begin() + i % 12);
    const Vec3 point = lattice.grid.origin + lattice.grid.spacing * (1.0 + any_vector(2.5));
    const Mat3 map = any_matrix();
    State state = mapped(lattice, map, {1, 2, 3});
    for (Particle& node : state) node.velocity = -2.0 * node.position;
    given("all but one cell of {},{}the point {} m, and each node moved by one linear map",
          describe(lattice.grid), next_line, point);
    const Particle moved = carried(anchor_at(lattice, point), state);
    EXPECT_THAT(moved.position, IsPosition(map * point + Vec3{1, 2, 3}));
    EXPECT_THAT(moved.velocity, IsVelocity(-2.0 * (map * point + Vec3{1, 2, 3})));
  }
}

TEST(CornerKicks, ChangeTheCarriedVelocityByJustWhatIsAsked) {
  for (int i = 0; i < trials; ++i) {
    Anchor anchor{{3, 8, 0, 5, 1, 7, 2, 6}, {}};
    std::vector<double> masses(9);
    for (double& mass : masses) mass = any_number(0.2, 5);
    for (int c = 0; c < 8; ++c) anchor.weights[c] = any_number(0.1, 0.5) * (c == i % 8 ? -1 : 1);
    const Vec3 change = any_vector(3) + Vec3{0, 4, 0};
    given("unequal masses, a negative weight, and a change of {} m/s", change);
    const std::array<Vec3, 8> kicks = corner_kicks(anchor, masses, change);
    Vec3 sum{0};
    for (int c = 0; c < 8; ++c) sum += anchor.weights[c] * kicks[c];
    EXPECT_THAT(sum, IsVelocity(change));
    const auto impulse = [&](int c) {
      return kicks[c] * masses[anchor.nodes[c]] / anchor.weights[c];
    };
    for (int c = 1; c < 8; ++c) EXPECT_THAT(impulse(c), IsQuantity("impulse", "N·s", impulse(0)));
  }
}

}  // namespace
}  // namespace plab::bodies
