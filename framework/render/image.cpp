#include "render/image.hpp"

#include "support/png_bytes.hpp"

namespace plab {

std::string encode_png(const Image& image) {
  return png_bytes(image.size.x, image.size.y, PNG_FORMAT_RGB, image.bytes.data());
}

}  // namespace plab
