// Plays any animation clip as an endless loop.
#pragma once

#include "10_characters/characters.hpp"
#include "geometry/rig.hpp"

namespace plab::characters {

/// Repeats a clip in place. A clip whose last pose is far from its first is played forwards and
/// backwards in turn, so that it never jumps.
class LoopedClip {
 public:
  LoopedClip(const Rig& rig, Clip clip) : clip_{std::move(clip)} {
    const std::vector<Vec3> first = posed_vertices(rig, pose_at(rig, clip_, 0));
    const std::vector<Vec3> last = posed_vertices(rig, pose_at(rig, clip_, end()));
    for (std::size_t v = 0; v < first.size(); ++v) {
      drift_ += Vec3{1, 0, 1} * (last[v] - first[v]) / (1.0 * first.size());
    }
    for (std::size_t v = 0; v < first.size(); ++v) {
      if (glm::distance(first[v] + drift_, last[v]) > 0.15) repeats_ = false;
    }
  }

  SkeletonPose pose(const Rig& rig, double time) const {
    const double cycles = clip_.duration > 0 ? time / clip_.duration : 0;
    const double share = repeats_ ? glm::fract(cycles) : 1 - std::abs(std::fmod(cycles, 2) - 1);
    SkeletonPose pose = pose_at(rig, clip_, share * end());
    for (Mat4& map : pose) map[3] -= Vec4{repeats_ ? share * drift_ : Vec3{0}, 0};
    return pose;
  }

 private:
  double end() const { return (1 - 1e-9) * clip_.duration; }

  Clip clip_;
  Vec3 drift_{0};
  bool repeats_ = true;
};

}  // namespace plab::characters
