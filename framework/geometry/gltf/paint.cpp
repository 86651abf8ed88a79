#include "geometry/gltf/paint.hpp"

#include <png.h>

#include <glm/gtc/color_space.hpp>
#include <map>

#include "core/error.hpp"

namespace plab::gltf {
namespace {

constexpr int largest_side_read = 8192;
constexpr int largest_side_kept = 2048;

Picture decoded(std::string_view bytes) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0) return {};
  const int side = static_cast<int>(std::max(header.width, header.height));
  header.format = PNG_FORMAT_RGBA;
  decltype(Picture::texels) whole;
  if (side <= largest_side_read) whole.resize(std::size_t{header.width} * header.height);
  const bool was_read =
      !whole.empty() && png_image_finish_read(&header, nullptr, whole.data(), 0, nullptr) != 0;
  png_image_free(&header);
  if (!was_read) return {};

  const int stride = (side - 1) / largest_side_kept + 1;
  Picture picture{static_cast<int>(header.width - 1) / stride + 1,
                  static_cast<int>(header.height - 1) / stride + 1};
  for (std::size_t y = 0; y < header.height; y += stride) {
    for (std::size_t x = 0; x < header.width; x += stride) {
      picture.texels.push_back(whole[y * header.width + x]);
      picture.texels.back()[3] = 255;  // glTF's materials are opaque unless they say otherwise.
    }
  }
  return picture;
}

/// The image of a primitive's base colour, or null.
const Json* image_of(const Primitive& part, const Document& document) {
  const Json& material = part.base_material();
  if (!material.contains("baseColorTexture") || part.uvs().empty()) return nullptr;
  const Json& texture = document.item("textures", material["baseColorTexture"].at("index"));
  return texture.contains("source") ? &document.item("images", texture["source"]) : nullptr;
}

Picture picture_in(const Json& image, Document& document) {
  try {
    return decoded(document.bytes_of(image));
  } catch (const InputError&) {
    return {};
  }
}

glm::vec3 light_at(const Picture& picture, glm::vec2 uv) {
  const glm::vec2 size{picture.width, picture.height};
  const glm::uvec2 at = glm::min(glm::fract(uv) * size, size - 1.0F);
  const auto& texel = picture.texels[at.y * picture.width + at.x];
  return glm::convertSRGBToLinear(glm::vec3{texel[0], texel[1], texel[2]} / 255.0F);
}

template <class Vector>
Vector or_else(Vector value, Vector fallback) {
  return std::isfinite(glm::dot(value, value)) ? value : fallback;
}

}  // namespace

void paint(Rig& rig, Document& document, std::span<const Primitive> parts) {
  std::map<const Json*, Picture> pictures;
  for (const Primitive& part : parts) pictures[image_of(part, document)];
  for (auto& [image, picture] : pictures) {
    if (image != nullptr) picture = picture_in(*image, document);
  }
  if (pictures.size() == 1) std::swap(rig.picture, pictures.begin()->second);

  for (const Primitive& part : parts) {
    const auto base = part.base_material().value("baseColorFactor", std::array{1.0, 1.0, 1.0});
    const Picture& picture = pictures[image_of(part, document)];
    const std::vector<glm::dvec4> own_colors = part.attribute("COLOR_0");
    const std::vector<Vec2> uvs = part.uvs();
    for (std::size_t v = 0; v < part.mesh().positions.size(); ++v) {
      glm::vec3 color{base[0], base[1], base[2]};
      if (!own_colors.empty()) color *= glm::vec3{own_colors[v]};
      if (!uvs.empty()) {
        const glm::vec2 uv = or_else(glm::vec2{uvs[v]}, glm::vec2{0});
        if (!rig.picture.texels.empty()) rig.uvs.push_back(uv);
        if (!picture.texels.empty()) color *= light_at(picture, uv);
      }
      rig.colors.push_back(glm::clamp(or_else(color, glm::vec3{1}), 0.0F, 1.0F));
    }
  }
}

}  // namespace plab::gltf
