// One primitive of a glTF mesh: triangles that share a material.
#pragma once

#include "geometry/gltf/document.hpp"
#include "geometry/mesh.hpp"

namespace plab::gltf {

class Primitive {
 public:
  /// `morph_weights` is a list, which may be empty. Points and lines give no triangles.
  Primitive(Document& document, const Json& json, const Json& morph_weights);

  /// In the mesh's own frame. It has only the vertices that the triangles use.
  const Mesh& mesh() const { return mesh_; }

  /// An attribute of each vertex of mesh(). The list is empty if the file has no such attribute.
  std::vector<glm::dvec4> attribute(const std::string& name) const;

  /// The coordinates of each vertex in the base colour's texture, or none.
  std::vector<Vec2> uvs() const;

  /// The part of the material that holds the base colour and its texture. It may be empty.
  const Json& base_material() const;

 private:
  void read_triangles(std::size_t vertex_count);

  Document* document_;
  const Json* json_;
  Mesh mesh_;
  std::vector<std::uint32_t> rows_;  ///< Of each vertex, in the file's accessors.
};

}  // namespace plab::gltf
