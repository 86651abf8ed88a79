// What the lab's scenes stand on, and how they place a mesh.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "bodies.hpp"
#include "scene/props.hpp"

namespace plab::bodies {

inline glm::mat4 pose(Vec3 position, Quat orientation = {1, 0, 0, 0}) {
  return glm::translate(glm::dmat4{1}, position) * glm::mat4_cast(orientation);
}

inline Vec3 at_most(double length, Vec3 v) {
  return v * (length / std::max(glm::length(v), length));
}

/// A checked cloth at y = 0, under a day sky.
class Tablecloth {
 public:
  Tablecloth(Color ground, Color stripe) {
    constexpr double half = 150;  // m
    Mesh mesh{{{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}},
              {{0, 1, 2}, {0, 2, 3}}};
    for (const Vec3& p : mesh.positions) cloth_.uvs.emplace_back(p.x + p.z, p.x - p.z);
    for (glm::vec2& uv : cloth_.uvs) uv *= 0.7F;
    cloth_.mesh = std::make_shared<Mesh>(std::move(mesh));
    cloth_.material.gloss = 0;
    cloth_.material.texture = paint_texture(256, 256, [=](Vec2 uv) {
      return blend(ground, stripe, (uv.x < 0.5 ? 0.5 : 0) + (uv.y < 0.5 ? 0.5 : 0));
    });
  }

  void draw(DrawList& list) const {
    list.backdrop = Backdrop::day;
    list.sun = glm::normalize(glm::vec3{-0.45, 0.8, 0.55});
    list.haze = 45;
    list.surfaces.push_back(cloth_);
  }

 private:
  Surface cloth_;
};

/// The clock of a show that starts again every so often.
class Rounds {
 public:
  /// Advances, and is true if a new round begins instead.
  bool tick(double period, double seconds = frame_seconds) {
    age_ += seconds;
    if (age_ < period + 1e-6) return false;
    age_ = 0;
    return true;
  }
  double age() const { return age_; }

 private:
  double age_ = 0;
};

}  // namespace plab::bodies
