#include "render/image.hpp"

#include <png.h>

#include <stdexcept>

namespace plab {

std::string encode_png(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = image.size.x;
  header.height = image.size.y;
  header.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string file(size, '\0');
  if (!png_image_write_to_memory(&header, file.data(), &size, 0, image.bytes.data(), 0, nullptr)) {
    throw std::runtime_error{std::string{"cannot make a PNG file: "} + header.message};
  }
  file.resize(size);
  return file;
}

}  // namespace plab
