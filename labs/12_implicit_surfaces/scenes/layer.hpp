// A ray-traced picture of the subject alone, as a quad that faces the camera. It is clear
// elsewhere, so no rays are spent on the backdrop.
#pragma once

#include "exposure.hpp"

namespace plab::implicit_surfaces {

/// The light along a ray, times its opacity, and that opacity.
using Sight = std::function<glm::dvec4(const Ray&)>;

/// A ball as a camera sees it. A place in the picture is a slope, rightwards and upwards.
struct Footprint {
  Footprint(const Viewpoint& view, const Ball& ball) {
    const Vec3 way = ball.centre - view.eye;
    const double depth = glm::dot(way, view.forward), r = ball.radius;
    nearest = depth - r;
    furthest = depth + r;
    if (nearest <= 0) return;
    const Vec2 across{glm::dot(way, view.right), glm::dot(way, view.up)};
    low = glm::max(glm::min((across - r) / nearest, (across - r) / furthest), low);
    high = glm::min(glm::max((across + r) / nearest, (across + r) / furthest), high);
  }

  bool is_seen() const { return furthest > 0 && low.x < high.x && low.y < high.y; }

  Vec2 high{0.9, 0.45}, low = -high;  ///< No window shows more than this.
  double nearest = 0, furthest = 0;   ///< m
};

class Layer {
 public:
  Layer(Setup& setup, double rows)
      : rows_{setup.live_number(
            {"rows", rows, 60, 1080, "", "Of rays, over the height of the window", true})},
        smooth_{setup.live_flag("smooth", false, "Four more rays for each pixel at an edge")} {}

  /// A picture of all that is within the balls of `cover`, which stands in front of them. It has no
  /// quad if they are out of view.
  QuadBatch traced(const Viewpoint& view, const std::vector<Ball>& cover,
                   const Sight& sight) const {
    std::vector<Footprint> prints;
    Vec2 low{INFINITY}, high{-INFINITY};
    double nearest = INFINITY, furthest = 0;
    for (const Ball& ball : cover) {
      const Footprint print{view, ball};
      if (!print.is_seen()) continue;
      prints.push_back(print);
      low = glm::min(low, print.low), high = glm::max(high, print.high);
      nearest = std::min(nearest, print.nearest), furthest = std::max(furthest, print.furthest);
    }
    if (prints.empty()) return {};

    // From close up the pixels grow, so that a frame's cost has a limit. They keep to a fixed grid.
    double pixel = 2 * std::tan(glm::radians(20.0)) / rows_;
    const auto too_many = [&](Vec2 n) { return n.x * n.y > 2.5 * rows_ * rows_ || n.x > 2000; };
    while (too_many((high - low) / pixel)) pixel *= 1.25;
    low = glm::floor(low / pixel - 1.0) * pixel;
    const glm::ivec2 size = (glm::ivec2{(high - low) / pixel} / 16 + 2) * 16;
    // Each tile of 4 × 4 pixels has the depth at which its rays can start, if they need to at all.
    const auto tile_at = [&](Vec2 slope) {
      return glm::min(glm::ivec2{(slope - low) / (4 * pixel)}, size / 4 - 1);
    };
    std::vector<double> starts(size.x * size.y / 16, INFINITY);
    for (const Footprint& print : prints) {
      each_node({tile_at(print.low), 0}, {tile_at(print.high), 0}, [&](const Node& tile) {
        double& start = starts[tile.x + size.x / 4 * tile.y];
        start = std::min(start, std::max(print.nearest, 0.0));
      });
    }
    const auto slope_at = [&](Vec2 place) { return low + pixel * Vec2{place.x, size.y - place.y}; };
    const auto towards = [&](Vec2 place) {
      return view.forward + slope_at(place).x * view.right + slope_at(place).y * view.up;
    };
    const auto look = [&](Vec2 place) {
      const glm::ivec2 tile = tile_at(slope_at(place));
      const double start = starts[tile.x + size.x / 4 * tile.y];
      if (start == INFINITY) return glm::dvec4{0};
      const Vec3 way = towards(place);
      return glm::min(sight({view.eye + start * way, glm::normalize(way)}), headroom);
    };

    const double depth = std::max(nearest, furthest / 20);
    const auto corner = [&](int x, int y) { return view.eye + depth * towards(Vec2{x, y}); };
    return {.texture = exposed(size, look),
            .quads = {{{corner(0, size.y), corner(size.x, size.y), corner(size.x, 0), corner(0, 0)},
                       {headroom, headroom, headroom, 1}}}};
  }

 private:
  /// The brightest light that is kept. A texel holds light divided by this.
  static constexpr double headroom = 3;
  /// The most effort for a picture, which is up to 10 s or so on one core. A frame that took twice
  /// as long would be stopped as a hang.
  static constexpr double budget = 8e8;

  std::shared_ptr<const Texture> exposed(const glm::ivec2& size, const Exposure::Look& look) const {
    Exposure exposure{size, look};
    exposure.refine(budget);
    const bool smooth = smooth_ != 0 && exposure.can_smooth(budget);
    return paint_texture(size.x, size.y, [&](Vec2 uv) {
      const glm::ivec2 pixel{uv * Vec2{size}};
      const glm::dvec4 seen = smooth ? exposure.smoothed(pixel) : exposure.at(pixel);
      if (seen.a <= 0) return Color{0};
      return color_of_light({Vec3{seen} / (seen.a * headroom), seen.a});
    });
  }

  const double &rows_, &smooth_;
};

}  // namespace plab::implicit_surfaces
