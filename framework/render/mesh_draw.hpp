/// \file
/// Models, surfaces, mesh batches and arrows, all in one form.
#pragma once

#include <span>

#include "render/frame_state.hpp"
#include "scene/draw_list.hpp"

namespace plab {

/// Copies of a mesh that are all opaque, or all transparent. It refers to its draw list.
struct MeshDraw {
  std::shared_ptr<const Mesh> mesh;
  glm::mat4 transform{1};
  std::vector<Placed> copies{Placed{}};
  std::span<const Point> positions{};
  std::span<const glm::vec2> uvs{};
  std::span<const Color> colors{};
  std::span<const float> shares{};
  std::array<glm::vec4, 5> materials{};  ///< As shaders/material.glsl takes them.
  ShaderFeatures features{};
  bool is_arrow = false;  ///< See shaders/mesh.glsl.
  bool transparent = false;
};

/// Throws DrawError.
std::vector<MeshDraw> mesh_draws(const DrawList& list, TextureLayers& textures);

/// A mesh's positions and unit normals, in floats.
struct Vertices {
  /// With `deformed` in place of the mesh's positions, unless it is empty. Throws DrawError for a
  /// face that names no position.
  Vertices(const Mesh& mesh, std::span<const Point> deformed);

  std::vector<Point> positions;
  std::vector<glm::vec3> normals;
};

}  // namespace plab
