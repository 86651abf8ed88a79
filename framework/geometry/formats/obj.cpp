// Reads the vertices, texture coordinates and faces of a Wavefront OBJ file.
#include <fmt/format.h>

#include "core/error.hpp"
#include "geometry/formats/numbers.hpp"
#include "geometry/formats/polygon_mesh.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

/// Indices start at 1, and a negative one counts back from the latest item.
std::uint32_t obj_index(std::string_view word, std::size_t items_so_far) {
  const double number = text_number(word);
  return to_index(number < 0 ? items_so_far + number : number - 1);
}

/// A corner is written v, v/vt, v//vn or v/vt/vn.
PolygonMesh::Corner obj_corner(std::string_view word, const PolygonMesh& mesh) {
  const std::size_t slash = std::min(word.find('/'), word.size());
  std::string_view uv = word.substr(std::min(slash + 1, word.size()));
  uv = uv.substr(0, uv.find('/'));
  return {obj_index(word.substr(0, slash), mesh.positions.size()),
          uv.empty() ? PolygonMesh::no_uv : obj_index(uv, mesh.uvs.size())};
}

void read_obj_line(std::string_view line, PolygonMesh& mesh,
                   std::vector<PolygonMesh::Corner>& face) {
  const std::string_view keyword = take_word(line);
  if (keyword == "v") {
    Vec3& position = mesh.positions.emplace_back();
    for (int axis = 0; axis < 3; ++axis) position[axis] = text_number(take_word(line));
  } else if (keyword == "vt") {
    const double u = text_number(take_word(line));
    const std::string_view v = take_word(line);
    mesh.uvs.emplace_back(u, v.empty() ? 1 : 1 - text_number(v));
  } else if (keyword == "f") {
    face.clear();
    for (auto word = take_word(line); !word.empty(); word = take_word(line)) {
      face.push_back(obj_corner(word, mesh));
    }
    mesh.add_face(face);
  }
}

}  // namespace

PolygonMesh read_obj(const std::string& bytes) {
  // A backslash continues a line. Some exporters write the decimal comma of their locale.
  std::string text = replace_all(plain_lines(bytes), "\\\n", " ");
  std::replace(text.begin(), text.end(), ',', '.');
  std::replace(text.begin(), text.end(), '\r', '\n');

  PolygonMesh mesh;
  std::vector<PolygonMesh::Corner> face;
  for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line{&text[start], end - start};
    try {
      read_obj_line(line.substr(0, line.find('#')), mesh, face);
    } catch (const InputError& error) {
      throw InputError{fmt::format("on line {}, {}", number, error.what())};
    }
    start = end + 1;
  }
  // Some exporters keep the faces' indices when they leave out the texture coordinates.
  if (mesh.uvs.empty()) {
    for (PolygonMesh::Corner& corner : mesh.corners) corner.uv = PolygonMesh::no_uv;
  }
  return mesh;
}

}  // namespace plab
