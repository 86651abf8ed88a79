/// \file
/// What a scene shows in one frame. Plain data: it crosses from the scene's process to the viewer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "geometry/mesh.hpp"
#include "scene/color.hpp"
#include "scene/color_scale.hpp"
#include "scene/plot.hpp"
#include "scene/quads.hpp"
#include "scene/sprites.hpp"
#include "scene/surfaces.hpp"
#include "scene/viewpoint.hpp"

namespace plab {

/// Spheres whose colour has an alpha below 1 are drawn as glass, from far to near.
struct Sphere {
  Point centre;
  float radius = 0;  ///< m
  Color color;
  float glow = 0;  ///< From 0, lit by the sun, to 1, shining by itself.
};

/// Opaque, or glass, as a Sphere is.
struct Ellipsoid {
  Point centre;
  glm::vec3 radii{1};  ///< Along its own x, y and z, in m.
  Turn turn{1, 0, 0, 0};
  Color color{1};
  float glow = 0;
};

/// A solid arrow. One too short for its head is drawn smaller.
struct Arrow {
  Point from, to;
  Color color{1};
  float radius = 0.02F;  ///< Of the shaft, in m.
};

/// A level, unlit disc with a soft edge, blended over what is under it.
struct Disc {
  Point centre;
  float radius = 0;  ///< m
  Color color;
};

/// An unlit segment.
struct Line {
  Point from, to;
  Color color;
  float width = 2;  ///< In pixels of a picture 720 high.
};

/// A Surface of one plain colour. Keep the pointer from frame to frame and it is sent only once.
struct Model {
  std::shared_ptr<const Mesh> mesh;
  Color color;
  glm::mat4 transform{1};
};

/// Text centred just above a point of the scene.
struct Label {
  Point position;
  std::string text;
  Color color;
};

enum class Backdrop : int {
  ground,  ///< A sky, and a floor at y = 0 with a line every metre.
  space,   ///< A dark sky with stars, and no floor.
  // Skies with their own sunlight, and no floor: the scene brings its ground.
  day,
  dusk,
  night,
};

/// A point of light, such as a fire. It casts no shadows.
struct Lamp {
  Point position;
  Color color{1};
  float reach = 0;  ///< The distance at which it is about as bright as the sun, in m. 0 is off.
};

struct DrawList {
  Backdrop backdrop = Backdrop::ground;
  bool sphere_shadows = true;  ///< Whether spheres cast shadows. Models always do.
  std::vector<Sphere> spheres;
  std::vector<Disc> discs;
  std::vector<Line> lines;
  std::vector<Model> models;
  std::vector<Label> labels;
  std::vector<Plot> plots;  ///< Stacked at the right of the picture; three fit.
  std::vector<ColorScale> legends{};

  // Each of these lists, and each batch, takes one instanced draw call.
  std::vector<Ellipsoid> ellipsoids{};
  std::vector<Arrow> arrows{};
  std::vector<SpriteBatch> sprite_batches{};
  std::vector<StreakBatch> streak_batches{};
  std::vector<QuadBatch> quad_batches{};
  std::vector<MeshBatch> mesh_batches{};
  std::vector<Surface> surfaces{};

  std::optional<glm::vec3> sun{};  ///< The direction towards it, in place of the backdrop's.
  Lamp lamp{};
  float haze = 0;   ///< The distance at which things have half faded into the sky, in m. 0 is off.
  float bloom = 0;  ///< How much light above white spreads round it. Try 0.5.

  /// The camera that this list is drawn for. A scene that asks is drawn again when it moves.
  const Viewpoint& viewpoint() {
    depends_on_view = true;
    return given_viewpoint;
  }
  Viewpoint given_viewpoint = viewpoint_of({});  ///< Set by the framework.
  bool depends_on_view = false;

  void sphere(Vec3 centre, double radius, Color color, double glow = 0) {
    spheres.push_back({centre, static_cast<float>(radius), color, static_cast<float>(glow)});
  }
  void disc(Vec3 centre, double radius, Color color) {
    discs.push_back({centre, static_cast<float>(radius), color});
  }
  void line(Vec3 from, Vec3 to, Color color, double width = 2) {
    lines.push_back({from, to, color, static_cast<float>(width)});
  }
  void arrow(Vec3 from, Vec3 along, Color color, double radius = 0.02) {
    arrows.push_back({from, from + along, color, static_cast<float>(radius)});
  }
  /// Lines through these points in turn.
  void path(const std::vector<Vec3>& points, Color color, double width = 2) {
    for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, width);
  }
};

}  // namespace plab
