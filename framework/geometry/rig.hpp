/// \file
/// A mesh that a skeleton moves, with its animations.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <span>
#include <string>

#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)
namespace plab {

struct Joint {
  std::string name;
  int parent = -1;  ///< An earlier joint, or -1.
  /// Its frame in the world while the mesh is at rest.
  glm::dmat4 bind{1};
  // Its frame in its parent's, where a clip does not say otherwise.
  Vec3 offset{0};
  glm::dquat turn{1, 0, 0, 0};
  Vec3 scale{1};

  /// Where it is while the mesh is at rest, in m.
  Vec3 origin() const { return bind[3]; }
};

/// How much of a vertex follows a joint.
struct JointWeight {
  std::uint32_t joint = 0;
  double weight = 0;
};

/// A value through time. It is constant before its first key and after its last.
template <class T>
struct Keys {
  std::vector<double> times;  ///< Rising, in s.
  std::vector<T> values;
  bool stepped = false;  ///< Whether it jumps from key to key, instead of being interpolated.
};

/// What a clip does to one joint. Keys that are empty leave the joint's own value.
struct Channel {
  std::uint32_t joint = 0;
  Keys<Vec3> offset{};
  Keys<glm::dquat> turn{};
  Keys<Vec3> scale{};
};

struct Clip {
  std::string name;
  double duration = 0;  ///< s. It then starts again.
  std::vector<Channel> channels{};
};

/// An image: sRGB and opacity, row by row from the top.
struct Picture {
  int width = 0, height = 0;
  std::vector<std::array<std::uint8_t, 4>> texels{};
};

struct Rig {
  Mesh mesh;  ///< At rest. A file's vertices may coincide, along seams or everywhere.
  std::vector<std::vector<JointWeight>> weights;  ///< Of each vertex. They sum to 1.
  std::vector<Joint> joints;
  std::vector<Clip> clips;

  std::vector<glm::vec3> colors;  ///< Linear red, green and blue of each vertex.
  Picture picture;                ///< Multiplies the colours. It may be empty.
  std::vector<glm::vec2> uvs;     ///< Of each vertex, if there is a picture.

  std::optional<std::uint32_t> find_joint(std::string_view name) const;
  const Clip* find_clip(std::string_view name) const;
  /// Whether a joint is `ancestor`, or hangs from it.
  bool hangs_from(std::uint32_t joint, std::uint32_t ancestor) const;
};

/// For each joint, the map that takes a point from where it rests to where the joint now has it.
using SkeletonPose = std::vector<glm::dmat4>;

/// The pose `time` seconds into a clip, which repeats.
SkeletonPose pose_at(const Rig& rig, const Clip& clip, double time);

/// The mesh's vertices in a pose, as glTF defines them.
std::vector<Vec3> posed_vertices(const Rig& rig, const SkeletonPose& pose);

/// The blend of a pose's maps that a vertex with these weights follows.
glm::dmat4 blended_map(const SkeletonPose& pose, std::span<const JointWeight> weights);

/// The rig, and its clips, scaled and moved as stood_on_ground() does to its mesh.
Rig stood_on_ground(Rig rig, double size);

/// The rig, and its clips, turned about the origin.
Rig turned_rig(Rig rig, const glm::dquat& turn);

}  // namespace plab
#pragma GCC visibility pop
