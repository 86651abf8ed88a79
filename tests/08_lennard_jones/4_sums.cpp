#include "atoms.hpp"

namespace plab::lennard_jones {
namespace {

TEST(PairSums, CountsAPairOnceAndPushesBothOfItsAtoms) {
  given(
      "{}, no cut-off, open space,{}atoms at (0, 0, 0), (9, 9, 9) and (4, 0, 0), the one pair "
      "(0, 2), where φ = −1.3125 and φ′ = 0.5625",
      simple_text, next_line);
  const std::vector<Vec3> x{{0, 0, 0}, {9, 9, 9}, {4, 0, 0}};
  const PairSums sums = pair_sums({simple}, {}, x, std::vector<Pair>{{0, 2}});
  expect_one_each(sums.forces, 3, "forces");
  EXPECT_THAT(sums.forces[0], IsAtomForce({0.5625, 0, 0}));
  EXPECT_THAT(sums.forces[2],
              IsAtomForce({-0.5625, 0, 0}).because("Atom b feels the opposite of a."));
  EXPECT_THAT(sums.forces[1], IsAtomForce(Vec3{0}).because("Sum over the listed pairs alone."));
  EXPECT_THAT(sums.energy, IsPairEnergy(-1.3125));
  EXPECT_THAT(sums.virial,
              IsQuantity("virial", "", -2.25)
                  .mistake(2.25, "The virial is −r·u′: negative for atoms that attract."));
}

TEST(PairSums, UsesTheBoxAndTheCutOff) {
  const CutPotential cut{simple, 4, 10, 0.5};
  const Box box{Vec3{20}};
  const std::vector<Pair> pair{{0, 1}};
  const auto sums_at = [&](double a, double b) {
    given("{}, radius 4, offset 10, tilt 0.5,{}a box of 20, a pair at y = {} and {}", simple_text,
          next_line, a, b);
    PairSums sums = pair_sums(cut, box, std::vector<Vec3>{{0, a, 0}, {0, b, 0}}, pair);
    expect_one_each(sums.forces, 2, "forces");
    return sums;
  };
  const PairSums across = sums_at(1, 19);
  EXPECT_THAT(across.energy, IsPairEnergy(8)
                                 .mistake(0.0, "They are 2 apart: use the nearest image.")
                                 .mistake(-3.0, "That is φ. Use the cut potential u."));
  EXPECT_THAT(across.forces[0],
              IsAtomForce({0, -0.5, 0})
                  .because("The force lies along the nearest image, and comes from u′, "
                           "which has the tilt. pair_force() knows neither."));
  const PairSums far = sums_at(1, 6);
  EXPECT_THAT(far.energy, IsPairEnergy(0).because("A listed pair may be beyond the cut-off."));
  const PairSums together = sums_at(3, 3);
  EXPECT_THAT(together.forces[0], IsAtomForce(Vec3{0}).because("Atoms that coincide add nothing."));
  EXPECT_THAT(together.energy, IsPairEnergy(0).because("Atoms that coincide add nothing."));
}

TEST(WallForce, PushesOutInProportionToTheDepth) {
  const Plane wall{{0, 2, 0}, {0.6, 0.8, 0}};
  given("a wall through (0, 2, 0) with the normal (0.6, 0.8, 0), k = 10, an atom at (1, 0, 5)");
  EXPECT_THAT(
      wall_force(wall, 10, {1, 0, 5}),
      IsAtomForce({6, 8, 0}).otherwise("The atom is 1 behind the face, against the normal."));
  given("the same wall, and an atom at (1, 3, 5)");
  EXPECT_THAT(wall_force(wall, 10, {1, 3, 5}),
              IsAtomForce(Vec3{0}).because("In front of its face a wall does not pull."));
}

TEST(TotalForces, AddsPairsWallsWeightAndDamping) {
  const State state{{{-1, -2, 0}, {0, 0, 4}}};
  const auto expect = [&](const World& world, const IsQuantity& matcher) {
    const std::vector<Vec3> forces = total_forces(world, state, std::vector<Vec3>{{1, 2, 3}});
    expect_one_each(forces, 1, "forces");
    EXPECT_THAT(forces[0], matcher);
  };
  given(
      "an atom at (-1, -2, 0) moving at (0, 0, 4), with a pair force of (1, 2, 3);{}mass 2, "
      "gravity (0, -5, 0)",
      next_line);
  expect({.mass = 2, .gravity = {0, -5, 0}},
         IsAtomForce({1, -8, 3})
             .mistake(Vec3{1, -3, 3}, "Gravity is an acceleration. The weight needs the mass.")
             .mistake(Vec3{0, -10, 0}, "Start from the pair force."));
  given("the same atom, of mass 2, with no gravity and a damping of 0.5");
  expect({.mass = 2, .damping = 0.5},
         IsAtomForce({1, 2, 1}).because("Damping adds −c·v, with no mass."));
  given("the same atom, and only walls at x = 0 and y = 0 that face +x and +y, with k = 10");
  expect({.walls = {{Vec3{0}, {1, 0, 0}}, {Vec3{0}, {0, 1, 0}}}, .wall_stiffness = 10},
         IsAtomForce({11, 22, 3}).because("In a corner every wall pushes. Add them all."));
}

}  // namespace
}  // namespace plab::lennard_jones
