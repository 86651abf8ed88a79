// A film in a hoop, and the three things that can be done to it. It stands in the x-y plane.
#pragma once

#include <numeric>

#include "film.hpp"
#include "shapes.hpp"

namespace plab::oriented_surfaces {

class Hoop {
 public:
  static constexpr double radius = 10.6;      // m
  static constexpr double torch_reach = 2.8;  // m
  static constexpr std::size_t most_surfels = 1200;

  Hoop(const Abilities& can, std::uint64_t seed) : film{can, 2.5, 2} {
    film.drag = 0.8;
    film.random = Random{seed};
    refill();
  }

  void refill() {
    film.remove([](std::size_t) { return true; });
    fist_.clear();
    for (const Vec2& point : round_lattice(radius, 1)) {
      // A little noise, so that no four are on one circle.
      film.add({Vec3{point, 0} + 0.01 * in_unit_ball(film.random)},
               glm::length(point) > radius - 1);
      film.tags.back().age = 100;
    }
  }

  /// Takes out what a blade along z meets on its way. The rim stays.
  void cut(Vec2 from, Vec2 to, double width) {
    const Vec2 way = to - from;
    film.remove([&](std::size_t i) {
      const Vec2 d = Vec2{film.surfels[i].position} - from;
      const double along = glm::clamp(glm::dot(d, way) / (glm::dot(way, way) + 1e-12), 0.0, 1.0);
      return !film.tags[i].pinned && glm::distance(d, along * way) < width / 2;
    });
  }

  /// Lets the edges near a torch along z grow.
  void weld(Vec2 at) {
    if (!film.can.grow) return;
    std::vector<Surfel> candidates = film.budding(1);
    std::erase_if(candidates, [&](const Surfel& bud) {
      return glm::distance(Vec2{bud.position}, at) > torch_reach || !is_inside(bud);
    });
    film.admit(candidates, 0.75, most_surfels);
  }

  /// Draws a surfel towards a place for one frame. It takes a fistful, since one would tear out.
  void pull(std::uint32_t id, Vec3 place) {
    const std::size_t held = film.index_of(id);
    if (held == film.surfels.size() || is_rim(held)) return;
    const Vec3 hand = film.surfels[held].position;
    for (std::size_t i = 0; i < film.surfels.size() && held_ != id; ++i) {
      if (film.tags[i].pinned || glm::distance(film.surfels[i].position, hand) > 3.1) continue;
      fist_.push_back(film.tags[i].id);
      film.tags[i].pinned = true;
    }
    held_ = id;
    // No faster than new surfels can fill in behind, and not once there can be no more.
    constexpr double speed = 0.035;  // m in a frame
    const double stride = film.surfels.size() < most_surfels ? speed : 0;
    const Vec3 way = place - hand;
    for (const std::uint32_t each : fist_) {
      film.surfels[film.index_of(each)].position +=
          way * (stride / std::max(glm::length(way), speed));
    }
    if (mending_ < 60 && glm::length(way) > 0.01) mending_ += 60;  // Keeps its beat.
  }

  void let_go() {
    for (const std::uint32_t each : fist_) film.tags[film.index_of(each)].pinned = false;
    fist_.clear();
    held_.reset();
  }

  bool is_rim(std::size_t i) const {
    return film.tags[i].pinned &&
           std::find(fist_.begin(), fist_.end(), film.tags[i].id) == fist_.end();
  }

  std::optional<std::uint32_t> held() const { return held_; }

  /// One frame. The film splits where it is thin, during a pull and for a second after.
  void advance() {
    if (mending_ > 0 && --mending_ % 3 == 0 && film.can.split) {
      std::vector<Surfel> candidates = film.splitting(1.4, 2.5);
      std::erase_if(candidates, [&](const Surfel& surfel) { return !is_inside(surfel); });
      // A few at a time, where there is most room. Too many would buckle the film, and split again.
      const std::size_t most = std::min(film.surfels.size() + 5, most_surfels);
      for (const double clearance : {0.9, 0.8, 0.73}) film.admit(candidates, clearance, most);
    }
    film.advance(8);
    film.survey();
  }

  /// How many parts the faces fall into.
  int pieces() const {
    std::vector<std::size_t> parent(film.surfels.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t i) {
      while (parent[i] != i) i = parent[i] = parent[parent[i]];
      return i;
    };
    for (const auto& [a, b, c] : film.faces) {
      for (const std::size_t other : {b, c}) parent[root(other)] = root(a);
    }
    std::set<std::size_t> roots;
    for (const Face& face : film.faces) roots.insert(root(face[0]));
    return static_cast<int>(roots.size());
  }

  double area() const {
    double sum = 0;
    for (const auto& [a, b, c] : film.faces) {
      const Vec3 x = film.surfels[a].position;
      sum += glm::length(glm::cross(film.surfels[b].position - x, film.surfels[c].position - x));
    }
    return sum / 2;
  }

  Film film;

 private:
  /// Nothing grows outwards from the rim.
  static bool is_inside(const Surfel& surfel) {
    const double out = glm::length(Vec2{surfel.position}) - radius;
    return out < -1 || std::abs(surfel.position.z) > 1;
  }

  std::optional<std::uint32_t> held_;
  std::vector<std::uint32_t> fist_;
  int mending_ = 0;  ///< Frames
};

}  // namespace plab::oriented_surfaces
