#include "geometry/formats/polygon_mesh.hpp"

#include <fmt/format.h>

#include <numeric>
#include <unordered_map>

#include "core/error.hpp"

namespace plab {
namespace {

/// The places of three corners in their polygon.
using CornerTriple = std::array<std::size_t, 3>;

/// Ear clipping. A convex polygon becomes a fan around its first corner, and so does whatever is
/// left of one that crosses itself.
void triangulate_polygon(std::span<const Vec3> points, std::vector<CornerTriple>& triangles) {
  const std::size_t count = points.size();
  Vec3 normal{0};
  for (std::size_t i = 2; i < count; ++i) {
    normal += glm::cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
    return glm::dot(glm::cross(points[b] - points[a], points[c] - points[a]), normal);
  };
  std::vector<std::size_t> left(count), reflex;
  std::iota(left.begin(), left.end(), 0);
  for (const std::size_t i : left) {
    if (turn((i + count - 1) % count, i, (i + 1) % count) < 0) reflex.push_back(i);
  }

  std::size_t at = 1;
  for (std::size_t misses = 0; !reflex.empty() && left.size() > 3 && misses < left.size();) {
    const std::size_t size = left.size();
    at %= size;
    const std::size_t a = left[(at + size - 1) % size], b = left[at], c = left[(at + 1) % size];
    const auto is_inside = [&](std::size_t p) {
      return points[p] != points[a] && points[p] != points[b] && points[p] != points[c] &&
             turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
    };
    if (turn(a, b, c) > 0 && std::none_of(reflex.begin(), reflex.end(), is_inside)) {
      triangles.push_back({a, b, c});
      left.erase(left.begin() + at);
      at += left.size() - 1;  // The corner before may have become an ear.
      misses = 0;
    } else {
      ++at;
      ++misses;
    }
  }
  for (std::size_t i = 2; i < left.size(); ++i)
    triangles.push_back({left[0], left[i - 1], left[i]});
}

/// The box around the vertices that faces use. Throws if one of them is missing or not finite.
Bounds checked_bounds(const PolygonMesh& polygons) {
  Bounds box{Vec3{INFINITY}, Vec3{-INFINITY}};
  for (const auto [position, uv] : polygons.corners) {
    if (position >= polygons.positions.size()) {
      throw InputError{fmt::format("a face's vertex index is out of range: there are {} vertices",
                                   polygons.positions.size())};
    }
    if (uv != PolygonMesh::no_uv && uv >= polygons.uvs.size()) {
      throw InputError{"a face's index of texture coordinates is out of range"};
    }
    const Vec3 p = polygons.positions[position];
    if (!is_finite(p * p)) {
      throw InputError{fmt::format("vertex number {} is NaN or infinite", position + 1)};
    }
    box = {glm::min(box.low, p), glm::max(box.high, p)};
  }
  return box;
}

/// Gives vertices the same index if they coincide to within a fraction of the model's size, so that
/// the result depends neither on the model's unit nor on its place.
class VertexWelder {
 public:
  VertexWelder(std::span<const Vec3> positions, const Bounds& box) : first_(positions.size()) {
    constexpr double cells = 1 << 24;
    const double size = glm::distance(box.low, box.high);
    const auto hash = [](const glm::ivec3& cell) {
      return (std::size_t{0x9e3779b1} * cell.x + cell.y) * 0x9e3779b1 + cell.z;
    };
    std::unordered_map<glm::ivec3, std::uint32_t, decltype(hash)> first_in(positions.size(), hash);
    for (std::uint32_t i = 0; i < positions.size(); ++i) {
      const Vec3& p = positions[i];
      if (glm::clamp(p, box.low, box.high) != p) continue;  // No face uses it.
      const glm::ivec3 cell{size > 0 ? glm::round((p - box.low) / size * cells) : Vec3{0}};
      first_[i] = first_in.try_emplace(cell, i).first->second;
    }
  }

  /// The first vertex in the same place.
  std::uint32_t operator()(std::uint32_t vertex) const { return first_[vertex]; }

 private:
  std::vector<std::uint32_t> first_;
};

}  // namespace

void PolygonMesh::add_face(std::span<const Corner> face) {
  if (face.size() < 3) return;
  if (face.size() > max_face_corners) {
    throw InputError{
        fmt::format("a face has {} corners, and the limit is {}", face.size(), max_face_corners)};
  }
  corners.insert(corners.end(), face.begin(), face.end());
  face_sizes.push_back(face.size());
}

UnwrappedMesh to_triangles(const PolygonMesh& polygons) {
  if (const std::size_t count = polygons.corners.size() - 2 * polygons.face_sizes.size();
      count > max_mesh_triangles) {
    throw InputError{
        fmt::format("it has {} triangles, and the limit is {}", count, max_mesh_triangles)};
  }
  const VertexWelder welded{polygons.positions, checked_bounds(polygons)};

  UnwrappedMesh result;
  Mesh &mesh = result.mesh, &chart = result.chart;
  constexpr std::uint32_t unused = -1;
  std::vector<std::uint32_t> new_index(polygons.positions.size(), unused);
  const auto add_triangle = [&](std::array<PolygonMesh::Corner, 3> corners) {
    const auto& [a, b, c] = corners;
    for (PolygonMesh::Corner& corner : corners) corner.position = welded(corner.position);
    if (a.position == b.position || b.position == c.position || c.position == a.position) return;
    for (const PolygonMesh::Corner& corner : corners) {
      if (new_index[corner.position] != unused) continue;
      new_index[corner.position] = mesh.positions.size();
      mesh.positions.push_back(polygons.positions[corner.position]);
    }
    mesh.faces.push_back({new_index[a.position], new_index[b.position], new_index[c.position]});
    // Adding 1 turns `no_uv` into 0, which is the chart's extra vertex at the origin.
    if (!polygons.uvs.empty()) chart.faces.push_back({a.uv + 1, b.uv + 1, c.uv + 1});
  };

  const PolygonMesh::Corner* face = polygons.corners.data();
  std::vector<Vec3> points;
  std::vector<CornerTriple> triangles;
  for (const std::uint32_t size : polygons.face_sizes) {
    triangles.clear();
    points.clear();
    for (const auto& corner : std::span{face, size}) {
      points.push_back(polygons.positions[corner.position]);
    }
    if (size == 3) triangles.push_back({0, 1, 2});
    if (size > 3) triangulate_polygon(points, triangles);
    for (const auto& [a, b, c] : triangles) add_triangle({face[a], face[b], face[c]});
    face += size;
  }
  if (mesh.faces.empty()) throw InputError{"it has no triangles"};

  if (std::all_of(polygons.corners.begin(), polygons.corners.end(),
                  [](const auto& corner) { return corner.uv == PolygonMesh::no_uv; })) {
    return {std::move(mesh), {}};
  }
  chart.positions.emplace_back(0);
  for (const Vec2& uv : polygons.uvs) {
    chart.positions.push_back(is_finite({uv, 0}) ? Vec3{uv, 0} : Vec3{0});
  }
  return result;
}

}  // namespace plab
