// Decodes a primitive that is compressed with Draco.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace plab::gltf {

struct DracoMesh {
  struct Attribute {
    std::size_t width = 1;
    std::vector<double> numbers;  ///< `width` for each vertex. Integers are not normalised.
  };

  std::vector<double> indices;                    ///< Three for each triangle.
  std::map<std::uint32_t, Attribute> attributes;  ///< By their ids.
};

/// Throws InputError with the cause alone.
DracoMesh decode_draco(std::string_view bytes);

}  // namespace plab::gltf
