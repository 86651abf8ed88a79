// Grows each curve at both of its ends, from a plain list of segments.
#include "characters.hpp"

namespace plab::characters {

Vec3 main_axis(std::span<const Vec3> points) {
  Mat3 squares{0};
  Vec3 sum{0};
  for (const Vec3& p : points) {
    sum += p - points[0];
    squares += glm::outerProduct(p - points[0], p - points[0]);
  }
  Mat4 padded{squares - glm::outerProduct(sum, sum) / static_cast<double>(points.size())};
  padded[3][3] = -(padded[0][0] + padded[1][1] + padded[2][2]);
  return padded[3][3] == 0 ? Vec3{0, 0, 1} : -Vec3{top_eigenvector(padded)};
}

std::vector<Curve> cut(const Mesh& mesh, Vec3 axis, double level) {
  std::vector<std::pair<Vec3, Vec3>> segments;
  for (const auto& face : mesh.faces) {
    std::vector<Vec3> below, above, ends;
    for (const std::uint32_t i : face)
      (glm::dot(axis, mesh.positions[i]) < level ? below : above).push_back(mesh.positions[i]);
    for (const Vec3& a : below) {
      for (const Vec3& b : above)
        ends.push_back(b + (glm::dot(axis, b) - level) / glm::dot(axis, b - a) * (a - b));
    }
    if (!ends.empty() && ends[0] != ends[1]) segments.emplace_back(ends[0], ends[1]);
  }
  std::vector<Curve> curves;
  while (!segments.empty()) {
    std::vector<Vec3> path{segments.back().first};
    for (int end = 0; end < 2; ++end) {
      const auto touches = [&](const auto& s) {
        return s.first == path.back() || s.second == path.back();
      };
      for (auto next = segments.begin();
           (next = std::find_if(segments.begin(), segments.end(), touches)) != segments.end();) {
        path.push_back(next->first == path.back() ? next->second : next->first);
        segments.erase(next);
      }
      std::reverse(path.begin(), path.end());
    }
    const bool closed = path.front() == path.back();
    if (closed) path.pop_back();
    curves.push_back({path, closed});
  }
  return curves;
}

Curve spaced_along(const Curve& curve, double spacing) {
  const std::vector<Vec3>& p = curve.points;
  const std::size_t sides = p.size() - (curve.closed ? 0 : 1);
  const auto side = [&](std::size_t k) { return p[(k + 1) % p.size()] - p[k]; };
  double length = 0;
  for (std::size_t k = 0; k < sides; ++k) length += glm::length(side(k));
  const double part = length / std::max(1L, std::lround(length / spacing));
  Curve result{{}, curve.closed};
  double ahead = part / 2;
  for (std::size_t k = 0; k < sides; ++k) {
    while (ahead < glm::length(side(k))) {
      result.points.push_back(p[k] + ahead * glm::normalize(side(k)));
      ahead += part;
    }
    ahead -= glm::length(side(k));
  }
  return result;
}

}  // namespace plab::characters
