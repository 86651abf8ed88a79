// A wooden frame, from which weights hang on springs.
#pragma once

#include <memory>

#include "../simulation/weight.hpp"
#include "geometry/models.hpp"
#include "scene/scene.hpp"

namespace plab::integration {

/// A coil spring between two points.
inline void draw_coil(DrawList& list, Vec3 from, Vec3 to, double radius, Color color) {
  constexpr int turns = 11;
  constexpr int points = 14 * turns;
  const Vec3 along = to - from;
  const Vec3 side = glm::normalize(glm::cross(along, Vec3{0.01, 0, 1}));
  const Vec3 front = glm::normalize(glm::cross(along, side));
  std::vector<Vec3> path{from};
  for (int i = 0; i <= points; ++i) {
    const double share = static_cast<double>(i) / points;
    const double angle = 2 * pi * turns * share;
    path.push_back(from + (0.05 + 0.85 * share) * along +
                   radius * (std::cos(angle) * side + std::sin(angle) * front));
  }
  path.push_back(to);
  list.path(path, color, 2.5);
}

/// The beam, with a hook for each weight.
class SpringStand {
 public:
  /// A position of 1 is drawn `amplitude` metres above the point of rest.
  SpringStand(std::size_t hooks, double amplitude) : hooks_{hooks}, amplitude_{amplitude} {
    const double end = width / 2 + 0.1;
    for (const Bounds& box : {Bounds{{-end - 0.2, top, -0.1}, {end + 0.2, top + 0.14, 0.1}},
                              Bounds{{-end - 0.1, 0, -0.07}, {-end, top, 0.07}},
                              Bounds{{end, 0, -0.07}, {end + 0.1, top, 0.07}}}) {
      timbers_.push_back(std::make_shared<Mesh>(box_mesh(box)));
    }
  }

  Vec3 place(std::size_t hook, double position) const {
    return {width * ((hook + 0.5) / hooks_ - 0.5), rest + amplitude_ * position, 0};
  }
  /// Whether a weight has swung so far that it would have hit the beam.
  bool has_snapped(const Weight& weight) const { return amplitude_ * weight.widest() > reach; }

  /// One that has snapped lies on the floor.
  Tracked track(std::size_t hook, const Weight& weight, Color color) const {
    const auto id = static_cast<std::uint32_t>(hook);
    if (has_snapped(weight)) return {id, {place(hook, 0).x, radius, 0.3}, radius, color};
    return {id, place(hook, weight.shown()), radius, color, {0, amplitude_ * weight.velocity(), 0}};
  }

  /// Positions count from the point of rest, so the spring's force is what gravity leaves of it.
  Inspection inspect(const Weight& weight) const {
    Inspection inspection{{{"mass", 1, "kg"}, {"E / E₀", weight.energy()}}, {}, true};
    if (has_snapped(weight)) return inspection;
    inspection.forces.push_back({"spring", {0, amplitude_ * weight.spring_force(), 0}});
    if (weight.damping_force() != 0) {
      inspection.forces.push_back({"damper", {0, amplitude_ * weight.damping_force(), 0}});
    }
    return inspection;
  }

  /// The position that is nearest to a place, short of where a spring would snap.
  double position_near(Vec3 point) const {
    return std::clamp(point.y - rest, -0.8 * reach, 0.8 * reach) / amplitude_;
  }

  void draw(DrawList& list) const {
    for (const auto& timber : timbers_) list.models.push_back({timber, rgb(0xe8d9b8)});
  }

  void draw_weight(DrawList& list, std::size_t hook, const Weight& weight, Color color,
                   const std::string& label) const {
    const double x = place(hook, 0).x;
    const bool snapped = has_snapped(weight);
    const Vec3 centre = track(hook, weight, color).position;
    draw_coil(list, {x, top, 0}, snapped ? Vec3{x, top - 0.7, 0} : centre + Vec3{0, radius, 0},
              0.12, blend(color, palette(5), 0.5));
    list.sphere(centre, radius, color, 0.15);
    list.labels.push_back({{x, top + 0.18, 0}, label, color});
    if (snapped) list.labels.push_back({centre + Vec3{0, radius + 0.05, 0}, "blew up", palette(5)});
  }

  static constexpr double radius = 0.2;  // m, of a weight

 private:
  static constexpr double width = 5, top = 4.2, rest = 2, reach = 1.7;  // m

  std::size_t hooks_;
  double amplitude_;
  std::vector<std::shared_ptr<const Mesh>> timbers_;
};

}  // namespace plab::integration
