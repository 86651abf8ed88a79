#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "geometry/mesh.hpp"

namespace plab {

/// Where a mesh's surface is nearest to a point.
struct Nearest {
  Vec3 point;
  Vec3 normal;          ///< The unit direction out of the mesh there.
  double distance = 0;  ///< m. Negative inside.
};

/// Where a segment meets a mesh.
struct Crossing {
  double share = 0;  ///< Of the way along the segment, to a float's precision.
  std::size_t face = 0;
  glm::vec3 face_normal{0};  ///< (b − a) × (c − a), to a float's precision. Not of unit length.
};

/// Answers questions about a mesh without visiting all of its triangles. Safe on many threads.
class MeshIndex {
 public:
  explicit MeshIndex(std::shared_ptr<const Mesh> mesh);
  ~MeshIndex();

  /// Every triangle that touches the segment, and some that are merely near it, in the mesh's
  /// order.
  std::vector<Triangle> triangles_near(Vec3 from, Vec3 to) const;

  /// The first place at which the segment meets the mesh, from either side. One that is not finite
  /// meets nothing.
  std::optional<Crossing> first_crossing(Vec3 from, Vec3 to) const;

  /// Whether the mesh hides the point from the sky: rays in several upward directions all leave
  /// the surface more often than they enter it, or all enter more often. So a mesh may be open at
  /// its base.
  bool encloses(Vec3 point) const;

  /// Whether a point that followed a path of straight segments has got inside through the surface.
  /// The path must end inside. If the mesh has holes, it must also cross a triangle.
  bool is_entered_by(std::span<const Vec3> path) const;

  /// Inside is as encloses() has it. For a point that is not finite, or a mesh with no face, the
  /// distance is infinite.
  Nearest nearest(Vec3 point) const;

 private:
  struct Tree;
  std::shared_ptr<const Mesh> mesh_;
  std::unique_ptr<Tree> tree_;
};

}  // namespace plab
