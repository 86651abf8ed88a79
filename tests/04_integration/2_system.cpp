#include "systems.hpp"

namespace plab::integration {
namespace {

/// Three particles on the x axis. The left spring pulls with 10 N, and the right one with 40 N.
struct Chain {
  System system{
      {{2, false}, {4, false}, {5, false}}, {{0, 1, {10, 1, 0}}, {1, 2, {20, 1, 0}}}, Vec3{0}, {}};
  State state{{{0, 0, 0}, Vec3{0}}, {{2, 0, 0}, Vec3{0}}, {{5, 0, 0}, Vec3{0}}};

  void show_as_given(std::size_t particle) const {
    given("{}{}the result for particle {}", describe(system, state), next_line, particle);
  }
  Vec3 force_on(std::size_t particle) const {
    show_as_given(particle);
    return one_each(net_forces(system, state), 3)[particle];
  }
  Vec3 acceleration_of(std::size_t particle) const {
    show_as_given(particle);
    return one_each(accelerations(system, state), 3)[particle];
  }
  double energy() const {
    given("{}", describe(system, state));
    return total_energy(system, state);
  }
};

TEST(NetForces, AddsEverySpringToBothItsEnds) {
  const Chain chain;
  EXPECT_THAT(chain.force_on(0), IsForce({10, 0, 0}));
  EXPECT_THAT(chain.force_on(2),
              IsForce({-40, 0, 0})
                  .mistake(Vec3{0}, "End b of a link feels nothing. It gets the opposite force.")
                  .mistake(Vec3{40, 0, 0}, "Both ends get one force. End b gets the opposite."));
  EXPECT_THAT(chain.force_on(1),
              IsForce({30, 0, 0})
                  .mistake(Vec3{40, 0, 0}, "One spring's force has replaced the other's. Use +=."));
}

TEST(NetForces, IncludesGravityDragAndDampers) {
  Chain chain;
  chain.system.gravity = {0, -10, 0};
  EXPECT_THAT(chain.force_on(1),
              IsForce({30, -40, 0})
                  .mistake(Vec3{30, 0, 0}, "Gravity is missing.")
                  .mistake(Vec3{30, -80, 0}, "Gravity is added for each link, not each particle."));
  chain.system.air = {2, 0, {0, 0, 3}};
  EXPECT_THAT(chain.force_on(1),
              IsForce({30, -40, 6}).mistake(Vec3{30, -40, 0}, "Drag is missing."));
  chain.system.links[1].spring.damping = 7;
  chain.state[2].velocity = {1, 0, 0};
  EXPECT_THAT(chain.force_on(1),
              IsForce({37, -40, 6}).mistake(Vec3{30, -40, 6}, "The damper's force is missing."));
}

TEST(Accelerations, DivideByMassAndLeavePinsAlone) {
  Chain chain;
  chain.system.gravity = {0, -10, 0};
  EXPECT_THAT(chain.acceleration_of(1),
              IsAcceleration({7.5, -10, 0})
                  .mistake(Vec3{30, -40, 0}, "That is the force. Divide it by the mass.")
                  .mistake(Vec3{120, -160, 0}, "f = ma, so divide by the mass."));
  chain.system.inertias[0].pinned = true;
  EXPECT_THAT(chain.acceleration_of(0),
              IsAcceleration(Vec3{0}).otherwise("A pinned particle does not accelerate."));
  EXPECT_THAT(
      chain.acceleration_of(1),
      IsAcceleration({7.5, -10, 0}).otherwise("A spring to a pinned particle still pulls."));
}

TEST(TotalEnergy, SumsSpringsMotionAndHeight) {
  Chain chain;
  EXPECT_THAT(chain.energy(), IsEnergy(45).mistake(0, "The springs' energy is missing."));
  chain.state[0].velocity = {0, 3, 4};
  EXPECT_THAT(chain.energy(), IsEnergy(70)
                                  .mistake(45, "The kinetic energy is missing.")
                                  .mistake(95, "The kinetic energy is ½mv²: the ½ is missing."));
  chain.system.gravity = {-1, 0, 0};
  EXPECT_THAT(
      chain.energy(),
      IsEnergy(103)
          .mistake(37, "Energy must rise against gravity. That term is −m g·x, with a minus.")
          .mistake(70, "Gravity's energy is missing. Gravity may point anywhere: use glm::dot."));
  chain.system.inertias[0].pinned = chain.system.inertias[2].pinned = true;
  EXPECT_THAT(chain.energy(), IsEnergy(103).because("A pinned particle's energy counts too."));
}

}  // namespace
}  // namespace plab::integration
