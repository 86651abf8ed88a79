// A glTF 2 file: its JSON, and the numbers that its accessors describe. Neither Debian nor
// conda-forge has a glTF library that the other has too, and Assimp misreads integer attributes.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/math.hpp"

namespace plab::gltf {

using Json = nlohmann::json;

/// The decoded elements of an accessor.
struct Table {
  std::size_t width = 1;  ///< The numbers in a row.
  std::vector<double> numbers{};

  std::size_t size() const { return numbers.size() / width; }

  /// A row's first four numbers. Those that it lacks are 1. Throws InputError if there is no such
  /// row.
  glm::dvec4 row(std::size_t index) const;
};

/// A list that may be left out.
const Json& items(const Json& owner, const char* key);

/// Its functions throw InputError with the cause alone, or else an exception of the JSON library.
class Document {
 public:
  /// `folder` holds the files to which it refers.
  Document(const std::string& bytes, fs::path folder);

  const Json& json() const { return json_; }

  /// An item of a top-level list, such as "meshes".
  const Json& item(const char* list, const Json& index) const;

  const Table& accessor(const Json& index);

  /// A vertex attribute of a primitive, such as "POSITION", or null if it has none.
  const Table* attribute(const Json& primitive, const std::string& name);

  /// A primitive's indices, or null if it has none.
  const Table* indices(const Json& primitive);

  /// The bytes of an image or a buffer.
  std::string bytes_of(const Json& source);

 private:
  std::string_view buffer_view(const Json& index);
  std::vector<double> decode(const Json& source, const Json& type, std::size_t count,
                             std::size_t width);
  void decompress(const Json& primitive);
  void count_numbers(double count);

  fs::path folder_;
  Json json_;
  std::string binary_chunk_;
  std::map<const Json*, std::string> buffers_;
  std::map<const Json*, Table> tables_;
  double buffer_bytes_ = 0, numbers_ = 0;  ///< Totals so far, for the limits.
};

}  // namespace plab::gltf
