// A cloud in the studio: ray traced, as triangles, or as bare particles.
#pragma once

#include "cloud_mesh.hpp"
#include "studio.hpp"

namespace plab::implicit_surfaces {

enum class Method : int { rays, triangles, particles };

/// What OpenGL can make of a finish. It has no refraction.
inline Material material_of(const Finish& finish) {
  const Vec3 color = finish.clear ? 0.8 * glm::exp(-finish.absorption) : finish.color;
  return {.color = color_of_light({color, 1}),
          .gloss = 1,
          .metal = static_cast<float>(finish.clear ? 0.3 : finish.mirror)};
}

/// The mesh, with the cloud's colours.
inline Surface surface_of(const std::shared_ptr<const Mesh>& mesh, const CloudIndex& index,
                          const Finish& finish) {
  Surface surface{mesh, material_of(finish)};
  surface.colors.reserve(mesh->positions.size());
  for (const Vec3& x : mesh->positions)
    surface.colors.push_back(color_of_light({index.color_at(x), 1}));
  return surface;
}

inline void draw_bare(DrawList& list, const Cloud& cloud, const Finish& finish, double radius) {
  for (std::size_t i = 0; i < cloud.size(); ++i) {
    const Color own = cloud.colors.empty() ? Color{1} : color_of_light({cloud.colors[i], 1});
    list.sphere(cloud.as_oval(i).centre, radius, own * material_of(finish).color, 0.15);
  }
}

/// The parameters by which a user chooses how a skin is drawn.
class SkinControls {
 public:
  SkinControls(Setup& setup, double rows)
      : method_{setup.live_choice("method", {"rays", "triangles", "particles"}, "What is drawn")},
        detail_{
            setup.live_number({"detail", 3, 1, 8, "", "Lattice cells in a reach, for triangles"})},
        layer_{setup, rows} {}

  /// The chosen one, if its stages are written.
  Method method(const Skills& can) const {
    if (method_ == "rays" && can.zeros) return Method::rays;
    return method_ != "particles" && can.polygons ? Method::triangles : Method::particles;
  }
  double detail() const { return detail_; }
  const Layer& layer() const { return layer_; }

 private:
  const std::string& method_;
  const double& detail_;
  Layer layer_;
};

/// All that is needed to draw a cloud.
struct Exhibit {
  Cloud cloud;
  Finish finish;
  double reach = 1;  ///< Of a typical part, in m.
  std::vector<Ball> balls{};
  Bounds walls = above_ground;  ///< Rays see the body cut off flat at these.
};

/// The skin and the balls, as rays meet them.
inline Subject subject_of(const Exhibit& exhibit, std::shared_ptr<const CloudIndex> index,
                          const Skills& can, Vec3 to_sun) {
  return [index = std::move(index), finish = exhibit.finish, to_sun,
          balls = can.spheres ? exhibit.balls : std::vector<Ball>{}](const Ray& ray) {
    // A clear skin lets the sun by. Its shadow would otherwise be as dark as a stone's.
    const bool passes = finish.clear && ray.direction == to_sun;
    std::optional<Hit> skin = passes ? std::nullopt : index->first_hit(ray, finish);
    if (balls.empty()) return skin;
    const std::optional<Hit> ball = first_ball(balls, ray);
    return ball && (!skin || ball->distance < skin->distance) ? ball : skin;
  };
}

/// Gives what was ray traced, if anything was. OpenGL does not know the depth of that.
inline Subject draw_exhibit(DrawList& list, const Exhibit& exhibit, const Studio& studio,
                            const SkinControls& controls, const Skills& can) {
  const Method method = controls.method(can);
  list.sun = studio.to_sun;
  if (method != Method::rays || !can.spheres) {
    for (const Ball& ball : exhibit.balls)
      list.sphere(ball.centre, ball.radius, material_of(ball.finish).color);
  }
  if (method == Method::particles) {
    draw_bare(list, exhibit.cloud, exhibit.finish, 0.25 * exhibit.reach);
    return {};
  }
  const auto index =
      std::make_shared<const CloudIndex>(exhibit.cloud, 0.5 * exhibit.reach, exhibit.walls);
  if (method == Method::triangles) {
    const auto mesh = std::make_shared<const Mesh>(
        mesh_of(exhibit.cloud, exhibit.reach / controls.detail(), 6e5));
    if (!mesh->faces.empty()) list.surfaces.push_back(surface_of(mesh, *index, exhibit.finish));
    return {};
  }
  studio.draw(list);  // Only rays need tiles to bend and mirror, and an export is better without.
  std::vector<Ball> cover = index->cover();
  cover.insert(cover.end(), exhibit.balls.begin(), exhibit.balls.end());
  Subject subject = subject_of(exhibit, index, can, studio.to_sun);
  studio.trace(list, controls.layer(), can, subject, std::move(cover),
               exhibit.finish.clear ? 4 : 2);
  return subject;
}

/// How much shows of something at `x` that OpenGL blends over a `traced` subject, from 0 to 1.
inline double visibility(DrawList& list, const Subject& traced, Vec3 x) {
  if (!traced) return 1;
  const Vec3 way = glm::normalize(list.viewpoint().eye - x);
  double share = 1;
  for (int surfaces = 0; surfaces < 4; ++surfaces) {
    const std::optional<Hit> hit = traced({x + 1e-3 * way, way});
    if (!hit) return share;
    if (!hit->finish.clear) return 0;
    share *= 0.4;
    x += (1e-3 + hit->distance) * way;
  }
  return 0;
}

}  // namespace plab::implicit_surfaces
