// Lets a ray meet a cloud without visiting all of its parts. A grid lists the parts that reach each
// cell, with bounds on G there. A ray walks through the cells (Amanatides and Woo 1987), and calls
// first_zero() in those where G may be zero. The bounds are safe, so this loses no thin feature.
#pragma once

#include <numeric>
#include <utility>

#include "cloud.hpp"

namespace plab::implicit_surfaces {

inline constexpr Bounds above_ground{{-1e9, 0, -1e9}, Vec3{1e9}};

class CloudIndex {
 public:
  /// `cell` is best at about half of a part's reach. The body is cut off flat at the `walls`.
  CloudIndex(Cloud cloud, double cell, const Bounds& walls = above_ground)
      : cloud_{std::move(cloud)}, box_{cloud_.box()}, grid_{lattice_round(box_, cell, 1e6)} {
    box_ = {glm::max(box_.low, walls.low), glm::min(box_.high, walls.high)};
    const std::size_t cells = grid_.index(grid_.count - 1) + 1;
    std::vector<Vec2> range(cells, Vec2{-cloud_.threshold});
    std::vector<std::array<std::uint32_t, 2>> entries;
    starts_.resize(cells + 1);
    for (std::uint32_t i = 0; i < cloud_.size(); ++i) {
      each_cell_in_reach(i, [&](std::size_t n, Vec2 field) {
        range[n] += field;
        ++starts_[n];
        entries.push_back({static_cast<std::uint32_t>(n), i});
      });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    parts_.resize(entries.size());
    for (const auto& [n, i] : entries) parts_[--starts_[n]] = i;
    crossed_.resize(cells);
    each_node(Node{0}, grid_.count - 2, [&](const Node& cell) {
      const std::size_t n = grid_.index(cell);
      crossed_[n] = may_be_zero(range[n]) ? 1 : 0;
      if (range[n].y < 0) return;
      cover_.push_back({grid_.position(cell) + grid_.spacing / 2, 0.87 * grid_.spacing});
    });
  }

  /// Balls that hold all of the body between them.
  const std::vector<Ball>& cover() const { return cover_; }

  /// The first place ahead at which the ray enters the body or leaves it.
  std::optional<Hit> first_hit(const Ray& ray, const Finish& finish = {}) const {
    if (!is_finite(ray.origin) || !is_finite(ray.direction)) return std::nullopt;
    Hit enter{0, Vec3{0}, finish}, leave{1e9, Vec3{0}, finish};
    for (int a = 0; a < 3; ++a) {
      const double sign = std::copysign(1.0, ray.direction[a]), pace = 1 / ray.direction[a];
      const double near = ((sign > 0 ? box_.low : box_.high)[a] - ray.origin[a]) * pace;
      const double far = ((sign > 0 ? box_.high : box_.low)[a] - ray.origin[a]) * pace;
      if (near > enter.distance) enter = {near, -sign * Mat3{1}[a], finish};
      if (far < leave.distance) leave = {far, sign * Mat3{1}[a], finish};
    }
    if (enter.distance >= leave.distance || leave.distance == 1e9) return std::nullopt;
    if (enter.distance > 0 && holds(ray.at(enter.distance))) return tinted(enter, ray);
    const Ray within{ray.at(enter.distance), ray.direction};
    if (const std::optional<double> t = walk(within, leave.distance - enter.distance)) {
      const Vec3 x = within.at(*t);
      Vec3 gradient{0};
      for (const std::uint32_t i : parts_at(x)) gradient += cloud_.gradient(i, x);
      return tinted(
          {enter.distance + *t, finite_answer(outward_normal(gradient), "Stage 12.2"), finish},
          ray);
    }
    if (holds(ray.at(leave.distance))) return tinted(leave, ray);
    return std::nullopt;
  }

  /// G, whatever the walls.
  double field_at(Vec3 x) const {
    double g = -cloud_.threshold;
    for (const std::uint32_t i : parts_at(x)) g += cloud_.field(i, x);
    return g;
  }

  /// The mean of the parts' colours, weighted by their fields. White if they have none.
  Vec3 color_at(Vec3 x) const {
    if (cloud_.colors.empty()) return Vec3{1};
    glm::dvec4 sum{1e-12};
    for (const std::uint32_t i : parts_at(x)) {
      sum += cloud_.field(i, x) * glm::dvec4{cloud_.colors[i], 1};
    }
    return Vec3{sum} / sum.w;
  }

 private:
  /// What a ray keeps from cell to cell, so that it works out each pulse only once.
  struct Trail {
    std::uint64_t ray = 0;           ///< Counts the rays of one thread.
    std::vector<std::uint64_t> met;  ///< The last ray that met each part.
    std::vector<Pulse> ahead, here;
  };

  /// The cell that is nearest to a point.
  Node cell_of(Vec3 x) const {
    return Node{glm::clamp((x - grid_.origin) / grid_.spacing, Vec3{0}, Vec3{grid_.count - 2})};
  }

  static bool may_be_zero(Vec2 range) { return range.x <= 1e-6 && range.y >= -1e-6; }

  /// Gives `visit` each cell's index, and bounds from below and above on the part's field in it.
  template <class Visit>
  void each_cell_in_reach(std::size_t i, const Visit& visit) const {
    // In the space where the part is a unit ball, a cell is a slanted box round q.
    const Oval oval = cloud_.as_oval(i);
    const Blob ball{Vec3{0}, 1, oval.weight};
    const Mat3 edges = oval.to_ball * (grid_.spacing / 2);
    double corner = 0;
    for (const Vec3& signs : {Vec3{1}, Vec3{-1, 1, 1}, Vec3{1, -1, 1}, Vec3{1, 1, -1}}) {
      corner = std::max(corner, glm::length(edges * signs));
    }
    const Bounds box = cloud_.reach(i);
    each_node(cell_of(box.low), cell_of(box.high), [&](const Node& cell) {
      const Vec3 q = oval.to_ball * (grid_.position(cell) + grid_.spacing / 2 - oval.centre);
      const double q2 = glm::dot(q, q), spread = glm::dot(glm::abs(q * edges), Vec3{1});
      const double nearest = q2 > spread ? (q2 - spread) / std::sqrt(q2) : 0;
      if (nearest >= 1) return;
      const double furthest2 = q2 + 2 * spread + corner * corner;
      const double least = furthest2 < 1 ? blob_field(ball, {std::sqrt(furthest2), 0, 0}) : 0;
      visit(grid_.index(cell), {least, blob_field(ball, {nearest, 0, 0})});
    });
  }

  std::span<const std::uint32_t> parts_in(std::size_t cell) const {
    return std::span{parts_}.subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
  }
  std::span<const std::uint32_t> parts_at(Vec3 x) const {
    return parts_in(grid_.index(cell_of(x)));
  }

  bool holds(Vec3 x) const { return field_at(x) > 0; }

  Hit tinted(Hit hit, const Ray& ray) const {
    hit.finish.color *= color_at(ray.at(hit.distance));
    return hit;
  }

  /// The first zero along a ray that starts in the grid, up to t = `end`.
  std::optional<double> walk(const Ray& ray, double end) const {
    thread_local Trail kept;
    Trail& trail = kept;
    ++trail.ray;
    trail.met.resize(std::max(trail.met.size(), cloud_.size()));
    trail.ahead.clear();
    Node cell = cell_of(ray.origin), stride;
    Vec3 next, gap;  // The t of the next wall across each axis, and from one to another.
    for (int a = 0; a < 3; ++a) {
      const double d = ray.direction[a];
      stride[a] = d > 0 ? 1 : -1;
      gap[a] = grid_.spacing / std::abs(d);
      const double wall = grid_.position(cell)[a] + (d > 0 ? grid_.spacing : 0);
      next[a] = d == 0 ? INFINITY : (wall - ray.origin[a]) / d;
    }
    for (double t = 0;;) {
      const int a = next.x < std::min(next.y, next.z) ? 0 : next.y < next.z ? 1 : 2;
      const double stop = std::min(next[a], end);
      if (const std::size_t n = grid_.index(cell); crossed_[n] != 0 && stop > t) {
        if (const auto zero = zero_in(n, ray, t, stop, trail)) return zero;
      }
      effort += 2;
      t = stop;
      cell[a] += stride[a];
      next[a] += gap[a];
      if (t >= end || cell[a] < 0 || cell[a] > grid_.count[a] - 2) return std::nullopt;
    }
  }

  /// The first zero in one cell, which the ray is in from t = `from` to `to`.
  std::optional<double> zero_in(std::size_t cell, const Ray& ray, double from, double to,
                                Trail& trail) const {
    for (const std::uint32_t i : parts_in(cell)) {
      if (std::exchange(trail.met[i], trail.ray) == trail.ray) continue;
      if (const std::optional<Pulse> pulse = cloud_.pulse(i, ray)) trail.ahead.push_back(*pulse);
    }
    std::erase_if(trail.ahead, [&](const Pulse& p) { return p.middle + p.half <= from; });
    // A pulse falls away from its middle, which bounds it more tightly than the cell could.
    Vec2 range{-cloud_.threshold};
    for (const Pulse& p : trail.ahead) {
      const double off = std::abs(p.middle - (from + to) / 2), half = (to - from) / 2;
      const Vec2 u = glm::clamp(Vec2{off + half, off - half} * (1 / p.half), 0.0, 1.0),
                 k = 1.0 - u * u;
      range += p.height * k * k * k;
    }
    effort += 2 * parts_in(cell).size() + trail.ahead.size();
    if (!may_be_zero(range)) return std::nullopt;
    trail.here.clear();
    for (const Pulse& p : trail.ahead) {
      if (p.middle - p.half < to) trail.here.push_back(p);
    }
    effort += 8 * trail.here.size();  // About as many readings as a search takes.
    return checked_zero(trail.here, cloud_.threshold, from, to);
  }

  Cloud cloud_;
  Bounds box_;
  Lattice grid_;  // Cell n has node n as its lowest corner.
  std::vector<std::uint32_t> starts_, parts_;
  std::vector<std::uint8_t> crossed_;
  std::vector<Ball> cover_;
};

}  // namespace plab::implicit_surfaces
