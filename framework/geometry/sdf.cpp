#include "geometry/sdf.hpp"

#include <map>

namespace plab::sdf {
namespace {

glm::ivec3 along(int axis) {
  return glm::ivec3{Mat3{1}[axis % 3]};
}

/// Newton's method.
Vec3 onto_surface(const Shape& shape, Vec3 p) {
  for (int n = 0; n < 4; ++n) {
    Vec3 slope;
    for (int i = 0; i < 3; ++i) {
      slope[i] = (shape(p + 1e-4 * Mat3{1}[i]) - shape(p - 1e-4 * Mat3{1}[i])) / 2e-4;
    }
    p -= shape(p) * slope / std::max(glm::dot(slope, slope), 0.1);
  }
  return p;
}

}  // namespace

double thick_triangle(Vec3 p, const Triangle& triangle, double radius) {
  const auto [a, b, c] = triangle;
  const Vec3 normal = glm::cross(b - a, c - a);
  const auto within = [&](Vec3 from, Vec3 to) {
    return glm::dot(glm::cross(to - from, p - from), normal) > 0;
  };
  if (within(a, b) && within(b, c) && within(c, a)) {
    return std::abs(glm::dot(p - a, glm::normalize(normal))) - radius;
  }
  return std::min({capsule(p, a, b, radius), capsule(p, b, c, radius), capsule(p, c, a, radius)});
}

Mesh polygonize(const Shape& shape, const Bounds& box, double step) {
  const Vec3 origin = box.low - 1.37 * step;
  const glm::ivec3 size = glm::ivec3{(box.high - origin) / step} + 2;
  Mesh mesh;
  std::map<std::array<int, 3>, std::uint32_t> vertex_in;
  const auto vertex = [&](glm::ivec3 cell) {
    const auto [entry, is_new] =
        vertex_in.try_emplace({cell.x, cell.y, cell.z}, mesh.positions.size());
    if (is_new) mesh.positions.push_back(onto_surface(shape, origin + step * (Vec3{cell} + 0.5)));
    return entry->second;
  };
  for (int n = 0; n < size.x * size.y * size.z; ++n) {
    const glm::ivec3 at{n % size.x, n / size.x % size.y, n / size.x / size.y};
    const double here = shape(origin + step * Vec3{at});
    if (const double far = std::abs(here) / (2 * step) - 1; far > 0) {
      n += static_cast<int>(std::min(far, size.x - 1.0 - at.x));  // The next nodes are far too.
      continue;
    }
    for (int axis = 0; axis < 3; ++axis) {
      if ((here < 0) == (shape(origin + step * Vec3{at + along(axis)}) < 0)) continue;
      glm::ivec3 u = along(axis + 1);
      glm::ivec3 v = along(axis + 2);
      if (here >= 0) std::swap(u, v);
      const std::array quad{vertex(at - u - v), vertex(at - v), vertex(at), vertex(at - u)};
      mesh.faces.push_back({quad[0], quad[1], quad[2]});
      mesh.faces.push_back({quad[0], quad[2], quad[3]});
    }
  }
  return mesh;
}

Mesh sphere_mesh(Vec3 centre, double radius) {
  return polygonize([&](Vec3 p) { return glm::distance(p, centre) - radius; },
                    {centre - radius, centre + radius}, radius / 2.5);
}

void append(Mesh& mesh, const Mesh& part) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
  for (const auto& [a, b, c] : part.faces) mesh.faces.push_back({first + a, first + b, first + c});
}

}  // namespace plab::sdf
