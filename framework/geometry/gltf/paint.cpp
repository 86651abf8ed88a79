#include "geometry/gltf/paint.hpp"

#include <png.h>

#include <glm/gtc/color_space.hpp>
#include <map>

#include "core/error.hpp"
#include "geometry/import.hpp"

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

Picture picture_named(const std::string& name, const aiScene& scene, const fs::path& folder) {
  if (name.empty()) return {};
  if (const aiTexture* inside = scene.GetEmbeddedTexture(name.c_str())) {
    return decoded({static_cast<const char*>(static_cast<void*>(inside->pcData)), inside->mWidth});
  }
  try {
    return decoded(read_file(folder / name, max_mesh_bytes));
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

void paint(Rig& rig, const aiScene& scene, std::span<const aiMesh* const> parts,
           const fs::path& folder) {
  const auto texture_of = [&](const aiMesh* part) {
    aiString name;
    if (part->HasTextureCoords(0)) {
      scene.mMaterials[part->mMaterialIndex]->GetTexture(aiTextureType_DIFFUSE, 0, &name);
    }
    return std::string{name.C_Str()};
  };
  std::map<std::string, Picture> pictures;
  for (const aiMesh* part : parts) pictures[texture_of(part)];
  for (auto& [name, picture] : pictures) picture = picture_named(name, scene, folder);
  if (pictures.size() == 1) std::swap(rig.picture, pictures.begin()->second);

  for (const aiMesh* part : parts) {
    aiColor4D base{1, 1, 1, 1};
    scene.mMaterials[part->mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, base);
    const Picture& picture = pictures[texture_of(part)];
    for (unsigned v = 0; v < part->mNumVertices; ++v) {
      const aiColor4D own = part->HasVertexColors(0) ? part->mColors[0][v] : aiColor4D{1};
      glm::vec3 color{base.r * own.r, base.g * own.g, base.b * own.b};
      if (part->HasTextureCoords(0)) {
        const aiVector3D flipped = part->mTextureCoords[0][v];  // Assimp's v runs upwards.
        const glm::vec2 uv = or_else(glm::vec2{flipped.x, 1 - flipped.y}, glm::vec2{0});
        if (!rig.picture.texels.empty()) rig.uvs.push_back(uv);
        if (!picture.texels.empty()) color *= light_at(picture, uv);
      }
      rig.colors.push_back(glm::clamp(or_else(color, glm::vec3{1}), 0.0F, 1.0F));
    }
  }
}

}  // namespace plab::gltf
