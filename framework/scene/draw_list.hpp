/// \file
/// What a scene shows in one frame. Plain data: it crosses from the scene's process to the viewer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "geometry/mesh.hpp"
#include "scene/color.hpp"
#include "scene/plot.hpp"

namespace plab {

/// A position as it is drawn. A Vec3 converts to it.
using Point = glm::vec3;

/// Spheres whose colour has an alpha below 1 are drawn as glass, from far to near.
struct Sphere {
  Point centre;
  float radius = 0;  ///< m
  Color color;
  float glow = 0;  ///< From 0, lit by the sun, to 1, shining by itself.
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

/// A smooth-shaded, two-sided mesh. Keep the pointer from frame to frame and it is sent only once.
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

  void sphere(Vec3 centre, double radius, Color color, double glow = 0) {
    spheres.push_back({centre, static_cast<float>(radius), color, static_cast<float>(glow)});
  }
  void disc(Vec3 centre, double radius, Color color) {
    discs.push_back({centre, static_cast<float>(radius), color});
  }
  void line(Vec3 from, Vec3 to, Color color, double width = 2) {
    lines.push_back({from, to, color, static_cast<float>(width)});
  }
  /// Lines through these points in turn.
  void path(const std::vector<Vec3>& points, Color color, double width = 2) {
    for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, width);
  }
};

}  // namespace plab
