// Stage 2.9, plants. emitters.hpp says what each function must do.
#include "emitters.hpp"

namespace plab::emitters {

// BEGIN HIDDEN
namespace {

Knot knot_at(const Shoot& shoot, double share) {
  return {bouncing::free_fall_position(shoot.start, shoot.bend, share * shoot.duration),
          shoot.radius * (1 - shoot.taper * share)};
}

}  // namespace
// END HIDDEN

std::vector<Knot> trail(const Shoot& shoot, int segments) {
  // BEGIN SOLUTION
  std::vector<Knot> knots;
  for (int i = 0; i <= segments; ++i) knots.push_back(knot_at(shoot, double(i) / segments));
  return knots;
  // END SOLUTION
}

Shoot branch_of(const Shoot& parent, const Habit& habit, Random& random) {
  // BEGIN SOLUTION
  const double share = random.uniform(habit.bare, 1);
  const Knot fork = knot_at(parent, share);
  const Vec3 along = glm::normalize(
      bouncing::free_fall_velocity(parent.start, parent.bend, share * parent.duration));

  const Basis basis = basis_around(along);
  const double turn = 2 * pi * random.uniform();
  const Vec3 side = std::cos(turn) * basis.u + std::sin(turn) * basis.v;
  const double angle = sample(habit.angle, random);
  const Vec3 direction = std::cos(angle) * along + std::sin(angle) * side;

  Shoot branch = parent;
  branch.start = {fork.position, glm::length(parent.start.velocity) * direction};
  branch.duration = habit.shrink * parent.duration;
  branch.radius = habit.shrink * fork.radius;
  branch.level = parent.level + 1;
  return branch;
  // END SOLUTION
}

std::vector<Shoot> grow(const Shoot& trunk, const Habit& habit, int depth, Random& random) {
  // BEGIN SOLUTION
  std::vector<Shoot> shoots{trunk};
  if (depth == 0) return shoots;
  for (int i = 0; i < habit.branches; ++i) {
    // A branch is the trunk of a smaller tree.
    const Shoot branch = branch_of(trunk, habit, random);
    for (const Shoot& shoot : grow(branch, habit, depth - 1, random)) shoots.push_back(shoot);
  }
  return shoots;
  // END SOLUTION
}

}  // namespace plab::emitters
