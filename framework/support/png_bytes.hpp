/// \file
/// For the renderer and the exports, which link libpng.
#pragma once

#include <png.h>

#include <stdexcept>
#include <string>

namespace plab {

/// A PNG file of rows from the top. `format` is one of libpng's, such as PNG_FORMAT_RGB.
inline std::string png_bytes(int width, int height, png_uint_32 format, const void* pixels) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = width;
  header.height = height;
  header.format = format;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string file(size, '\0');
  if (!png_image_write_to_memory(&header, file.data(), &size, 0, pixels, 0, nullptr)) {
    throw std::runtime_error{std::string{"cannot make a PNG file: "} + header.message};
  }
  file.resize(size);
  return file;
}

}  // namespace plab
