/// \file
/// Constants, meshes and parameters that many scenes use.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "geometry/import.hpp"
#include "geometry/models.hpp"
#include "scene/scene.hpp"

namespace plab {

inline constexpr Vec3 earth_gravity{0, -9.81, 0};  ///< m/s²

/// A rotation by `angle`, in rad, around an axis of any length.
inline glm::dquat about(Vec3 axis, double angle) {
  return glm::angleAxis(angle, glm::normalize(axis));
}

/// The linear light of a colour that is written 0xRRGGBB.
inline Vec3 light_of(unsigned code) {
  return linear_light(rgb(code));
}

/// A cube of side 1 m, centred on the origin.
inline std::shared_ptr<const Mesh> unit_cube() {
  static const auto cube = std::make_shared<const Mesh>(box_mesh({Vec3{-0.5}, Vec3{0.5}}));
  return cube;
}

/// Rotates a mesh so that its z axis points up.
inline Mesh tipped_up(Mesh mesh) {
  for (Vec3& p : mesh.positions) p = {p.x, p.z, -p.y};
  return mesh;
}

/// The parameters `mesh` and `up`, by which a user gives a scene a model of their own.
struct OwnModel {
  OwnModel(Setup& setup, const std::string& help)
      : file{setup.file("mesh", help)},
        z_is_up{setup.choice("up", {"y", "z"}, "The axis that points up in the file") == 1} {}

  /// In the file's own unit and place.
  Mesh load() const { return z_is_up ? tipped_up(import_mesh(file)) : import_mesh(file); }

  /// Standing on the ground, with its longest side `size` long, whatever the file's unit and place.
  Mesh load(double size) const { return normalised(load(), size); }

  std::string file;  ///< Empty if none is given.
  bool z_is_up;
};

}  // namespace plab
