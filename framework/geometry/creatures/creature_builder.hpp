// Builds a creature from joints, shapes and clips.
#pragma once

#include "geometry/creatures.hpp"
#include "geometry/sdf.hpp"

namespace plab::sdf {

/// The pose at one moment of a clip.
struct Keyframe {
  /// Turns a joint about z, then x, then y, by these angles in radians.
  void turn(const std::string& joint, Vec3 angles);

  const Rig& rig;
  std::vector<glm::dquat> turns;
  Vec3 shift{0};  ///< Of the first joint, in m.
};

/// The left or the right of a body, for parts and moves that are given for the left.
struct Side {
  std::string operator+(const char* joint) const {
    return (sign > 0 ? "left_" : "right_") + std::string{joint};
  }
  Vec3 operator()(double x, double y, double z) const { return {sign * x, y, z}; }
  Vec3 angles(double x, double y, double z) const { return {x, sign * y, sign * z}; }

  double sign;
};

inline constexpr std::array both_sides{Side{1}, Side{-1}};

/// Lengths are in m, and colours 0xRRGGBB.
class CreatureBuilder {
 public:
  /// Each part that follows belongs to this joint, until the next. The first has no parent.
  void joint(const std::string& name, const std::string& parent, Vec3 origin);

  void limb(Vec3 from, Vec3 to, double from_radius, double to_radius, unsigned color,
            double seam = 0.04);
  /// A part that is too small or too flat to count as a limb.
  void add_shape(Shape shape, unsigned color, double seam);
  void horn(Vec3 from, Vec3 to, double from_radius, double to_radius, unsigned color);
  void bulge(Vec3 centre, Vec3 radii, unsigned color, double seam = 0.03);
  /// A ball with a mesh of its own, so that its outline is sharp.
  void ball(Vec3 centre, double radius, unsigned color);
  /// Colours the skin inside an ellipsoid, whichever joint it belongs to.
  void paint(Vec3 centre, Vec3 radii, unsigned color);

  /// `move` gives the keyframe at a phase that goes from 0 to 2π. Call it after the last joint.
  void clip(const std::string& name, double duration,
            const std::function<void(Keyframe&, double phase)>& move);

  /// `blend` is the distance over which the skin's weights change from one joint to another.
  Creature build(const Bounds& box, int triangles, double blend) const;

 private:
  struct Part {
    std::uint32_t joint;
    Shape shape;
    glm::vec3 color;
    double seam;
  };
  struct Ball {
    std::uint32_t joint;
    Mesh mesh;
    glm::vec3 color;
  };

  std::uint32_t last_joint() const { return creature_.rig.joints.size() - 1; }
  void skin_vertex(Rig& rig, Vec3 vertex, double blend, double step) const;

  Creature creature_;
  std::vector<Part> parts_, paints_;
  std::vector<Ball> balls_;
};

}  // namespace plab::sdf
