// Reads the vertices, texture coordinates and faces of a PLY file, as text or binary.
#include <fmt/format.h>

#include <optional>

#include "core/error.hpp"
#include "geometry/formats/numbers.hpp"
#include "geometry/formats/polygon_mesh.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

BinaryType ply_type(std::string_view name) {
  using enum BinaryType::Kind;
  if (name == "float" || name == "float32") return {real, 4};
  if (name == "double" || name == "float64") return {real, 8};
  const BinaryType::Kind kind = name.starts_with('u') ? unsigned_integer : signed_integer;
  const std::string_view rest = name.substr(kind == unsigned_integer ? 1 : 0);
  if (rest == "char" || rest == "int8") return {kind, 1};
  if (rest == "short" || rest == "int16") return {kind, 2};
  if (rest == "int" || rest == "int32") return {kind, 4};
  throw InputError{fmt::format("its header has the unknown type '{}'", one_line(name, 40))};
}

class PlyReader {
 public:
  explicit PlyReader(std::string_view bytes) : rest_{bytes} {}

  PolygonMesh read() {
    read_header();
    for (Element& element : elements_) {
      if (element.name == "vertex") {
        read_vertices(element);
      } else if (element.name == "face" || element.name == "tristrips") {
        read_faces(element);
      } else if (!element.properties.empty()) {
        for (std::size_t i = 0; i < element.count; ++i) read_row(element);
      }
    }
    return std::move(mesh_);
  }

 private:
  using Values = std::vector<double>;

  struct Property {
    std::string_view name;
    BinaryType type;
    std::optional<BinaryType> length_type;  ///< Only a list has one.
    Values values{};                        ///< In the row that was read last.
  };

  struct Element {
    std::string_view name;
    std::size_t count = 0;
    std::vector<Property> properties{};

    /// The values of the property that has one of these names, or null.
    const Values* find(std::initializer_list<std::string_view> names, bool is_list = false) const {
      for (const Property& property : properties) {
        if (property.length_type.has_value() == is_list &&
            std::find(names.begin(), names.end(), property.name) != names.end()) {
          return &property.values;
        }
      }
      return nullptr;
    }
  };

  void read_header() {
    for (std::string_view keyword; keyword != "end_header";) {
      const std::size_t end = rest_.find('\n');
      if (end == std::string_view::npos) throw InputError{"it is truncated within its header"};
      std::string_view line = rest_.substr(0, end);
      rest_.remove_prefix(end + 1);
      keyword = take_word(line);
      const std::string_view word = take_word(line);
      if (keyword == "format") {
        format_ = word;
      } else if (keyword == "element") {
        elements_.push_back({word, to_index(text_number(take_word(line)))});
      } else if (keyword == "property" && !elements_.empty()) {
        Property& property = elements_.back().properties.emplace_back();
        if (word == "list") property.length_type = ply_type(take_word(line));
        property.type = ply_type(word == "list" ? take_word(line) : word);
        property.name = take_word(line);
      }
    }
    is_text_ = format_ == "ascii";
    is_big_endian_ = format_ == "binary_big_endian";
    if (!is_text_ && !is_big_endian_ && format_ != "binary_little_endian") {
      throw InputError{"its header names no known format"};
    }
  }

  double read_number(BinaryType type) {
    if (is_text_) {
      if (const std::string_view word = take_word(rest_); !word.empty()) return text_number(word);
    } else if (rest_.size() >= type.size) {
      const double number = binary_number(rest_.data(), type, is_big_endian_);
      rest_.remove_prefix(type.size);
      return number;
    }
    throw InputError{"it is truncated: it has less data than its header announces"};
  }

  void read_row(Element& element) {
    for (Property& property : element.properties) {
      property.values.clear();
      std::size_t length = property.length_type ? to_index(read_number(*property.length_type)) : 1;
      while (length-- > 0) property.values.push_back(read_number(property.type));
    }
  }

  void read_vertices(Element& element) {
    const Values *x = element.find({"x"}), *y = element.find({"y"}), *z = element.find({"z"});
    const Values* u = element.find({"u", "s", "texture_u", "texture_s", "tx"});
    const Values* v = element.find({"v", "t", "texture_v", "texture_t", "ty"});
    if (x == nullptr || y == nullptr || z == nullptr) {
      throw InputError{"its vertices lack x, y or z"};
    }
    vertices_have_uvs_ = u != nullptr && v != nullptr;
    for (std::size_t i = 0; i < element.count; ++i) {
      read_row(element);
      mesh_.positions.emplace_back(x->front(), y->front(), z->front());
      if (vertices_have_uvs_) mesh_.uvs.emplace_back(u->front(), 1 - v->front());
    }
  }

  void read_faces(Element& element) {
    const Values* indices = element.find({"vertex_indices", "vertex_index"}, true);
    const Values* uvs = element.find({"texcoord"}, true);
    if (element.count > 0 && indices == nullptr) throw InputError{"its faces lack vertex_indices"};
    std::vector<PolygonMesh::Corner> face;
    for (std::size_t i = 0; i < element.count; ++i) {
      read_row(element);
      face.clear();
      for (const double index : *indices) {
        face.push_back({to_index(index), vertices_have_uvs_ ? to_index(index) : mesh_.no_uv});
      }
      if (uvs != nullptr && uvs->size() == 2 * face.size()) {
        for (std::size_t c = 0; c < face.size(); ++c) {
          face[c].uv = mesh_.uvs.size();
          mesh_.uvs.emplace_back((*uvs)[2 * c], 1 - (*uvs)[2 * c + 1]);
        }
      }
      if (element.name == "face") {
        mesh_.add_face(face);
      } else {
        add_strips(face, *indices);
      }
    }
  }

  /// An index of −1 starts a new strip, and every second triangle of a strip is reversed.
  void add_strips(std::span<const PolygonMesh::Corner> corners, const Values& indices) {
    std::size_t length = 0;
    for (std::size_t c = 0; c < corners.size(); ++c) {
      length = indices[c] == -1 ? 0 : length + 1;
      if (length < 3) continue;
      const std::size_t odd = length % 2;
      mesh_.add_face(std::array{corners[c - 1 - odd], corners[c - 2 + odd], corners[c]});
    }
  }

  std::string_view rest_, format_;
  bool is_text_ = false, is_big_endian_ = false, vertices_have_uvs_ = false;
  std::vector<Element> elements_;
  PolygonMesh mesh_;
};

}  // namespace

PolygonMesh read_ply(const std::string& bytes) {
  const std::string text = is_utf16(bytes) ? plain_lines(bytes) : "";
  return PlyReader{text.empty() ? bytes : text}.read();
}

}  // namespace plab
