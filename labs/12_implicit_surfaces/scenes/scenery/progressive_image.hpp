// An image that is ray traced from coarse to fine, until a budget of ray_cost is used up.
#pragma once

#include "../simulation/blob_set.hpp"
#include "core/parallel.hpp"

namespace plab::implicit_surfaces {

class ProgressiveImage {
 public:
  /// The light at a position in the image, which is given in pixels.
  using PixelShader = std::function<glm::dvec4(Vec2)>;

  /// Traces one pixel in each block of 16 × 16. Each side of `size` is a multiple of 16.
  ProgressiveImage(glm::ivec2 size, PixelShader shade_pixel)
      : size_{size},
        shade_pixel_{std::move(shade_pixel)},
        pixels_(size.x * static_cast<std::size_t>(size.y)) {
    trace_corners();
  }

  /// Halves the blocks, down to single pixels, for as long as four times the rays fit the budget.
  void refine(double budget) {
    while (block_ > 1 && 4 * spent() <= budget) {
      block_ /= 2;
      trace_corners();
    }
  }

  /// Whether enough of the budget is left for smoothed() at every pixel.
  bool can_smooth(double budget) const {
    if (block_ > 1) return false;
    double total = spent();
    each_node(Node{0}, {size_ - 1, 0}, [&](const Node& n) {
      if (is_edge({n.x, n.y})) total += 4 * pixels_[index({n.x, n.y})].cost;
    });
    return total <= budget;
  }

  /// The light of the block that a pixel is in.
  glm::dvec4 at(glm::ivec2 pixel) const {
    return pixels_[index(glm::clamp(pixel, {0, 0}, size_ - 1) & -block_)].light;
  }

  /// At an edge, the mean of its ray and four more.
  glm::dvec4 smoothed(glm::ivec2 pixel) const {
    glm::dvec4 sum = at(pixel);
    if (!is_edge(pixel)) return sum;
    for (const Vec2& d : {Vec2{1, 3}, Vec2{3, -1}, Vec2{-1, -3}, Vec2{-3, 1}}) {
      sum += shade_pixel_(Vec2{pixel} + 0.5 + d / 8.0);
    }
    return sum / 5.0;
  }

 private:
  struct Pixel {
    glm::vec4 light{0};
    float cost = 0;  ///< Above 0 once it is traced.
  };

  std::size_t index(glm::ivec2 p) const { return p.x + size_.x * static_cast<std::size_t>(p.y); }

  double spent() const {
    double sum = 0;
    for (const Pixel& pixel : pixels_) sum += pixel.cost;
    return sum;
  }

  bool is_edge(glm::ivec2 p) const {
    const glm::ivec2 right{1, 0}, down{0, 1};
    const glm::dvec4 neighbours = at(p - right) + at(p + right) + at(p - down) + at(p + down);
    return glm::distance(neighbours, 4.0 * at(p)) > 0.08;
  }

  void trace_corners() {
    parallel_for(size_.y / block_, [&](std::size_t row) {
      for (glm::ivec2 p{0, row * block_}; p.x < size_.x; p.x += block_) {
        Pixel& pixel = pixels_[index(p)];
        if (pixel.cost > 0) continue;
        const std::uint64_t before = ray_cost;
        pixel.light = shade_pixel_(Vec2{p} + 0.5);
        pixel.cost = static_cast<float>(1 + ray_cost - before);
      }
    });
  }

  glm::ivec2 size_;
  PixelShader shade_pixel_;
  std::vector<Pixel> pixels_;
  int block_ = 16;
};

}  // namespace plab::implicit_surfaces
