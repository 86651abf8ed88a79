#pragma once

#include "runtime/frame.hpp"

namespace plab {

/// A frame's particles, strokes and meshes as one list of vertices, placed in the world.
struct ExportedGeometry {
  struct Vertex {
    Vec3 position;
    Color color;
    double radius = 0;  ///< 0 on meshes and lines.
    Vec3 velocity{0};
    std::int32_t id = -1;   ///< Of a particle.
    std::int32_t part = 0;  ///< Its index in `parts`.
  };
  /// The particles, the strokes, one mesh, or one batch of meshes. Its indices count all vertices.
  struct Part {
    std::string name;
    std::size_t first = 0, count = 0;  ///< Its vertices.
    std::vector<std::array<std::uint32_t, 2>> edges{};
    std::vector<std::array<std::uint32_t, 3>> faces{};
    std::shared_ptr<const Mesh> chart{};  ///< A Surface's.
  };

  double time = 0;
  bool has_velocities = false;
  std::vector<Vertex> vertices;
  std::vector<Part> parts;  ///< The first is the particles, even if there are none.
  std::size_t edge_count = 0, face_count = 0;  ///< Of all the parts.
};

inline constexpr std::size_t max_exported_vertices = 20'000'000;

/// The frame needs its draw list and its particles. Throws InputError.
ExportedGeometry geometry_of(const Frame& frame);

}  // namespace plab
