#include "geometry/gltf/draco.hpp"

#include <draco/compression/decode.h>

#include "core/error.hpp"

namespace plab::gltf {

DracoMesh decode_draco(std::string_view bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  draco::Mesh mesh;
  if (!draco::Decoder{}.DecodeBufferToGeometry(&buffer, &mesh).ok()) {
    throw InputError{"its Draco-compressed data is damaged"};
  }
  DracoMesh result;
  for (draco::FaceIndex face{0}; face < mesh.num_faces(); ++face) {
    for (const auto& point : mesh.face(face)) result.indices.push_back(point.value());
  }
  for (int a = 0; a < mesh.num_attributes(); ++a) {
    draco::PointAttribute& attribute = *mesh.attribute(a);
    attribute.set_normalized(false);
    auto& [width, numbers] = result.attributes[attribute.unique_id()];
    width = std::max<std::size_t>(attribute.num_components(), 1);
    numbers.resize(width * mesh.num_points());
    for (draco::PointIndex point{0}; point < mesh.num_points(); ++point) {
      attribute.ConvertValue(attribute.mapped_index(point), &numbers[width * point.value()]);
    }
  }
  return result;
}

}  // namespace plab::gltf
