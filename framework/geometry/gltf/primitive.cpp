#include "geometry/gltf/primitive.hpp"

#include <utility>

#include "core/error.hpp"
#include "geometry/formats/numbers.hpp"

namespace plab::gltf {

Primitive::Primitive(Document& document, const Json& json, const Json& morph_weights)
    : document_{&document}, json_{&json} {
  const Table* positions = document.attribute(json, "POSITION");
  if (positions == nullptr) return;
  read_triangles(positions->size());

  for (const auto& face : mesh_.faces) rows_.insert(rows_.end(), face.begin(), face.end());
  if (rows_.empty()) return;
  const auto [lowest, highest] = std::minmax_element(rows_.begin(), rows_.end());
  if (*highest >= positions->size()) throw InputError{"a vertex index is out of range"};
  const std::uint32_t first = *lowest;
  std::vector<std::uint32_t> vertex_of(*highest + 1 - first);
  for (const std::uint32_t row : std::exchange(rows_, {})) vertex_of[row - first] = 1;
  for (std::uint32_t i = 0; i < vertex_of.size(); ++i) {
    if (std::exchange(vertex_of[i], rows_.size()) == 0) continue;
    rows_.push_back(first + i);
    mesh_.positions.emplace_back(positions->row(first + i));
  }
  for (auto& face : mesh_.faces) {
    for (std::uint32_t& corner : face) corner = vertex_of[corner - first];
  }

  const Json& targets = items(json, "targets");
  for (std::size_t t = 0; t < std::min(targets.size(), morph_weights.size()); ++t) {
    const auto weight = morph_weights[t].get<double>();
    if (weight == 0 || !targets[t].contains("POSITION")) continue;
    const Table& offsets = document.accessor(targets[t]["POSITION"]);
    for (std::size_t v = 0; v < rows_.size(); ++v) {
      mesh_.positions[v] += weight * Vec3{offsets.row(rows_[v])};
    }
  }
}

void Primitive::read_triangles(std::size_t vertex_count) {
  constexpr int list = 4, strip = 5, fan = 6;
  const double mode = json_->value("mode", double{list});
  if (mode != list && mode != strip && mode != fan) return;
  const Table* indices = document_->indices(*json_);
  const auto index = [&](std::size_t i) {
    return to_index(indices != nullptr ? indices->numbers[i] : i);
  };
  const std::size_t count = indices != nullptr ? indices->size() : vertex_count;
  for (std::size_t i = 2; i < count; i += mode == list ? 3 : 1) {
    auto& face = mesh_.faces.emplace_back();
    face = {index(mode == fan ? 0 : i - 2), index(i - 1), index(i)};
    if (mode == strip && i % 2 == 1) std::swap(face[1], face[2]);
  }
}

std::vector<glm::dvec4> Primitive::attribute(const std::string& name) const {
  std::vector<glm::dvec4> values;
  if (const Table* table = document_->attribute(*json_, name)) {
    for (const std::uint32_t row : rows_) values.push_back(table->row(row));
  }
  return values;
}

const Json& Primitive::base_material() const {
  static const Json none = Json::object();
  if (!json_->contains("material")) return none;
  const Json& material = document_->item("materials", (*json_)["material"]);
  return material.contains("pbrMetallicRoughness") ? material["pbrMetallicRoughness"] : none;
}

std::vector<Vec2> Primitive::uvs() const {
  // Quantised coordinates are scaled back by KHR_texture_transform.
  const auto setting = [&](const std::string& key, auto fallback) {
    const std::string transform = "/baseColorTexture/extensions/KHR_texture_transform/";
    return base_material().value(Json::json_pointer{transform + key}, fallback);
  };
  const auto offset = setting("offset", std::array{0.0, 0.0});
  const auto scale = setting("scale", std::array{1.0, 1.0});
  const double angle = setting("rotation", 0.0), cosine = std::cos(angle), sine = std::sin(angle);
  const double set = base_material().value(Json::json_pointer{"/baseColorTexture/texCoord"}, 0.0);

  std::vector<Vec2> uvs;
  const std::string name = "TEXCOORD_" + std::to_string(to_index(setting("texCoord", set)));
  for (const glm::dvec4& stored : attribute(name)) {
    const double u = scale[0] * stored.x, v = scale[1] * stored.y;
    uvs.emplace_back(offset[0] + cosine * u + sine * v, offset[1] - sine * u + cosine * v);
  }
  return uvs;
}

}  // namespace plab::gltf
