#pragma once

#include <gmock/gmock.h>

#include "render/renderer.hpp"
#include "viewer/window.hpp"

namespace plab {

/// ctest names each test after this.
inline void PrintTo(Quality quality, std::ostream* out) {
  *out << (quality == Quality::fast ? "Fast" : "Fine");
}

/// The camera starts at (0, 2, 6), and looks along -z.
class Rendering : public testing::TestWithParam<Quality> {
 protected:
  Image draw() {
    renderer.draw(list, camera, canvas_.target());
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    return canvas_.read();
  }
  /// Draws the list, and gives the colour at which a point appears, from 0 to 255.
  Vec3 seen_at(const Point& point) {
    const glm::vec2 pixel = camera.project(point).value();
    return draw().at(pixel.x, pixel.y);
  }
  void look_down() { camera = Camera{{{0, 0, 0}, 6, 0, 50}, size}; }

 private:
  std::unique_ptr<Context> context_ = open_headless_context();

 protected:
  const Size size{320, 240};
  const Color red = rgb(0xff0000);
  const Color blue = rgb(0x0000ff);
  const Point middle{0, 2, 0};
  DrawList list;
  Camera camera{{{0, 2, 0}, 6, 0, 0}, size};
  Renderer renderer{GetParam()};

 private:
  Canvas canvas_{size};
};

inline bool is_red(Vec3 color) {
  return color.r > color.b + 40;
}
inline bool is_blue(Vec3 color) {
  return color.b > color.r + 40;
}

/// The light of a pixel. Tone mapping leaves it as it is up to 0.7.
inline Vec3 light_of(Vec3 pixel) {
  return linear_light(Color{pixel / 255.0, 1});
}

/// Matches a pixel that shows this light, within two levels in 255.
MATCHER_P(Shows, light, "") {
  const Vec3 expected = 255.0 * Vec3{color_of_light(glm::vec4{light, 1})};
  *result_listener << "is (" << arg.r << ", " << arg.g << ", " << arg.b << "), and should be ("
                   << expected.r << ", " << expected.g << ", " << expected.b << ")";
  return glm::all(glm::lessThanEqual(glm::abs(Vec3{arg} - expected), Vec3{2}));
}

/// A sheet with one texel for each frame.
inline std::shared_ptr<const Texture> sheet_of(const std::vector<Color>& frames, int rows = 1) {
  const int columns = static_cast<int>(frames.size()) / rows;
  return paint_texture(columns, rows, [&](Vec2 uv) {
    return frames.at(static_cast<int>(uv.y * rows) * columns + static_cast<int>(uv.x * columns));
  });
}

/// A square that faces +z, with a side of 2.
inline std::shared_ptr<const Mesh> square_mesh() {
  return std::make_shared<Mesh>(
      Mesh{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, {{0, 1, 2}, {0, 2, 3}}});
}

}  // namespace plab
