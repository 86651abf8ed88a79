// A runner with a cape and long hair. The skeleton drives the collar and the roots of the hair.
#pragma once

#include "../simulation/character.hpp"

namespace plab::characters {

class CapedRunner {
 public:
  static constexpr double default_cape_stiffness = 0.05, default_hair_stiffness = 0.15;

  /// It starts `clock` seconds into the clip. `color` is that of the cape.
  CapedRunner(const WrittenStages& written, const Creature& creature, std::string clip,
              Color color = rgb(0xe82030), double clock = 0);

  void set_stiffness(double cloth, double hair) {
    character.solver.set_stiffness(cloth, 0, first_hair_);
    character.solver.set_stiffness(hair, first_hair_);
  }

  /// Advances by one frame, to `clock` seconds into the clip. `wind` blows from the front, in m/s,
  /// and `gusts` is the strength of its gusts as a share of that.
  void advance_frame(double clock, double time, double wind = 3, double gusts = 0.35);

  Character character;

 private:
  SkeletonPose pose(double clock) const {
    return pose_at(character.rig, *character.rig.find_clip(clip_), clock);
  }

  std::string clip_;
  std::size_t first_hair_ = 0;
};

}  // namespace plab::characters
