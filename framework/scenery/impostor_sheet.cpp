#include "scenery/impostor_sheet.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace plab {
namespace {

constexpr int max_impostor_cells = 64;
constexpr int max_impostor_texels = 256;

/// Leaves a clear border, so that a frame's neighbours do not bleed into it.
Vec2 impostor_size(const PaintedMesh& model) {
  Vec2 size{0};
  for (const Vec3& p : model.mesh.positions) {
    size = glm::max(size, Vec2{2 * std::hypot(p.x, p.z), p.y});
  }
  if (!(size.x > 0 && size.y > 0) || model.colors.size() != model.mesh.positions.size()) {
    throw InputError{"an impostor's model needs a width, a height, and a colour for each position"};
  }
  return 1.06 * size;
}

/// One view of a model, drawn with a depth buffer at 2 × 2 samples to a texel.
class BakedView {
 public:
  BakedView(const PaintedMesh& model, Vec2 size, double bearing, glm::ivec2 texels)
      : side_{2 * texels}, samples_(static_cast<std::size_t>(side_.x) * side_.y) {
    const Vec3 to_eye{std::sin(bearing), 0, std::cos(bearing)};
    const Vec3 right{to_eye.z, 0, -to_eye.x};
    const auto place = [&](Vec3 p) {
      return glm::vec3{(0.5 + glm::dot(p, right) / size.x) * side_.x,
                       (0.5 + impostor_centre_height - p.y / size.y) * side_.y,
                       glm::dot(p, to_eye)};
    };
    for (std::size_t i = 0; i < model.mesh.faces.size(); ++i) {
      const Triangle t = model.mesh.triangle(i);
      const auto& face = model.mesh.faces[i];
      fill({place(t.a), place(t.b), place(t.c)},
           {glm::vec3{model.colors[face[0]]}, glm::vec3{model.colors[face[1]]},
            glm::vec3{model.colors[face[2]]}});
    }
  }

  /// Transparent black where nothing is.
  Color texel(int x, int y) const {
    Color sum{0};
    for (int i = 0; i < 4; ++i) sum += samples_[(2 * y + i / 2) * side_.x + 2 * x + i % 2].color;
    return sum.a > 0 ? with_alpha(sum / sum.a, sum.a / 4) : sum;
  }

 private:
  struct Sample {
    Color color{0};
    float nearness = std::numeric_limits<float>::lowest();
  };

  /// Each column is a corner: its place among the samples and its nearness, or its colour.
  void fill(const glm::mat3& corners, const glm::mat3& colors) {
    glm::mat3 flat = corners;
    for (int i = 0; i < 3; ++i) flat[i].z = 1;
    if (std::abs(glm::determinant(flat)) < 1e-2F) return;
    const glm::mat3 to_weights{glm::inverse(Mat3{flat})};
    const glm::vec3 nearness = glm::transpose(corners)[2];
    const glm::ivec2 low = glm::max(glm::ivec2{glm::min(flat[0], glm::min(flat[1], flat[2]))}, 0);
    const glm::ivec2 high =
        glm::min(glm::ivec2{glm::max(flat[0], glm::max(flat[1], flat[2]))}, side_ - 1);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec3 weights = to_weights * glm::vec3{x + 0.5F, y + 0.5F, 1};
        if (std::min({weights.x, weights.y, weights.z}) < -1e-4F) continue;
        Sample& sample = samples_[y * side_.x + x];
        const float here = glm::dot(weights, nearness);
        if (here > sample.nearness) sample = {{colors * weights, 1}, here};
      }
    }
  }

  glm::ivec2 side_;
  std::vector<Sample> samples_;
};

}  // namespace

ImpostorSheet bake_impostors(std::span<const PaintedMesh> models, int views) {
  const int rows = static_cast<int>(models.size());
  if (std::min(rows, views) < 1 || std::max(rows, views) > max_impostor_cells) {
    throw InputError{fmt::format("impostors take from 1 to {} models and views, not {} and {}",
                                 max_impostor_cells, rows, views)};
  }
  std::vector<Vec2> sizes(rows);
  std::transform(models.begin(), models.end(), sizes.begin(), impostor_size);
  const glm::ivec2 cell = glm::min(max_texture_side / glm::ivec2{views, rows}, max_impostor_texels);
  auto texture = std::make_shared<Texture>(Texture{views * cell.x, rows * cell.y, {}});
  texture->texels.resize(static_cast<std::size_t>(texture->width) * texture->height);
  parallel_for(models.size() * views, [&](std::size_t frame) {
    const std::size_t row = frame / views;
    const std::size_t column = frame % views;
    const BakedView view{models[row], sizes[row], 2 * pi * column / views, cell};
    for (int y = 0; y < cell.y; ++y) {
      for (int x = 0; x < cell.x; ++x) {
        const glm::u8vec4 c{255.0F * glm::clamp(view.texel(x, y), 0.0F, 1.0F) + 0.5F};
        texture->texels[(row * cell.y + y) * texture->width + column * cell.x + x] = {c.r, c.g, c.b,
                                                                                      c.a};
      }
    }
  });
  return {{texture, views, rows}, sizes};
}

}  // namespace plab
