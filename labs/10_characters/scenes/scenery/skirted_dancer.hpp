// A dancer who wears three skirts, one over another.
#pragma once

#include "../simulation/character.hpp"

namespace plab::characters {

class SkirtedDancer {
 public:
  static constexpr std::size_t skirts = 3;
  static constexpr double default_stiffness = 0.004;

  explicit SkirtedDancer(const WrittenStages& written) : SkirtedDancer{written, dancer(4800)} {}

  /// Advances by one frame, to `clock` seconds into the dance.
  void advance_frame(double clock);

  /// Sets the stiffness at the inner skirt's hem. Outer skirts are softer, and waists are stiffer.
  void set_stiffness(double stiffness);

  /// The number of particles that have passed through the skirt under their own.
  double count_on_wrong_side() const;

  Character character;
  bool lifts_layers = true;

 private:
  SkirtedDancer(const WrittenStages& written, const Creature& creature);

  SkeletonPose pose(double clock) const {
    return pose_at(character.rig, *character.rig.find_clip("dance"), clock);
  }

  std::size_t first_ = 0;    ///< The index of the skirts' first particle.
  std::vector<int> layers_;  ///< One for each of the skirts' particles.
};

}  // namespace plab::characters
