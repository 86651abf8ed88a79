/// \file
/// The particles of a fire. As in lab 01, each is a formula in its number and the time.
#pragma once

#include "../scenery/drawing.hpp"

namespace plab::sprites {

struct FireParticle {
  enum Kind : int { flame, smoke, spark };

  Kind kind = flame;
  std::uint32_t id = 0;
  double age = 0, lifetime = 1;  ///< s
  Vec3 position, velocity;
  Vec2 size;
  double angle = 0;  ///< Of smoke, in rad. A flame's loop is ahead by this many seconds.
  Paint paint;
  double glow = 0;
};

class Fire {
 public:
  explicit Fire(Setup& setup);

  /// All that are alive, with the kinds one after another.
  std::vector<FireParticle> particles(double time) const;

  /// The fire's brightness, which wavers round 1.
  static double flicker(double time);

 private:
  FireParticle particle(FireParticle::Kind kind, std::uint32_t number, double age) const;

  std::uint64_t seed_;
  const double& wind_;
  const double& smoke_;
  const double& glow_;
  double density_;
};

}  // namespace plab::sprites
