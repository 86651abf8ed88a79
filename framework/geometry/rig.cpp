#include "geometry/rig.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace plab {
namespace {

Vec3 between(Vec3 a, Vec3 b, double share) {
  return glm::mix(a, b, share);
}
glm::dquat between(const glm::dquat& a, const glm::dquat& b, double share) {
  return glm::slerp(a, b, share);
}

template <class T>
void apply(const Keys<T>& keys, double time, T& value) {
  if (keys.times.empty()) return;
  const std::size_t next =
      std::upper_bound(keys.times.begin(), keys.times.end(), time) - keys.times.begin();
  if (next == 0) {
    value = keys.values.front();
  } else if (next == keys.times.size() || keys.stepped) {
    value = keys.values[next - 1];
  } else {
    const double start = keys.times[next - 1];
    value = between(keys.values[next - 1], keys.values[next],
                    (time - start) / (keys.times[next] - start));
  }
}

}  // namespace

std::optional<std::uint32_t> Rig::find_joint(std::string_view name) const {
  for (std::uint32_t j = 0; j < joints.size(); ++j) {
    if (joints[j].name == name) return j;
  }
  return std::nullopt;
}

const Clip* Rig::find_clip(std::string_view name) const {
  for (const Clip& clip : clips) {
    if (clip.name == name) return &clip;
  }
  return nullptr;
}

bool Rig::hangs_from(std::uint32_t joint, std::uint32_t ancestor) const {
  for (int j = static_cast<int>(joint); j >= 0; j = joints[j].parent) {
    if (j == static_cast<int>(ancestor)) return true;
  }
  return false;
}

SkeletonPose pose_at(const Rig& rig, const Clip& clip, double time) {
  time = clip.duration > 0 ? time - clip.duration * std::floor(time / clip.duration) : 0;
  std::vector<Joint> joints = rig.joints;
  for (const Channel& channel : clip.channels) {
    Joint& joint = joints.at(channel.joint);
    apply(channel.offset, time, joint.offset);
    apply(channel.turn, time, joint.turn);
    apply(channel.scale, time, joint.scale);
  }
  std::vector<glm::dmat4> frames;
  SkeletonPose pose;
  for (const Joint& joint : joints) {
    const glm::dmat4 parent = joint.parent < 0 ? glm::dmat4{1} : frames.at(joint.parent);
    frames.push_back(
        glm::scale(glm::translate(parent, joint.offset) * glm::mat4_cast(joint.turn), joint.scale));
    pose.push_back(frames.back() * glm::inverse(joint.bind));
  }
  return pose;
}

glm::dmat4 blended_map(const SkeletonPose& pose, std::span<const JointWeight> weights) {
  glm::dmat4 map{0};
  for (const auto& [joint, weight] : weights) map += weight * pose[joint];
  return map;
}

std::vector<Vec3> posed_vertices(const Rig& rig, const SkeletonPose& pose) {
  std::vector<Vec3> vertices = rig.mesh.positions;
  for (std::size_t v = 0; v < vertices.size(); ++v) {
    vertices[v] = blended_map(pose, rig.weights[v]) * glm::dvec4{vertices[v], 1};
  }
  return vertices;
}

Rig turned_rig(Rig rig, const glm::dquat& turn) {
  for (Vec3& p : rig.mesh.positions) p = turn * p;
  for (Joint& joint : rig.joints) {
    joint.bind = glm::mat4_cast(turn) * joint.bind;
    if (joint.parent >= 0) continue;
    joint.offset = turn * joint.offset;
    joint.turn = turn * joint.turn;
  }
  for (Clip& clip : rig.clips) {
    for (Channel& channel : clip.channels) {
      if (rig.joints[channel.joint].parent >= 0) continue;
      for (Vec3& offset : channel.offset.values) offset = turn * offset;
      for (glm::dquat& key : channel.turn.values) key = turn * key;
    }
  }
  return rig;
}

Rig stood_on_ground(Rig rig, double size) {
  const Bounds before = bounds(rig.mesh);
  rig.mesh = stood_on_ground(std::move(rig.mesh), size);
  const Bounds after = bounds(rig.mesh);
  const double diagonal = glm::distance(before.low, before.high);
  const double factor = diagonal > 0 ? glm::distance(after.low, after.high) / diagonal : 1;
  const Vec3 shift = after.low - factor * before.low;

  const auto move = [&](Vec3& offset, const Joint& joint) {
    offset = factor * offset + (joint.parent < 0 ? shift : Vec3{0});
  };
  for (Joint& joint : rig.joints) {
    joint.bind[3] = {factor * joint.origin() + shift, 1};
    move(joint.offset, joint);
  }
  for (Clip& clip : rig.clips) {
    for (Channel& channel : clip.channels) {
      for (Vec3& offset : channel.offset.values) move(offset, rig.joints[channel.joint]);
    }
  }
  return rig;
}

}  // namespace plab
