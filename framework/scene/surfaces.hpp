/// \file
/// Meshes with materials. All are smooth-shaded and two-sided. One with any alpha below 1 in its
/// colours is transparent: each of its triangles is sorted among all else that is.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "geometry/mesh.hpp"
#include "scene/sprites.hpp"

namespace plab {

/// A rotation as it is drawn.
using Turn = glm::quat;

struct Material {
  Color color{1};
  std::shared_ptr<const Texture> texture{};  ///< Multiplies the colour, and repeats.
  float gloss = 0.25F;                       ///< From 0, matt, to 1, polished.
  float metal = 0;                           ///< From 0 to 1, a mirror of its own colour.
  float glow = 0;                            ///< From 0, lit, to 1, shining by itself.
};

/// One mesh. Each list is empty, or has an item for each of the mesh's positions.
struct Surface {
  std::shared_ptr<const Mesh> mesh;  ///< Keep the pointer, and it is sent only once.
  Material material{};
  glm::mat4 transform{1};
  std::vector<Point> positions{};  ///< Replace the mesh's own, to deform it.
  std::vector<glm::vec2> uvs{};
  std::vector<Color> colors{};  ///< Multiply the materials', as from a ColorScale.
  Material second{};
  std::vector<float> shares{};  ///< Of the second material, from 0 to 1.
  std::optional<Color> back{};  ///< Replaces the materials' colours on the clockwise side.
  /// For `--export` to a PNG: the mesh's faces, in order, as they lie in a texture, at (u, v, 0).
  std::shared_ptr<const Mesh> chart{};
};

/// A copy of a mesh: scaled, then turned, then moved.
struct Placed {
  Point position;
  Turn turn{1, 0, 0, 0};
  glm::vec3 scale{1};
  Color color{1};  ///< Multiplies the material's.
};

/// Many copies of one mesh.
struct MeshBatch {
  std::shared_ptr<const Mesh> mesh;
  Material material{};
  std::vector<Placed> copies{};
  std::vector<glm::vec2> uvs{};  ///< None, or one for each of the mesh's positions.
  std::vector<Color> colors{};   ///< Likewise.
};

}  // namespace plab
