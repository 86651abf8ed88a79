#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

#pragma GCC visibility push(default)
namespace plab {

/// Three corners, in m, counter-clockwise when seen from outside.
struct Triangle {
  Vec3 a, b, c;
};

/// A box along the axes, in m.
struct Bounds {
  Vec3 low, high;
};

/// A surface of triangles that share their corners.
struct Mesh {
  std::vector<Vec3> positions;
  std::vector<std::array<std::uint32_t, 3>> faces;  ///< Indices into `positions`.

  Triangle triangle(std::size_t face) const {
    return {positions[faces[face][0]], positions[faces[face][1]], positions[faces[face][2]]};
  }
};

/// The smallest box around a mesh, which must not be empty.
Bounds bounds(const Mesh& mesh);

/// A unit normal for each position: the mean of its faces' normals, weighted by their areas.
std::vector<Vec3> vertex_normals(const Mesh& mesh);

/// The mesh scaled so that its longest side is `size`, standing on y = 0 around the y axis.
Mesh stood_on_ground(Mesh mesh, double size);

/// The same, with each coordinate rounded to about a millionth of `size`. A file's rounding errors
/// depend on its unit and its origin, and without this they would decide ties, such as the side of
/// a grid line on which a vertex lies.
Mesh normalised(Mesh mesh, double size);

/// The edges that an odd number of faces share, which are the rims of holes. Vertices in the same
/// place count as one.
std::size_t count_open_edges(const Mesh& mesh);

}  // namespace plab
#pragma GCC visibility pop
