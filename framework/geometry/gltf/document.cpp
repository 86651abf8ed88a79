#include "geometry/gltf/document.hpp"

#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "geometry/import_rig.hpp"

namespace plab::gltf {
namespace {

using Json = nlohmann::json;

// A .glb file is "glTF", its version, its length, the JSON's length, "JSON", the JSON, and data.
constexpr std::size_t header_bytes = 20;

std::uint32_t word_at(const std::string& bytes, std::size_t place) {
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[place], sizeof word);
  return word;
}

void set_word(std::string& bytes, std::size_t place, std::uint32_t word) {
  std::memcpy(&bytes[place], &word, sizeof word);
}

std::string json_of_binary(const std::string& bytes) {
  if (bytes.size() < header_bytes) throw InputError{"it is truncated within its header"};
  if (word_at(bytes, 4) != 2) throw InputError{"it is not of glTF version 2"};
  const std::size_t length = std::max<std::size_t>(word_at(bytes, 8), word_at(bytes, 12) + 20UL);
  if (bytes.size() < length) {
    throw InputError{fmt::format("it is truncated: it has {} bytes of {}", bytes.size(), length)};
  }
  return bytes.substr(header_bytes, word_at(bytes, 12));
}

std::string binary_with(const std::string& bytes, std::string json) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string file =
      bytes.substr(0, header_bytes) + json + bytes.substr(header_bytes + word_at(bytes, 12));
  set_word(file, 8, file.size());
  set_word(file, 12, json.size());
  return file;
}

Json parsed(const std::string& text) {
  if (!trim(text).starts_with('{')) {
    throw InputError{"it is not glTF. A rig is read from a .gltf or .glb file that has a skin"};
  }
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
      return depth < 100 ? true : throw InputError{"its JSON is nested over 100 deep"};
    });
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw InputError{"it is truncated: its JSON ends too soon"};
    throw InputError{fmt::format("its JSON is broken at byte {}", error.byte)};
  }
}

/// A list that may be left out.
Json& items(Json& object, const char* key) {
  if (!object.contains(key)) object[key] = Json::array();
  if (!object[key].is_array()) throw InputError{fmt::format("its `{}` is not a list", key)};
  return object[key];
}

/// Assimp takes the bits of weights and keys for floats, whatever they are.
void find_integers(Json& json, std::set<std::string>& found) {
  const auto check = [&](const Json& accessor, const char* what) {
    constexpr int float_type = 5126;
    if (json.at("accessors").at(accessor.get<std::size_t>()).at("componentType") == float_type)
      return;
    found.insert(fmt::format("its {} are integers (export it without quantization)", what));
  };
  for (Json& animation : items(json, "animations")) {
    for (const Json& sampler : items(animation, "samplers")) check(sampler.at("output"), "keys");
  }
  for (Json& mesh : items(json, "meshes")) {
    for (const Json& part : items(mesh, "primitives")) {
      for (const auto& [name, accessor] : part.at("attributes").items()) {
        if (name.starts_with("WEIGHTS_")) check(accessor, "weights");
      }
    }
  }
}

/// Assimp keeps one skin for a mesh, however many nodes show it.
bool shares_a_mesh_between_skins(Json& json) {
  std::map<int, int> skin_of;
  for (const Json& node : items(json, "nodes")) {
    if (!node.contains("mesh")) continue;
    const int skin = node.value("skin", -1);
    if (skin_of.emplace(node["mesh"].get<int>(), skin).first->second != skin) return true;
  }
  return false;
}

/// All that stands between the file and a rig.
Strings obstacles(Json& json) {
  std::set<std::string> found;
  for (const Json& extension : items(json, "extensionsRequired")) {
    const auto name = extension.get<std::string>();
    if (name.starts_with("KHR_materials_")) continue;
    found.insert(fmt::format("it needs the extension {}", printable(name, 80)));
  }
  for (Json& animation : items(json, "animations")) {
    for (const Json& sampler : items(animation, "samplers")) {
      const std::string kind = sampler.value("interpolation", "LINEAR");
      if (kind == "LINEAR" || kind == "STEP") continue;
      found.insert(fmt::format("it uses {} interpolation (export it with sampled keys)",
                               printable(kind, 80)));
    }
    for (const Json& channel : items(animation, "channels")) {
      if (channel.at("target").at("path") == "weights") found.insert("it animates morph targets");
    }
  }
  for (const char* kind : {"meshes", "nodes"}) {
    for (const Json& owner : items(json, kind)) {
      for (const Json& weight : owner.value("weights", Json::array())) {
        if (weight != 0) found.insert("it applies morph targets");
      }
    }
  }
  for (const Json& skin : items(json, "skins")) {
    if (!skin.contains("inverseBindMatrices")) found.insert("a skin has no inverseBindMatrices");
  }
  find_integers(json, found);
  if (shares_a_mesh_between_skins(json)) found.insert("one mesh is used with different skins");
  Strings all{found.begin(), found.end()};
  if (json["skins"].empty()) all.insert(all.begin(), "it is not rigged (it has no skin)");
  return all;
}

/// A URI's "%20" is a space in a file's name.
std::string unescaped(const std::string& uri) {
  std::string name;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const std::string digits = uri[i] == '%' ? uri.substr(i + 1, 2) : "";
    const bool is_code = digits.size() == 2 &&
                         digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    name += is_code ? static_cast<char>(std::stoi(digits, nullptr, 16)) : uri[i];
    if (is_code) i += 2;
  }
  return name;
}

void check_outside_files(Json& json, const fs::path& folder) {
  std::uintmax_t total = 0;
  for (const char* kind : {"images", "buffers"}) {
    for (Json& item : items(json, kind)) {
      const std::string uri = item.value("uri", "data:");
      if (uri.starts_with("data:")) continue;
      const std::string name = unescaped(uri);
      item["uri"] = name;
      if (kind == std::string_view{"images"}) continue;
      std::error_code missing;
      const std::uintmax_t size = fs::file_size(folder / name, missing);
      if (missing) throw InputError{fmt::format("its buffer {} is missing", printable(name, 200))};
      if (const std::uintmax_t length = item.at("byteLength"); size < length) {
        throw InputError{fmt::format("its buffer {} is truncated: it has {} bytes of {}",
                                     printable(name, 200), size, length)};
      }
      total += size;
    }
  }
  if (total > max_mesh_bytes) {
    throw InputError{fmt::format("its buffers pass the limit of {} MB", max_mesh_bytes >> 20U)};
  }
}

/// Assimp 5 reads past a buffer's end if an accessor's offset takes it there.
void check_accessors(Json& json) {
  const std::map<std::string, double> numbers{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                              {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
  const auto bytes_of = [](const Json& owner) {
    const int type = owner.at("componentType");
    return type <= 5121 ? 1.0 : type <= 5123 ? 2.0 : 4.0;
  };
  const auto check = [&](const Json& part, double count, double size) {
    if (!part.contains("bufferView")) return;
    const Json& view = json.at("bufferViews").at(part["bufferView"].get<std::size_t>());
    const double room =
        json.at("buffers").at(view.at("buffer").get<std::size_t>()).at("byteLength");
    const double start = view.value("byteOffset", 0.0), length = view.at("byteLength");
    const double offset = part.value("byteOffset", 0.0);
    const double end = offset + (count - 1) * std::max(view.value("byteStride", 0.0), size) + size;
    if (count < 1 || start < 0 || offset < 0 || end > length || start + length > room) {
      throw InputError{"an accessor is empty, or reaches outside its buffer"};
    }
  };
  for (const Json& accessor : items(json, "accessors")) {
    const auto type = numbers.find(accessor.at("type").get<std::string>());
    if (type == numbers.end()) throw InputError{"an accessor has an unknown type"};
    const double size = type->second * bytes_of(accessor);
    check(accessor, accessor.at("count"), size);
    if (!accessor.contains("sparse")) continue;
    const Json& sparse = accessor["sparse"];
    check(sparse.at("indices"), sparse.at("count"), bytes_of(sparse["indices"]));
    check(sparse.at("values"), sparse.at("count"), size);
  }
}

/// Names each item by its index, and returns the names that they had, made to differ.
Strings renamed(Json& list, const char* kind) {
  Strings names;
  std::set<std::string> taken;
  for (Json& item : list) {
    std::string name = printable(item.value("name", ""), 100);
    if (name.empty()) name = fmt::format("{}_{}", kind, names.size());
    while (!taken.insert(name).second) name += fmt::format("_{}", names.size());
    item["name"] = std::to_string(names.size());
    names.push_back(name);
  }
  return names;
}

Joint frame_of(const Json& node) {
  const auto t = node.value("translation", std::array{0.0, 0.0, 0.0});
  const auto r = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
  const auto s = node.value("scale", std::array{1.0, 1.0, 1.0});
  return {.name = "",
          .offset = {t[0], t[1], t[2]},
          .turn = glm::normalize(glm::dquat{r[3], r[0], r[1], r[2]}),
          .scale = {s[0], s[1], s[2]}};
}

void check_and_edit(Json& json, const fs::path& folder, Document& document) {
  if (!json.contains("asset") || !json["asset"].value("version", "").starts_with('2')) {
    throw InputError{"it is not of glTF version 2"};
  }
  if (const Strings all = obstacles(json); !all.empty()) throw InputError{join(all, ", and ")};
  if (const std::size_t count = json["nodes"].size(); count > max_rig_nodes) {
    throw InputError{fmt::format("it has {} nodes, and the limit is {}", count, max_rig_nodes)};
  }
  check_outside_files(json, folder);
  check_accessors(json);
  document.node_names = renamed(json["nodes"], "node");
  for (std::size_t n = 0; n < json["nodes"].size(); ++n) {
    if (!json["nodes"][n].contains("matrix")) document.frames[n] = frame_of(json["nodes"][n]);
  }
  document.clip_names = renamed(json["animations"], "clip");
  for (std::size_t a = 0; a < json["animations"].size(); ++a) {
    const Json& animation = json["animations"][a];
    for (const Json& channel : animation["channels"]) {
      const Json& sampler = animation["samplers"].at(channel.at("sampler").get<std::size_t>());
      const Json& target = channel["target"];
      if (sampler.value("interpolation", "") == "STEP" && target.contains("node")) {
        document.stepped.emplace(a, target["node"].get<std::size_t>(),
                                 target["path"].get<std::string>());
      }
    }
  }
  if (!json.contains("scene")) json["scene"] = 0;
}

}  // namespace

Document read_document(const fs::path& path) {
  const std::string bytes = read_file(path, max_mesh_bytes);
  if (bytes.empty()) throw InputError{"the file is empty"};
  Document document;
  document.is_binary = bytes.starts_with("glTF");
  try {
    Json json = parsed(document.is_binary ? json_of_binary(bytes) : plain_lines(bytes));
    check_and_edit(json, path.parent_path(), document);
    document.bytes = document.is_binary ? binary_with(bytes, json.dump()) : json.dump();
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError{fmt::format("its JSON is not valid glTF:{}",
                                 printable(message.substr(message.find(']') + 1), 200))};
  }
  return document;
}

}  // namespace plab::gltf
