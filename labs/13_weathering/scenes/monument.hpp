/// \file
/// A model to be weathered: how a user's file is mended, and how any is cut finely enough to paint.
#pragma once

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_map>

#include "core/error.hpp"
#include "geometry/import.hpp"
#include "scene/props.hpp"

namespace plab::weathering {

enum class Stuff : std::uint8_t { limestone, masonry, plaster, sandstone, iron, enamel, bronze };

inline bool is_metal(Stuff stuff) {
  return stuff >= Stuff::iron;
}

using Face = std::array<std::uint32_t, 3>;
using FaceUvs = std::array<Vec2, 3>;

struct Monument {
  Mesh mesh;
  std::vector<Stuff> stuffs;   ///< Of each vertex.
  std::vector<FaceUvs> uvs{};  ///< Of each face, if the model's file has them.
  std::vector<Model> props{};  ///< Drawn, but never weathered.
};

/// Twice a face's area, along its normal.
inline Vec3 face_vector(const Mesh& mesh, std::size_t face) {
  const auto [a, b, c] = mesh.triangle(face);
  return glm::cross(b - a, c - a);
}

inline double total_area(const Mesh& mesh) {
  double area = 0;
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) area += glm::length(face_vector(mesh, f)) / 2;
  return area;
}

inline std::uint64_t edge_key(std::uint32_t a, std::uint32_t b) {
  return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

/// Joins vertices that coincide, and drops faces that have no area or come twice.
inline Monument welded(const Mesh& mesh, const Mesh& chart, Stuff stuff) {
  Monument model;
  std::map<std::array<double, 3>, std::uint32_t> index_of;
  std::set<Face> seen;
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) {
    if (!(glm::length(face_vector(mesh, f)) > 0)) continue;
    Face face{};
    for (int k = 0; k < 3; ++k) {
      const Vec3 p = mesh.positions[mesh.faces[f][k]];
      const auto [entry, is_new] = index_of.try_emplace({p.x, p.y, p.z}, index_of.size());
      if (is_new) model.mesh.positions.push_back(p);
      face[k] = entry->second;
    }
    Face sorted = face;
    std::sort(sorted.begin(), sorted.end());
    if (!seen.insert(sorted).second) continue;
    model.mesh.faces.push_back(face);
    if (chart.faces.empty()) continue;
    const auto [a, b, c] = chart.triangle(f);
    model.uvs.push_back({Vec2{a}, Vec2{b}, Vec2{c}});
  }
  model.stuffs.assign(model.mesh.positions.size(), stuff);
  return model;
}

/// Turns faces to match their neighbours, and then each piece to face away from the model's middle.
/// A piece that is mostly a level sheet, such as the ground under a statue, faces up.
inline void turn_outwards(Monument& model) {
  Mesh& mesh = model.mesh;
  const auto flip = [&](std::size_t f) {
    std::swap(mesh.faces[f][1], mesh.faces[f][2]);
    if (!model.uvs.empty()) std::swap(model.uvs[f][1], model.uvs[f][2]);
  };
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> faces_at;
  for (std::uint32_t f = 0; f < mesh.faces.size(); ++f) {
    for (int k = 0; k < 3; ++k)
      faces_at[edge_key(mesh.faces[f][k], mesh.faces[f][(k + 1) % 3])].push_back(f);
  }
  const Bounds box = bounds(mesh);
  const Vec3 middle = (box.low + box.high) / 2.0 - Vec3{1e-4, 1e-3, 3e-4};  // Off any flat sheet.
  std::vector<bool> reached(mesh.faces.size());
  for (std::uint32_t first = 0; first < mesh.faces.size(); ++first) {
    if (reached[first]) continue;
    reached[first] = true;
    std::vector<std::uint32_t> piece{first};
    double volume = 0, area = 0, upwards = 0;
    for (std::size_t n = 0; n < piece.size(); ++n) {
      const Face face = mesh.faces[piece[n]];
      const Vec3 across = face_vector(mesh, piece[n]);
      volume += glm::dot(mesh.positions[face[0]] - middle, across);
      area += glm::length(across);
      upwards += across.y;
      for (int k = 0; k < 3; ++k) {
        const std::uint32_t a = face[k], b = face[(k + 1) % 3];
        const std::vector<std::uint32_t>& pair = faces_at[edge_key(a, b)];
        const std::uint32_t other = pair[0] == piece[n] ? pair.back() : pair[0];
        if (pair.size() != 2 || reached[other]) continue;
        reached[other] = true;
        piece.push_back(other);
        // Faces that match run along their shared edge in opposite directions.
        const Face& next = mesh.faces[other];
        if (next[(std::find(next.begin(), next.end(), a) - next.begin() + 1) % 3] == b) flip(other);
      }
    }
    const bool is_level = std::abs(upwards) > 0.6 * area;
    if (is_level ? upwards < 0 : volume < 0) std::for_each(piece.begin(), piece.end(), flip);
  }
}

inline constexpr std::size_t most_own_triangles = 500'000;

/// A user's model, 1.5 m along its longest side.
inline Monument own_monument(const OwnModel& own, Stuff stuff) {
  UnwrappedMesh read = import_unwrapped(own.file);
  if (read.mesh.faces.size() > most_own_triangles) {
    throw InputError{fmt::format("cannot weather {}: it has {} triangles, and the limit is {}",
                                 own.file, read.mesh.faces.size(), most_own_triangles)};
  }
  Monument model =
      welded(own.z_is_up ? tipped_up(std::move(read.mesh)) : read.mesh, read.chart, stuff);
  if (!model.mesh.faces.empty()) model.mesh = stood_on_ground(model.mesh, 1.5);
  if (total_area(model.mesh) < 1e-4) {
    throw InputError{fmt::format("cannot weather {}: its faces have next to no area", own.file)};
  }
  for (Vec3& p : model.mesh.positions) p.y += 0.002;  // Clear of the floor.
  turn_outwards(model);
  return model;
}

/// The normal at each vertex where the surface is smooth, and zero on its creases.
inline std::vector<Vec3> smooth_normals(const Mesh& mesh) {
  std::vector<Vec3> normals = vertex_normals(mesh);
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) {
    const Vec3 across = face_vector(mesh, f);
    for (const std::uint32_t i : mesh.faces[f]) {
      if (glm::dot(normals[i], across) < 0.85 * glm::length(across)) normals[i] = Vec3{0};
    }
  }
  return normals;
}

/// Splits each edge that is over `length` once. New vertices come last, and follow the curve.
inline void split_long_edges(Monument& model, double length) {
  Mesh& mesh = model.mesh;
  const std::vector<Vec3> normals = smooth_normals(mesh);
  const std::size_t old_count = mesh.positions.size();
  std::unordered_map<std::uint64_t, std::uint32_t> middles;
  const auto middle_of = [&](std::uint32_t a, std::uint32_t b) {
    const auto [entry, is_new] = middles.try_emplace(edge_key(a, b), mesh.positions.size());
    if (!is_new) return entry->second;
    const Vec3 p = mesh.positions[a], q = mesh.positions[b];
    const Vec3 &m = normals[a], &n = normals[b];
    const double bulge = glm::dot(m, n) > 0.5 ? glm::dot(q - p, n - m) / 16 : 0;
    mesh.positions.push_back((p + q) / 2.0 + bulge * (m + n));
    model.stuffs.push_back(model.stuffs[a]);
    return entry->second;
  };
  for (std::size_t f = 0; f < mesh.faces.size();) {
    // A face is halved across its longest old edge, and each half is then looked at again.
    const Face face = mesh.faces[f];
    int k = -1;
    double longest = length;
    for (int e = 0; e < 3; ++e) {
      const std::uint32_t a = face[e], b = face[(e + 1) % 3];
      const double edge = glm::distance(mesh.positions[a], mesh.positions[b]);
      if (std::max(a, b) >= old_count || edge <= longest) continue;
      longest = edge;
      k = e;
    }
    if (k < 0) {
      ++f;
      continue;
    }
    const int next = (k + 1) % 3;
    mesh.faces.push_back(face);
    mesh.faces[f][next] = mesh.faces.back()[k] = middle_of(face[k], face[next]);
    if (model.uvs.empty()) continue;
    const FaceUvs uvs = model.uvs[f];
    model.uvs.push_back(uvs);
    model.uvs[f][next] = model.uvs.back()[k] = (uvs[k] + uvs[next]) / 2.0;
  }
}

/// The model with about so many vertices, unless it has more. Its own come first, unmoved.
inline Monument refined(Monument model, std::size_t vertices) {
  const double finest = 1.1 * std::sqrt(total_area(model.mesh) / vertices);
  double length = 0;
  for (std::size_t f = 0; f < model.mesh.faces.size(); ++f) {
    const auto [a, b, c] = model.mesh.triangle(f);
    length = std::max({length, glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
  }
  // The longest edges go first, so that it is even wherever the count runs out.
  // A fine scan has used up the count already, and its coarse plinth must still be cut.
  const std::size_t most = model.mesh.positions.size() + vertices;
  while (length > finest &&
         model.mesh.positions.size() < (length > 4 * finest ? most : 0.8 * vertices)) {
    length *= 0.8;
    split_long_edges(model, length);
  }
  return model;
}

/// Its faces as they lie in the file's texture, or null.
inline std::shared_ptr<const Mesh> chart_of(const Monument& model) {
  if (model.uvs.empty()) return nullptr;
  auto chart = std::make_shared<Mesh>();
  for (const FaceUvs& uvs : model.uvs) {
    const auto first = static_cast<std::uint32_t>(chart->positions.size());
    for (const Vec2& uv : uvs) chart->positions.emplace_back(uv, 0);
    chart->faces.push_back({first, first + 1, first + 2});
  }
  return chart;
}

}  // namespace plab::weathering
