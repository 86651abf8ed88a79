/// \file
/// A model made ready for γ-tons: its world, its surfels, and what the student has written so far.
#pragma once

#include <utility>

#include "core/parallel.hpp"
#include "geometry/mesh_index.hpp"
#include "monument.hpp"
#include "noise.hpp"
#include "scene/answers.hpp"
#include "weathering.hpp"

namespace plab::weathering {

/// Calls `work(i)` for each i below `count`, on all threads.
template <class Work>
void for_all(std::size_t count, std::size_t block, const Work& work) {
  parallel_for((count + block - 1) / block, [&](std::size_t b) {
    for (std::size_t i = b * block; i < std::min(count, (b + 1) * block); ++i) work(i);
  });
}

/// Grooves run downhill, so they pull along the level line.
inline Vec3 groove_lean(const Hit& hit, double grooves) {
  return grooves * noise(hit.position * Vec3{27, 2.5, 27}) * Vec3{hit.normal.z, 0, -hit.normal.x};
}

/// Casts at a mesh through Embree. `grooves` is how hard its unseen relief steers water.
inline auto caster(const Mesh& original, double grooves) {
  const auto mesh = std::make_shared<const Mesh>(original);
  const auto index = std::make_shared<const MeshIndex>(mesh);
  return [=](Vec3 from, Vec3 to) -> std::optional<Hit> {
    const std::optional<Crossing> crossing = index->first_crossing(from, to);
    if (!crossing) return std::nullopt;
    const Vec3 across = face_vector(*mesh, crossing->face);
    if (!(glm::length(across) > 0)) return std::nullopt;
    Hit hit{glm::mix(from, to, crossing->share),
            glm::normalize(glm::dot(across, to - from) < 0 ? across : -across)};
    if (grooves > 0) hit.lean = groove_lean(hit, grooves);
    return hit;
  };
}

inline void index_skin(Skin& skin) {
  std::vector<Vec3> positions;
  positions.reserve(skin.surfels.size());
  for (const Surfel& surfel : skin.surfels) positions.push_back(surfel.point.position);
  skin.grid = boids::build_grid(positions, 1.5 * skin.reach);
}

/// The spacing at which scatter() gives about so many surfels.
inline double spacing_for(const Mesh& mesh, int count) {
  return std::sqrt(0.55 * total_area(mesh) / count);
}

inline Skin skin_of(const Mesh& mesh, int count, Random random) {
  const double spacing = spacing_for(mesh, count);
  Skin skin{scatter(mesh, spacing, random), {}, 2 * spacing};
  if (skin.surfels.empty()) throw SimulationError{"Stage 13.1: scatter gave no surfels."};
  for (const Surfel& surfel : skin.surfels) {
    check_index(surfel.point.face, mesh.faces.size(), "Stage 13.1: scatter");
  }
  // Neighbours in space are then mostly neighbours in memory.
  std::stable_sort(skin.surfels.begin(), skin.surfels.end(),
                   [](const Surfel& a, const Surfel& b) { return a.point.face < b.point.face; });
  index_skin(skin);
  return skin;
}

inline std::optional<std::size_t> surfel_under(const Skin& skin, Vec3 position, Vec3 normal) {
  const std::optional<std::size_t> found = nearest_surfel(skin, position, normal);
  if (found) check_index(*found, skin.surfels.size(), "Stage 13.1: nearest_surfel");
  return found;
}

inline std::vector<Stop> checked_trace(const World& world, const Skin& skin, const Ray& ray,
                                       const Chances& chances, Random& random) {
  std::vector<Stop> path = trace(world, skin, ray, chances, random);
  for (const Stop& stop : path) {
    if (stop.surfel) check_index(*stop.surfel, skin.surfels.size(), "Stage 13.6: trace");
    check_index(static_cast<std::size_t>(stop.motion), 4, "Stage 13.3: draw_motion");
  }
  return path;
}

/// Which parts are written. Each scene asks about those that it uses.
class Trials {
 public:
  explicit Trials(Setup& setup) : setup_{setup} {
    world_.cast = [](Vec3, Vec3) { return std::optional<Hit>{}; };
  }

  bool surfels() {
    return setup_.written([&] {
      thinned({}, 1);
      nearest_surfel(skin_of(triangle_, 20, random_), hit_.position, hit_.normal);
    });
  }
  bool sources() {
    return setup_.written([&] {
      from_point(Vec3{0}, {}, random_);
      from_area(Vec3{0}, {1, 0, 0}, {0, 0, 1}, random_);
      from_sky(Vec3{0}, 1, {}, random_);
    });
  }
  bool chances() {
    return setup_.written([&] { draw_motion(after_hit({}, {}), random_); });
  }
  bool flight() {
    return setup_.written([&] {
      fly_straight(world_, {Vec3{0}, hit_.normal});
      fly_parabola(world_, rebound(world_, hit_, random_));
    });
  }
  bool flows() {
    return setup_.written([&] {
      creep(world_, hit_, flow_heading(world_, hit_, random_).value_or(Vec3{0, -1, 0}));
      flow(world_, hit_, random_);
    });
  }
  /// Stages 1 to 6.
  bool tracing() {
    const std::array earlier{surfels(), sources(), chances(), flight(), flows()};
    return setup_.written([&] {
      next_hit(world_, stop_at(world_, {}, hit_, {}, random_), random_);
      trace(world_, {}, {Vec3{0}, hit_.normal}, {}, random_);
    }) && std::count(earlier.begin(), earlier.end(), false) == 0;
  }
  bool transport() {
    return setup_.written([&] {
      pace({}, {});
      deliver(transported({}, {}, 1).ton, {}, {}, {});
    });
  }
  bool ageing() {
    return setup_.written([&] { coated(aged({}, {}, {}, 1), {}); });
  }
  bool shares() {
    return setup_.written([&] { shares_at({}, hit_.position, hit_.normal); });
  }
  bool erosion() {
    const std::vector<double> none(3);
    return setup_.written([&] { reseated({}, relaxed(worn(triangle_, none), none)); });
  }

 private:
  Setup& setup_;
  Random random_{1};
  World world_;
  Hit hit_{{0.2, 0.2, 0}, {0, 0, 1}};
  Mesh triangle_{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
};

inline Color motion_color(Motion motion) {
  return palette(std::array{2, 4, 1, 0}.at(static_cast<std::size_t>(motion)));
}

inline const char* motion_name(Motion motion) {
  return std::array{"straight", "parabolic", "flow", "settled"}.at(
      static_cast<std::size_t>(motion));
}

/// The points of a free fall, up to the one that is nearest to `end`, or for a while if it has
/// none.
inline std::vector<Vec3> arc_of(const State& start, Vec3 gravity, const Vec3* end) {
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

/// A γ-ton's first `stops` stops, coloured by its state. Each state is named where it first comes.
inline void draw_path(DrawList& list, const World& world, const Ray& ray,
                      const std::vector<Stop>& path, std::size_t stops) {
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
      leg(stop.motion, arc_of({place(i), stop.velocity}, world.gravity, lost ? nullptr : &end));
    } else {
      leg(stop.motion, {place(i), end});
    }
  }
}

}  // namespace plab::weathering
