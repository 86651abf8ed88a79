#include "scene/sheets.hpp"

#include <glm/gtc/noise.hpp>

namespace plab {
namespace {

constexpr int sheet_columns = 8;
constexpr int frame_texels = 128;

/// Four octaves of Perlin's (1985) noise, mostly within ±0.7, that repeat at whole coordinates.
/// They are tabulated, since a sheet needs millions of values.
class TiledNoise {
 public:
  TiledNoise() : values_(side * side) {
    for (int i = 0; i < side * side; ++i) {
      const glm::vec2 place = glm::vec2{i % side, i / side} / static_cast<float>(side);
      for (const float cells : {4.0F, 8.0F, 16.0F, 32.0F}) {
        values_[i] += std::pow(4 / cells, 0.9F) * glm::perlin(cells * place, glm::vec2{cells});
      }
    }
  }

  double operator()(Vec2 place) const {
    const Vec2 scaled = (place + 64.0) * static_cast<double>(side);
    const glm::ivec2 low{scaled};
    const Vec2 share = scaled - Vec2{low};
    const auto row = [&](int y) {
      const float* values = &values_[y % side * side];
      return glm::mix<double>(values[low.x % side], values[(low.x + 1) % side], share.x);
    };
    return glm::mix(row(low.y), row(low.y + 1), share.y);
  }

 private:
  static constexpr int side = 128;
  std::vector<float> values_;
};

/// `p` runs from (−1, −1) at a frame's bottom left to (1, 1), and `phase` from 0 to 1.
using FramePainter = Color (*)(const TiledNoise& noise, Vec2 p, double phase);

Color smoke_texel(const TiledNoise& noise, Vec2 p, double phase) {
  const auto billows = [&](Vec2 at) {
    const Vec2 outward = at * (0.24 - 0.06 * phase);
    return 0.7 * noise(outward + Vec2{0.3, 0.6 - 0.07 * phase}) +
           0.4 * noise(1.6 * outward + Vec2{0.1 * phase, 0.2});
  };
  const double radius = glm::length(p);
  const double lumps = billows(p);
  const double density = 0.92 - radius - 0.2 * phase + (0.55 + 0.35 * phase) * lumps;
  const double alpha = glm::smoothstep(0.0, 0.7, density) * glm::smoothstep(0.96, 0.7, radius);
  // A lump is bright where there is less smoke above it.
  const double shade = 0.86 + 0.14 * p.y + 0.3 * (lumps - billows(p + Vec2{-0.05, 0.13}));
  return {Vec3{shade}, alpha};
}

Color flame_texel(const TiledNoise& noise, Vec2 p, double phase) {
  // The noise rises by one whole tile in a loop, so the last frame leads into the first.
  const double height = (p.y + 1) / 2;
  const double x = p.x + 0.6 * height * noise({0.1 * p.x + 0.37, 0.36 * height - phase});
  const double tongues = noise({0.3 * x + 0.7, 0.42 * height - phase});
  const double width = 0.78 * std::sqrt(glm::smoothstep(-0.04, 0.24, height)) * (1.08 - height);
  const double heat = (1 - std::pow(x / width, 2)) * (1 - 0.72 * height) +
                      (0.2 + 0.85 * height) * tongues - 0.12 * height;
  const double border = glm::smoothstep(0.02, 0.16, height) * glm::smoothstep(0.98, 0.85, height) *
                        glm::smoothstep(0.96, 0.8, std::abs(p.x));
  const Color cool = blend(rgb(0xe03808), rgb(0xff8c1a), heat / 0.45);
  return with_alpha(blend(cool, rgb(0xffdc82), (heat - 0.45) / 0.55),
                    glm::smoothstep(0.0, 0.4, heat) * border);
}

SpriteSheet painted_sheet(const std::vector<FramePainter>& animations) {
  const TiledNoise noise;
  const int rows = static_cast<int>(animations.size()) * sheet_frames / sheet_columns;
  const auto color_at = [&](Vec2 uv) {
    const Vec2 cells = uv * Vec2{sheet_columns, rows};
    const int frame = static_cast<int>(cells.y) * sheet_columns + static_cast<int>(cells.x);
    const Vec2 p = (2.0 * glm::fract(cells) - 1.0) * Vec2{1, -1};
    return animations[frame / sheet_frames](noise, p, frame % sheet_frames / double{sheet_frames});
  };
  return {paint_texture(sheet_columns * frame_texels, rows * frame_texels, color_at), sheet_columns,
          rows};
}

}  // namespace

SpriteSheet smoke_sheet() {
  return painted_sheet({smoke_texel});
}

SpriteSheet flame_sheet() {
  return painted_sheet({flame_texel});
}

SpriteSheet flame_and_smoke_sheet() {
  return painted_sheet({flame_texel, smoke_texel});
}

}  // namespace plab
