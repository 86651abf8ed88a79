#include "output/export_formats.hpp"

#include <fmt/format.h>

#include <bit>
#include <span>

#include "core/error.hpp"

namespace plab {
namespace {

using ExportedVertex = ExportedGeometry::Vertex;
using ExportedPart = ExportedGeometry::Part;

/// With the fewest digits that read back as the same doubles.
std::string three_numbers(Vec3 v) {
  return fmt::format("{} {} {}", v.x, v.y, v.z);
}

std::string color_numbers(Color color) {
  const Color c = glm::clamp(color, 0.0F, 1.0F);
  return fmt::format("{:.4g} {:.4g} {:.4g}", c.r, c.g, c.b);
}

/// Its corners are on the unit sphere: two poles, and two rings of five.
Mesh icosahedron() {
  Mesh mesh;
  for (std::uint32_t i = 0; i < 10; ++i) {
    const bool upper = i % 2 == 0;
    mesh.positions.push_back(
        Vec3{2 * std::sin(pi * i / 5), upper ? 1 : -1, 2 * std::cos(pi * i / 5)} / std::sqrt(5.0));
    const std::uint32_t next = (i + 1) % 10;
    const std::uint32_t beside = (i + 2) % 10;
    mesh.faces.push_back(upper ? std::array{i, next, beside} : std::array{i, beside, next});
    mesh.faces.push_back(upper ? std::array{i, beside, 10U} : std::array{i, 11U, beside});
  }
  mesh.positions.insert(mesh.positions.end(), {{0, 1, 0}, {0, -1, 0}});
  return mesh;
}

template <class... Values>
void append_bytes(std::string& bytes, Values... values) {
  static_assert(std::endian::native == std::endian::little);
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

}  // namespace

std::string ply_bytes(const ExportedGeometry& geometry) {
  std::string bytes = fmt::format(
      "ply\nformat binary_little_endian 1.0\ncomment plab: metres, y up, time {} s\nelement vertex "
      "{}\n",
      geometry.time, geometry.vertices.size());
  Strings properties{"float x",    "float y",     "float z",      "uchar red", "uchar green",
                     "uchar blue", "uchar alpha", "float radius", "int id",    "int part"};
  if (geometry.has_velocities)
    properties.insert(properties.end(), {"float vx", "float vy", "float vz"});
  for (const std::string& property : properties) bytes += "property " + property + "\n";
  bytes +=
      fmt::format("element face {}\nproperty list uchar int vertex_indices\n", geometry.face_count);
  if (geometry.edge_count > 0) {
    bytes += fmt::format("element edge {}\nproperty int vertex1\nproperty int vertex2\n",
                         geometry.edge_count);
  }
  bytes += "end_header\n";

  for (const ExportedVertex& vertex : geometry.vertices) {
    const Point p = vertex.position;
    const Point v = vertex.velocity;
    const glm::u8vec4 c = glm::clamp(vertex.color, 0.0F, 1.0F) * 255.0F + 0.5F;
    append_bytes(bytes, p.x, p.y, p.z, c.r, c.g, c.b, c.a, static_cast<float>(vertex.radius),
                 vertex.id, vertex.part);
    if (geometry.has_velocities) append_bytes(bytes, v.x, v.y, v.z);
  }
  for (const ExportedPart& part : geometry.parts) {
    for (const auto& [a, b, c] : part.faces) append_bytes(bytes, std::uint8_t{3}, a, b, c);
  }
  for (const ExportedPart& part : geometry.parts) {
    for (const auto& [a, b] : part.edges) append_bytes(bytes, a, b);
  }
  return bytes;
}

std::string obj_text(const ExportedGeometry& geometry) {
  std::string text = fmt::format("# plab: metres, y up, time {} s\n", geometry.time);
  const auto add_vertex = [&](Point place, Color color) {
    text += fmt::format("v {} {} {} {}\n", place.x, place.y, place.z, color_numbers(color));
  };
  std::size_t base = 1;  // OBJ counts from 1.
  const auto add_faces = [&](const auto& faces) {
    for (const auto& [a, b, c] : faces)
      text += fmt::format("f {} {} {}\n", base + a, base + b, base + c);
  };
  // OBJ has no radius, and Blender drops its points, so each particle is a ball of faces.
  const std::size_t particles = geometry.parts[0].count;
  const Mesh ball = icosahedron();
  if (particles * ball.positions.size() > max_exported_vertices) {
    throw InputError{fmt::format("an OBJ file takes at most {} particles. Use .ply.",
                                 max_exported_vertices / ball.positions.size())};
  }
  if (particles > 0) text += "o particles\n";
  for (std::size_t i = 0; i < particles; ++i, base += ball.positions.size()) {
    const ExportedVertex& particle = geometry.vertices[i];
    for (const Vec3& corner : ball.positions)
      add_vertex(particle.position + particle.radius * corner, particle.color);
    add_faces(ball.faces);
  }
  base -= particles;
  for (const ExportedPart& part : std::span{geometry.parts}.subspan(1)) {
    if (part.count > 0) text += "o " + part.name + "\n";
    for (const ExportedVertex& vertex :
         std::span{geometry.vertices}.subspan(part.first, part.count)) {
      add_vertex(vertex.position, vertex.color);
    }
    for (const auto& [a, b] : part.edges) text += fmt::format("l {} {}\n", base + a, base + b);
    add_faces(part.faces);
  }
  return text;
}

std::string vtk_text(const ExportedGeometry& geometry) {
  const std::size_t particles = geometry.parts[0].count;
  const std::size_t edges = geometry.edge_count;
  const std::size_t faces = geometry.face_count;
  std::string text = fmt::format(
      "# vtk DataFile Version 3.0\nplab: metres, y up, time {} s\nASCII\nDATASET "
      "UNSTRUCTURED_GRID\n"
      "POINTS {} double\n",
      geometry.time, geometry.vertices.size());
  const auto each_vertex = [&](const auto& line) {
    for (const ExportedVertex& vertex : geometry.vertices) text += line(vertex) + "\n";
  };
  each_vertex([](const ExportedVertex& v) { return three_numbers(v.position); });

  const std::size_t cells = particles + edges + faces;
  text += fmt::format("CELLS {} {}\n", cells, 2 * particles + 3 * edges + 4 * faces);
  std::string types;  // 1 is a vertex, 3 a line and 5 a triangle.
  const auto add_cell = [&](const std::string& corners, const char* type) {
    text += corners;
    types += type;
  };
  for (std::size_t i = 0; i < particles; ++i) add_cell(fmt::format("1 {}\n", i), "1\n");
  for (const ExportedPart& part : geometry.parts) {
    for (const auto& [a, b] : part.edges) add_cell(fmt::format("2 {} {}\n", a, b), "3\n");
    for (const auto& [a, b, c] : part.faces) add_cell(fmt::format("3 {} {} {}\n", a, b, c), "5\n");
  }
  text += fmt::format("CELL_TYPES {}\n{}POINT_DATA {}\n", cells, types, geometry.vertices.size());

  // Readers take every array of a FIELD, but by default only the first of SCALARS.
  const auto begin_array = [&](const char* name, int components, const char* type) {
    text += fmt::format("{} {} {} {}\n", name, components, geometry.vertices.size(), type);
  };
  text += fmt::format("FIELD attributes {}\n", geometry.has_velocities ? 5 : 4);
  begin_array("radius", 1, "double");
  each_vertex([](const ExportedVertex& v) { return fmt::format("{}", v.radius); });
  begin_array("color", 3, "float");
  each_vertex([](const ExportedVertex& v) { return color_numbers(v.color); });
  begin_array("id", 1, "int");
  each_vertex([](const ExportedVertex& v) { return std::to_string(v.id); });
  begin_array("part", 1, "int");
  each_vertex([](const ExportedVertex& v) { return std::to_string(v.part); });
  if (geometry.has_velocities) {
    begin_array("velocity", 3, "double");
    each_vertex([](const ExportedVertex& v) { return three_numbers(v.velocity); });
  }
  return text;
}

std::string xyz_text(const ExportedGeometry& geometry) {
  const std::size_t count = geometry.parts[0].count;
  std::string text = fmt::format(
      "{}\nProperties=species:S:1:pos:R:3:radius:R:1:color:R:3:id:I:1{} Time={} pbc=\"F F F\"\n",
      count, geometry.has_velocities ? ":velo:R:3" : "", geometry.time);
  for (std::size_t i = 0; i < count; ++i) {
    const ExportedVertex& v = geometry.vertices[i];
    // X is the element that stands for none.
    text += fmt::format("X {} {} {} {}{}\n", three_numbers(v.position), v.radius,
                        color_numbers(v.color), v.id,
                        geometry.has_velocities ? " " + three_numbers(v.velocity) : "");
  }
  return text;
}

}  // namespace plab
