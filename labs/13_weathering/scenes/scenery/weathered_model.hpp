// A model to be weathered, and how its mesh is repaired and subdivided for painting.
#pragma once

#include "../simulation/mesh_area.hpp"
#include "scene/draw_list.hpp"

namespace plab::weathering {

enum class BaseMaterial : std::uint8_t {
  limestone,
  masonry,
  plaster,
  sandstone,
  iron,
  enamel,
  bronze
};

inline bool is_metal(BaseMaterial material) {
  return material >= BaseMaterial::iron;
}

using Face = std::array<std::uint32_t, 3>;
using FaceUvs = std::array<Vec2, 3>;

struct WeatheredModel {
  Mesh mesh;
  std::vector<BaseMaterial> materials;  ///< One for each vertex.
  std::vector<FaceUvs> uvs{};           ///< One for each face, if the model's file has them.
  std::vector<Model> props{};           ///< Drawn, but never weathered.
};

/// Joins vertices that coincide, and drops duplicate faces and those with no area. `chart` is
/// empty, or has the same faces in texture space.
WeatheredModel welded(const Mesh& mesh, const Mesh& chart, BaseMaterial material);

/// Flips faces to match their neighbours, and then makes each connected piece face outwards. A
/// piece that is mostly horizontal, such as the ground under a statue, faces up.
void orient_faces_outwards(WeatheredModel& model);

/// Subdivides the model until it has about this many vertices. Its original vertices stay first in
/// the list, and do not move.
WeatheredModel refined(WeatheredModel model, std::size_t vertices);

/// The model's faces in texture space, or null if its file has no texture coordinates.
std::shared_ptr<const Mesh> uv_chart(const WeatheredModel& model);

}  // namespace plab::weathering
