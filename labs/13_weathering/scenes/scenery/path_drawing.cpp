#include "path_drawing.hpp"

#include <utility>

namespace plab::weathering {

Color motion_color(Motion motion) {
  return palette(std::array{2, 4, 1, 0}.at(static_cast<std::size_t>(motion)));
}

const char* motion_name(Motion motion) {
  return std::array{"straight", "parabolic", "flow", "settled"}.at(
      static_cast<std::size_t>(motion));
}

std::vector<Vec3> free_fall_arc(const State& start, Vec3 gravity, const Vec3* end) {
  std::vector<Vec3> points;
  for (int n = 0; n <= (end ? 100 : 35); ++n)
    points.push_back(bouncing::free_fall_position(start, gravity, 0.01 * n));
  if (!end) return points;
  const auto nearest = std::min_element(points.begin() + 1, points.end(), [&](Vec3 a, Vec3 b) {
    return glm::distance(a, *end) < glm::distance(b, *end);
  });
  *nearest = *end;
  points.erase(nearest + 1, points.end());
  return points;
}

void draw_path(DrawList& list, const World& world, const Ray& ray, const std::vector<Stop>& path,
               std::size_t stops) {
  const auto place = [&](std::size_t i) {
    return path[i].hit.position + 0.012 * path[i].hit.normal;
  };
  if (path.empty()) return;
  std::array<bool, 4> named{};
  const auto leg = [&](Motion motion, const std::vector<Vec3>& points) {
    list.path(points, motion_color(motion), 5);
    if (std::exchange(named.at(static_cast<std::size_t>(motion)), true)) return;
    list.labels.push_back({(points[points.size() / 2] + points[(points.size() - 1) / 2]) / 2.0,
                           motion_name(motion), motion_color(motion)});
  };
  leg(Motion::straight,
      {place(0) - std::min(0.6, glm::distance(ray.origin, place(0))) * ray.direction, place(0)});
  for (std::size_t i = 0; i < std::min(stops, path.size()); ++i) {
    const Stop& stop = path[i];
    const bool lost = i + 1 == path.size();
    const Vec3 away = stop.motion == Motion::flow ? Vec3{0, -0.3, 0} : 0.5 * stop.velocity;
    const Vec3 end = lost ? place(i) + away : place(i + 1);
    list.sphere(place(i),
                stop.motion == Motion::settled ? 0.022
                : stop.motion == Motion::flow  ? 0.007
                                               : 0.013,
                motion_color(stop.motion), 0.4);
    if (stop.motion == Motion::parabolic) {
      leg(stop.motion,
          free_fall_arc({place(i), stop.velocity}, world.gravity, lost ? nullptr : &end));
    } else {
      leg(stop.motion, {place(i), end});
    }
  }
}

}  // namespace plab::weathering
