// Poses a glTF file's first skin by the specification's formulas, without the importer or Rig. It
// knows just what the Khronos samples need, and checks nothing.
#pragma once

#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/math.hpp"

namespace plab {

class GltfByTheBook {
 public:
  explicit GltfByTheBook(const fs::path& path) {
    const std::string file = read_file(path);
    const std::size_t length = file.starts_with("glTF") ? read<std::uint32_t>(file, 12) : 0;
    json_ = Json::parse(length > 0 ? file.substr(20, length) : file);
    for (const Json& buffer : json_["buffers"]) {
      const std::string uri = buffer.value("uri", "");
      if (uri.starts_with("data:")) {
        buffers_.push_back(from_base64(uri.substr(uri.find(',') + 1)));
      } else {
        buffers_.push_back(uri.empty() ? file.substr(length + 28)
                                       : read_file(path.parent_path() / uri));
      }
    }
  }

  /// The corners of each triangle in turn.
  std::vector<Vec3> corners(std::size_t clip, double time) const {
    const Json& skin = json_["skins"][0];
    const Json& primitive = json_["meshes"][0]["primitives"][0];
    const Rows unbinds = rows(skin["inverseBindMatrices"]);
    std::vector<glm::dmat4> maps;
    for (std::size_t j = 0; j < unbinds.size(); ++j) {
      maps.push_back(frame(skin["joints"][j], json_["animations"][clip], time) *
                     glm::make_mat4(unbinds[j].data()));
    }
    const Rows positions = rows(primitive["attributes"]["POSITION"]);
    const Rows joints = rows(primitive["attributes"]["JOINTS_0"]);
    const Rows weights = rows(primitive["attributes"]["WEIGHTS_0"]);
    std::vector<Vec3> vertices(positions.size(), Vec3{0});
    for (std::size_t v = 0; v < positions.size(); ++v) {
      const glm::dvec4 p{glm::make_vec3(positions[v].data()), 1};
      glm::dvec4 sum{0};
      for (int k = 0; k < 4; ++k) {
        sum += weights[v][k] * maps[static_cast<std::size_t>(joints[v][k])] * p;
      }
      // w is the sum of the weights. It should be 1, but in RiggedFigure.glb it is as low as 0.2.
      vertices[v] = sum / sum.w;
    }
    if (!primitive.contains("indices")) return vertices;
    std::vector<Vec3> listed;
    for (const auto& index : rows(primitive["indices"])) {
      listed.push_back(vertices[static_cast<std::size_t>(index[0])]);
    }
    return listed;
  }

 private:
  using Json = nlohmann::json;
  using Row = std::vector<double>;
  using Rows = std::vector<Row>;

  template <class T>
  static T read(const std::string& bytes, std::size_t place) {
    T value{};
    std::memcpy(&value, &bytes.at(place), sizeof value);
    return value;
  }

  static std::string from_base64(const std::string& text) {
    const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    for (std::size_t i = 0; i < text.size() && text[i] != '='; ++i) {
      bits = bits << 6U | digits.find(text[i]);
      if (i % 4 != 0) bytes += static_cast<char>(bits >> (6 - 2 * (i % 4)));
    }
    return bytes;
  }

  /// An accessor of floats or unsigned shorts.
  Rows rows(std::size_t index) const {
    const Json& accessor = json_["accessors"][index];
    const Json& view = json_["bufferViews"][accessor["bufferView"].get<std::size_t>()];
    const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const std::size_t width = widths.at(accessor["type"]);
    const std::size_t size = accessor["componentType"] == 5126 ? 4 : 2;
    const std::string& bytes = buffers_.at(view["buffer"]);
    std::size_t start = view.value("byteOffset", 0UL) + accessor.value("byteOffset", 0UL);
    Rows all(accessor["count"].get<std::size_t>());
    for (Row& row : all) {
      for (std::size_t at = start; at < start + width * size; at += size) {
        row.push_back(size == 4 ? double{read<float>(bytes, at)} : read<std::uint16_t>(bytes, at));
      }
      start += view.value("byteStride", width * size);
    }
    return all;
  }

  Row sampled(const Json& sampler, double time) const {
    const Rows times = rows(sampler["input"]);
    const Rows values = rows(sampler["output"]);
    std::size_t k = 0;
    while (k + 2 < times.size() && times[k + 1][0] <= time) ++k;
    const double t = std::clamp((time - times[k][0]) / (times[k + 1][0] - times[k][0]), 0.0, 1.0);
    Row row = values[k];
    const Row& next = values[k + 1];
    Vec2 shares{1 - t, t};
    if (row.size() == 4) {
      const double cosine = glm::dot(glm::normalize(glm::make_vec4(row.data())),
                                     glm::normalize(glm::make_vec4(next.data())));
      const double angle = std::acos(std::min(std::abs(cosine), 1.0));
      if (angle > 1e-6) shares = glm::sin(angle * shares) / std::sin(angle);
      if (cosine < 0) shares.y = -shares.y;
    }
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = shares.x * row[i] + shares.y * next[i];
    return row;
  }

  glm::dmat4 local_frame(std::size_t index, const Json& animation, double time) const {
    Json node = json_["nodes"][index];
    if (node.contains("matrix")) return glm::make_mat4(node["matrix"].get<Row>().data());
    for (const Json& channel : animation["channels"]) {
      if (channel["target"]["node"] != index) continue;
      node[channel["target"]["path"].get<std::string>()] =
          sampled(animation["samplers"][channel["sampler"].get<std::size_t>()], time);
    }
    const Row q = node.value("rotation", Row{0, 0, 0, 1});
    const glm::dmat4 one{1};
    return glm::translate(one, glm::make_vec3(node.value("translation", Row{0, 0, 0}).data())) *
           glm::mat4_cast(glm::normalize(glm::dquat{q[3], q[0], q[1], q[2]})) *
           glm::scale(one, glm::make_vec3(node.value("scale", Row{1, 1, 1}).data()));
  }

  glm::dmat4 frame(std::size_t node, const Json& animation, double time) const {
    std::map<std::size_t, std::size_t> parents;
    for (std::size_t n = 0; n < json_["nodes"].size(); ++n) {
      for (const Json& child : json_["nodes"][n].value("children", Json::array())) {
        parents[child] = n;
      }
    }
    glm::dmat4 map = local_frame(node, animation, time);
    while (parents.contains(node)) {
      node = parents[node];
      map = local_frame(node, animation, time) * map;
    }
    return map;
  }

  Json json_;
  std::vector<std::string> buffers_;
};

}  // namespace plab
