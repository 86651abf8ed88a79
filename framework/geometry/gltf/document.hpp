// The JSON of a glTF file. Assimp drops what it does not support without a word, and tells nodes
// apart by their names, so the JSON is checked and edited first.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include "core/files.hpp"
#include "geometry/rig.hpp"
#include "support/text.hpp"

namespace plab::gltf {

struct Document {
  /// The file for Assimp. Each node is named by its index, and so is each animation.
  std::string bytes;
  bool is_binary = false;
  Strings node_names, clip_names;
  /// The offset, turn and scale of each node that has no matrix. A mirror cannot be told from the
  /// product of the three, and a clip may replace any one of them.
  std::map<std::size_t, Joint> frames;
  /// The animation, node and path ("rotation", ...) of each channel that jumps from key to key.
  std::set<std::tuple<std::size_t, std::size_t, std::string>> stepped;
};

/// Throws InputError with the cause alone.
Document read_document(const fs::path& path);

}  // namespace plab::gltf
