#include "weathered_model.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace plab::weathering {
namespace {

std::uint64_t edge_key(std::uint32_t a, std::uint32_t b) {
  return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

/// The normal at each vertex where the surface is smooth, and zero on its creases.
std::vector<Vec3> smooth_normals(const Mesh& mesh) {
  std::vector<Vec3> normals = vertex_normals(mesh);
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) {
    const Vec3 normal = area_vector(mesh, f);
    for (const std::uint32_t i : mesh.faces[f]) {
      if (glm::dot(normals[i], normal) < 0.85 * glm::length(normal)) normals[i] = Vec3{0};
    }
  }
  return normals;
}

/// Splits each edge that is longer than `length`, once. The new vertices are appended, and follow
/// the curvature of the surface.
void split_long_edges(WeatheredModel& model, double length) {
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
    model.materials.push_back(model.materials[a]);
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

}  // namespace

WeatheredModel welded(const Mesh& mesh, const Mesh& chart, BaseMaterial material) {
  WeatheredModel model;
  std::map<std::array<double, 3>, std::uint32_t> index_of;
  std::set<Face> seen;
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) {
    if (!(glm::length(area_vector(mesh, f)) > 0)) continue;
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
  model.materials.assign(model.mesh.positions.size(), material);
  return model;
}

void orient_faces_outwards(WeatheredModel& model) {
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
  const Vec3 middle =
      (box.low + box.high) / 2.0 - Vec3{1e-4, 1e-3, 3e-4};  // Not in the plane of a flat model.
  std::vector<bool> reached(mesh.faces.size());
  for (std::uint32_t first = 0; first < mesh.faces.size(); ++first) {
    if (reached[first]) continue;
    reached[first] = true;
    std::vector<std::uint32_t> piece{first};
    double volume = 0, area = 0, upwards = 0;
    for (std::size_t n = 0; n < piece.size(); ++n) {
      const Face face = mesh.faces[piece[n]];
      const Vec3 normal = area_vector(mesh, piece[n]);
      volume += glm::dot(mesh.positions[face[0]] - middle, normal);
      area += glm::length(normal);
      upwards += normal.y;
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

WeatheredModel refined(WeatheredModel model, std::size_t vertices) {
  const double finest = 1.1 * std::sqrt(total_area(model.mesh) / vertices);
  double length = 0;
  for (std::size_t f = 0; f < model.mesh.faces.size(); ++f) {
    const auto [a, b, c] = model.mesh.triangle(f);
    length = std::max({length, glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
  }
  // The longest edges are split first, so the mesh is even whenever the loop stops. Very long edges
  // are split even in a model that has enough vertices, such as a fine scan on a coarse plinth.
  const std::size_t most = model.mesh.positions.size() + vertices;
  while (length > finest &&
         model.mesh.positions.size() < (length > 4 * finest ? most : 0.8 * vertices)) {
    length *= 0.8;
    split_long_edges(model, length);
  }
  return model;
}

std::shared_ptr<const Mesh> uv_chart(const WeatheredModel& model) {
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
