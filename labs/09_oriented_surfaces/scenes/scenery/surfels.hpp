// How surfels are shown: as discs, as triangles, or partly as each.
#pragma once

#include "../simulation/surfel_system.hpp"

namespace plab::oriented_surfaces {

inline const Color front_color = rgb(0xffa21f);
inline const Color back_color = rgb(0x3d8bff);

inline void set_lighting(DrawList& list) {
  list.backdrop = Backdrop::ground;
  list.sun = glm::normalize(glm::vec3{-0.35, 0.75, 0.6});
}

/// Two flat ellipsoids, so that the front and the back differ.
inline void draw_disc(DrawList& list, Vec3 centre, Quat orientation, double radius, Color front) {
  const Vec3 lift = 0.06 * radius * (orientation * Vec3{0, 0, 1});
  const glm::vec3 radii{radius, radius, 0.24 * radius};
  list.ellipsoids.push_back({centre + lift, radii, Turn{orientation}, front});
  list.ellipsoids.push_back({centre - lift, radii, Turn{orientation}, back_color});
}

/// Where a system is drawn, and how large.
struct SurfelView {
  Vec3 to_world(Vec3 point) const { return origin + scale * point; }
  Vec3 from_world(Vec3 point) const { return (point - origin) / scale; }

  Vec3 origin{0};
  double scale = 1;
};

struct SurfelStyle {
  double skin = 0;  ///< The share of the surface's width, from the right, that shows its faces.
  std::function<Color(std::size_t)> color = [](std::size_t) { return front_color; };
  double disc_radius = 0.46;
};

inline void draw_surfels(DrawList& list, const SurfelSystem& system, const SurfelView& view,
                         const SurfelStyle& style) {
  auto mesh = std::make_shared<Mesh>();
  Surface skin{mesh, {.gloss = 0.5F}};
  double left = INFINITY, right = -INFINITY;
  for (std::size_t i = 0; i < system.surfels.size(); ++i) {
    mesh->positions.push_back(view.to_world(system.surfels[i].position));
    skin.colors.push_back(style.color(i));
    left = std::min(left, mesh->positions[i].x);
    right = std::max(right, mesh->positions[i].x);
  }
  const double border = glm::mix(right + 1e-6, left - 1e-6, style.skin);

  std::vector<bool> covered(system.surfels.size());
  const auto lifted = [&](std::size_t i) {
    return mesh->positions[i] + 0.04 * view.scale * normal_of(system.surfels[i]);
  };
  for (const Face& face : system.faces) {
    const auto is_left = [&](std::size_t i) { return mesh->positions[i].x < border; };
    if (std::all_of(face.begin(), face.end(), is_left)) continue;
    auto& corners = mesh->faces.emplace_back();
    for (int k = 0; k < 3; ++k) {
      const std::size_t a = corners[k] = face[k];
      const std::size_t b = face[(k + 1) % 3];
      covered[a] = !is_left(a);
      if (a < b) list.line(lifted(a), lifted(b), blend(skin.colors[a], rgb(0x101018), 0.65), 1.1);
    }
  }
  for (std::size_t i = 0; i < system.surfels.size(); ++i) {
    if (covered[i]) continue;
    draw_disc(list, mesh->positions[i], system.surfels[i].orientation,
              style.disc_radius * view.scale, skin.colors[i]);
  }
  if (!mesh->faces.empty()) list.surfaces.push_back(std::move(skin));
}

/// A new surfel is white, and takes its colour within a second.
inline Color aged(Color color, const SurfelSystem::Tag& tag) {
  return blend(rgb(0xffffff), color, tag.age / 50.0);
}

}  // namespace plab::oriented_surfaces
