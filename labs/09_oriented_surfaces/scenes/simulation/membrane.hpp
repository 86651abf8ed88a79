// A membrane in a round frame, which can be cut, welded (stage 8) and stretched (stage 7). It
// stands in the x-y plane.
#pragma once

#include <numeric>

#include "shapes.hpp"
#include "step.hpp"

namespace plab::oriented_surfaces {

class Membrane {
 public:
  static constexpr double radius = 10.6;      // m
  static constexpr double torch_reach = 2.8;  // m
  static constexpr std::size_t most_surfels = 1200;

  explicit Membrane(Setup& setup) : system{setup, 2.5, 2} {
    system.drag = 0.8;
    system.random = Random{setup.seed()};
    refill();
  }

  void refill() {
    system.remove([](std::size_t) { return true; });
    dragged_group_.clear();
    for (const Vec2& point : round_lattice(radius, 1)) {
      // A little noise, so that no four are on one circle.
      system.add({Vec3{point, 0} + 0.01 * in_unit_ball(system.random)},
                 glm::length(point) > radius - 1);
      system.tags.back().age = 100;
    }
  }

  /// Takes out what a blade along z meets on its way. The rim stays.
  void cut(Vec2 from, Vec2 to, double width) {
    const Vec2 offset = to - from;
    system.remove([&](std::size_t i) {
      const Vec2 d = Vec2{system.surfels[i].position} - from;
      const double along =
          glm::clamp(glm::dot(d, offset) / (glm::dot(offset, offset) + 1e-12), 0.0, 1.0);
      return !system.tags[i].pinned && glm::distance(d, along * offset) < width / 2;
    });
  }

  /// Lets the edges near a torch along z grow.
  void weld(Vec2 at) {
    if (!system.written.growth) return;
    std::vector<Surfel> candidates = system.new_buds(1);
    std::erase_if(candidates, [&](const Surfel& bud) {
      return glm::distance(Vec2{bud.position}, at) > torch_reach || !is_inside(bud);
    });
    system.admit(candidates, 0.75, most_surfels);
  }

  /// Draws a surfel towards a place for one frame. Its neighbours move too, because one alone would
  /// tear out.
  void pull(std::uint32_t id, Vec3 place) {
    const std::size_t dragged = system.index_of(id);
    if (dragged == system.surfels.size() || is_rim(dragged)) return;
    const Vec3 dragged_position = system.surfels[dragged].position;
    for (std::size_t i = 0; i < system.surfels.size() && dragged_ != id; ++i) {
      if (system.tags[i].pinned ||
          glm::distance(system.surfels[i].position, dragged_position) > 3.1)
        continue;
      dragged_group_.push_back(system.tags[i].id);
      system.tags[i].pinned = true;
    }
    dragged_ = id;
    // No faster than new surfels can fill in behind, and not once there can be no more.
    constexpr double speed = 0.035;  // m in a frame
    const double step = system.surfels.size() < most_surfels ? speed : 0;
    const Vec3 offset = place - dragged_position;
    for (const std::uint32_t each : dragged_group_) {
      system.surfels[system.index_of(each)].position +=
          offset * (step / std::max(glm::length(offset), speed));
    }
    if (splitting_frames_ < 60 && glm::length(offset) > 0.01)
      splitting_frames_ += 60;  // Keeps the phase of the splits.
  }

  void release() {
    for (const std::uint32_t each : dragged_group_)
      system.tags[system.index_of(each)].pinned = false;
    dragged_group_.clear();
    dragged_.reset();
  }

  bool is_rim(std::size_t i) const {
    return system.tags[i].pinned && std::find(dragged_group_.begin(), dragged_group_.end(),
                                              system.tags[i].id) == dragged_group_.end();
  }

  std::optional<std::uint32_t> dragged() const { return dragged_; }

  /// One frame. The membrane splits where it is thin, during a pull and for a second after.
  void advance() {
    if (splitting_frames_ > 0 && --splitting_frames_ % 3 == 0 && system.written.splitting) {
      std::vector<Surfel> candidates = system.new_splits(1.4, 2.5);
      std::erase_if(candidates, [&](const Surfel& surfel) { return !is_inside(surfel); });
      // A few at a time, where there is most room. Too many would buckle it, and split again.
      const std::size_t most = std::min(system.surfels.size() + 5, most_surfels);
      for (const double clearance : {0.9, 0.8, 0.73}) system.admit(candidates, clearance, most);
    }
    step_surfels(system, 8);
    system.update_faces();
  }

  /// How many parts the faces fall into.
  int pieces() const {
    std::vector<std::size_t> parent(system.surfels.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t i) {
      while (parent[i] != i) i = parent[i] = parent[parent[i]];
      return i;
    };
    for (const auto& [a, b, c] : system.faces) {
      for (const std::size_t other : {b, c}) parent[root(other)] = root(a);
    }
    std::set<std::size_t> roots;
    for (const Face& face : system.faces) roots.insert(root(face[0]));
    return static_cast<int>(roots.size());
  }

  double area() const {
    double sum = 0;
    for (const auto& [a, b, c] : system.faces) {
      const Vec3 x = system.surfels[a].position;
      sum +=
          glm::length(glm::cross(system.surfels[b].position - x, system.surfels[c].position - x));
    }
    return sum / 2;
  }

  SurfelSystem system;

 private:
  /// Nothing grows outwards from the rim.
  static bool is_inside(const Surfel& surfel) {
    const double out = glm::length(Vec2{surfel.position}) - radius;
    return out < -1 || std::abs(surfel.position.z) > 1;
  }

  std::optional<std::uint32_t> dragged_;
  std::vector<std::uint32_t> dragged_group_;
  int splitting_frames_ = 0;  ///< Frames
};

}  // namespace plab::oriented_surfaces
