// A picture that is traced from coarse to fine, for as long as a budget of effort lasts.
#pragma once

#include "cloud.hpp"
#include "core/parallel.hpp"

namespace plab::implicit_surfaces {

class Exposure {
 public:
  /// The light at a place in the picture, which is measured in pixels.
  using Look = std::function<glm::dvec4(Vec2)>;

  /// Traces one pixel in each block of 16 × 16. Each side of `size` is a multiple of 16.
  Exposure(glm::ivec2 size, Look look)
      : size_{size}, look_{std::move(look)}, pixels_(size.x * static_cast<std::size_t>(size.y)) {
    trace_corners();
  }

  /// Halves the blocks, down to single pixels, while the four times as many rays are in budget.
  void refine(double budget) {
    while (block_ > 1 && 4 * spent() <= budget) {
      block_ /= 2;
      trace_corners();
    }
  }

  /// Whether there is enough left for smoothed() at every pixel.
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
      sum += look_(Vec2{pixel} + 0.5 + d / 8.0);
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
    const glm::dvec4 round = at(p - right) + at(p + right) + at(p - down) + at(p + down);
    return glm::distance(round, 4.0 * at(p)) > 0.08;
  }

  void trace_corners() {
    parallel_for(size_.y / block_, [&](std::size_t row) {
      for (glm::ivec2 p{0, row * block_}; p.x < size_.x; p.x += block_) {
        Pixel& pixel = pixels_[index(p)];
        if (pixel.cost > 0) continue;
        const std::uint64_t before = effort;
        pixel.light = look_(Vec2{p} + 0.5);
        pixel.cost = static_cast<float>(1 + effort - before);
      }
    });
  }

  glm::ivec2 size_;
  Look look_;
  std::vector<Pixel> pixels_;
  int block_ = 16;
};

}  // namespace plab::implicit_surfaces
