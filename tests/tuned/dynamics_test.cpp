#include "checks.hpp"
#include "core/error.hpp"

namespace plab::tuned {
namespace {

integration::State tuned_atoms(const Melt& melt, int steps) {
  Dynamics dynamics{melt.settings, melt.atoms};
  dynamics.advance(steps / 3);
  dynamics.advance(steps - steps / 3);
  integration::State atoms;
  dynamics.read(atoms);
  return atoms;
}

/// Truncation makes the force jump, so a pair at the cut-off may change a velocity by 2e-4.
void expect_as_the_reference(const Melt& melt, int steps) {
  using namespace lennard_jones;
  const World world{.cut = cut_off({}, melt.settings.cut_off, Scheme::truncated),
                    .box = {melt.settings.box}};
  Sample sample = refreshed(world, {melt.atoms});
  for (int n = 0; n < steps; ++n) sample = stepped(world, std::move(sample), melt.settings.step);
  on_each_target([&] {
    const State atoms = tuned_atoms(melt, steps);
    ASSERT_EQ(atoms.size(), sample.state.size());
    double places = 0, velocities = 0;
    for (std::size_t i = 0; i < atoms.size(); ++i) {
      places = worse(places, glm::length(nearest_image(
                                 world.box, atoms[i].position - sample.state[i].position)));
      velocities = worse(velocities, glm::distance(atoms[i].velocity, sample.state[i].velocity));
    }
    EXPECT_LT(measured("positions", places), 1e-4);
    EXPECT_LT(measured("velocities", velocities), 2e-3);
  });
}

TEST(TunedDynamics, FollowsTheReferenceInBoxesDownToTheSmallest) {
  for (const int cells : {4, 7}) {
    Melt melt{cells};
    melt.settings.steps_per_list = 5;
    expect_as_the_reference(melt, 24);
  }
}

TEST(TunedDynamics, FollowsItForASlabThatStartsOutsideALongBox) {
  Melt melt{4};
  melt.settings.steps_per_list = 5;
  melt.settings.box *= Vec3{5, 1, 2.3};
  for (integration::Particle& atom : melt.atoms) atom.position += Vec3{-37, 20, -2};
  expect_as_the_reference(melt, 24);
  melt.atoms.clear();
  EXPECT_THAT(tuned_atoms(melt, 6), testing::IsEmpty());
}

TEST(TunedDynamics, KeepsItsEnergyWithListsThatLastTwentySteps) {
  const Melt melt{8};
  EXPECT_LT(
      std::abs(measured("drift", melt.energy(tuned_atoms(melt, 500)) - melt.energy(melt.atoms))),
      1e-3);
}

TEST(TunedDynamics, GivesOneResultAndAllocatesNothing) {
  const Melt melt{11};
  expect_one_result([&] { return coordinates(tuned_atoms(melt, 45)); });
  Dynamics dynamics{melt.settings, melt.atoms};
  expect_no_allocation([&] { dynamics.advance(20); });
  EXPECT_THROW((Dynamics{{{5.5, 9, 9}}, {}}), InputError);
}

}  // namespace
}  // namespace plab::tuned
