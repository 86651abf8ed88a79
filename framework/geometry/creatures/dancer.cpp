#include "geometry/creatures/creature_builder.hpp"

namespace plab {
namespace {

using namespace sdf;

void shape_dancer(CreatureBuilder& body) {
  constexpr unsigned skin = 0xdca078;
  constexpr unsigned top = 0xf2ead8;
  constexpr unsigned tights = 0x34507a;
  constexpr unsigned shoes = 0xd8402a;
  body.joint("hips", "", {0, 0.92, 0});
  body.limb({-0.045, 0.92, 0}, {0.045, 0.92, 0}, 0.105, 0.105, tights);
  body.joint("spine", "hips", {0, 1.02, 0});
  body.limb({0, 1.04, 0}, {0, 1.17, 0}, 0.092, 0.1, top);
  body.joint("chest", "spine", {0, 1.18, 0});
  body.limb({-0.04, 1.28, 0.005}, {0.04, 1.28, 0.005}, 0.105, 0.105, top);
  body.limb({-0.13, 1.36, 0}, {0.13, 1.36, 0}, 0.05, 0.05, top);
  body.joint("neck", "chest", {0, 1.4, 0});
  body.limb({0, 1.41, 0}, {0, 1.48, 0}, 0.042, 0.04, skin, 0.02);
  body.joint("head", "neck", {0, 1.48, 0});
  body.limb({0, 1.58, 0}, {0, 1.58, 0}, 0.12, 0.12, skin, 0.02);
  body.bulge({0, 1.56, 0.12}, Vec3{0.016}, skin, 0.015);
  body.paint({0, 1.65, -0.05}, {0.16, 0.12, 0.145}, 0x5a2c18);
  for (const Side side : both_sides) body.ball(side(0.045, 1.59, 0.102), 0.016, 0x1c1420);

  for (const Side side : both_sides) {
    const Vec3 shoulder = side(0.17, 1.36, 0);
    const Vec3 elbow = side(0.38, 1.2, 0);
    const Vec3 wrist = side(0.56, 1.06, 0);
    body.joint(side + "arm", "chest", shoulder);
    body.limb(shoulder, elbow, 0.048, 0.037, skin, 0.02);
    body.joint(side + "forearm", side + "arm", elbow);
    body.limb(elbow, wrist, 0.037, 0.027, skin, 0.005);
    body.joint(side + "hand", side + "forearm", wrist);
    body.limb(side(0.59, 1.04, 0), side(0.63, 1.005, 0), 0.036, 0.028, skin, 0.01);

    const Vec3 hip = side(0.085, 0.87, 0);
    const Vec3 knee = side(0.11, 0.49, 0.01);
    const Vec3 ankle = side(0.125, 0.09, -0.01);
    body.joint(side + "thigh", "hips", hip);
    body.limb(hip, knee, 0.075, 0.052, tights, 0.015);
    body.joint(side + "shin", side + "thigh", knee);
    body.limb(knee, ankle, 0.052, 0.034, tights, 0.005);
    body.joint(side + "foot", side + "shin", ankle);
    body.limb(side(0.125, 0.045, -0.02), side(0.135, 0.034, 0.12), 0.045, 0.034, shoes, 0.02);
  }
}

void dancer_stands(Keyframe& keyframe, double phase) {
  keyframe.turn("chest", {0.02 * std::sin(phase), 0.08 * std::sin(phase), 0});
  for (const Side side : both_sides) {
    keyframe.turn(side + "arm", side.angles(0, 0, 0.1 * (std::cos(phase) - 1)));
  }
}

void dancer_runs(Keyframe& keyframe, double phase) {
  keyframe.shift.y = 0.005 - 0.03 * std::cos(2 * phase);
  keyframe.turn("hips", {0.1, -0.12 * std::sin(phase), 0});
  keyframe.turn("chest", {0.08, 0.3 * std::sin(phase), 0});
  keyframe.turn("head", {-0.15, -0.18 * std::sin(phase), 0});
  for (const Side side : both_sides) {
    const double forward = side.sign * std::sin(phase);
    const double lifted = (1 + side.sign * std::cos(phase + 0.5)) / 2;
    keyframe.turn(side + "thigh", {-0.35 - 0.6 * forward, 0, 0});
    keyframe.turn(side + "shin", {0.3 + 1.3 * lifted * lifted, 0, 0});
    keyframe.turn(side + "arm", side.angles(0.1 + 0.7 * forward, 0, -0.5));
    keyframe.turn(side + "forearm", side.angles(-0.9, -0.8, 0));
  }
}

/// Two whole turns with the arms flung out, and then a kick with each leg.
void dancer_dances(Keyframe& keyframe, double phase) {
  const double spinning = std::min(phase / pi, 1.0);
  const double open = std::pow(std::sin(pi * spinning), 2);
  const double kicking = phase > pi ? std::sin(2 * phase) : 0;
  const double sway = kicking * std::abs(kicking);
  keyframe.shift = {0.25 * std::sin(phase) - 0.06 * sway, 0.03 * open, 0};
  keyframe.turn("hips", {0, 4 * pi * glm::smoothstep(0.0, 1.0, spinning) + 0.5 * sway, 0});
  keyframe.turn("spine", {-0.12 * std::abs(sway), -0.25 * sway, 0.12 * sway});
  keyframe.turn("head", {-0.15 * open, -0.2 * sway, 0});
  for (const Side side : both_sides) {
    const double kick = std::max(side.sign * sway, 0.0);
    const double tucked = side.sign > 0 ? open : 0;
    keyframe.turn(side + "thigh", side.angles(-0.95 * kick - 0.25 * tucked, 0, 0.2 * kick));
    keyframe.turn(side + "shin", {1.8 * kick * (1 - kick) + 0.8 * tucked, 0, 0});
    keyframe.turn(side + "foot", {0.6 * kick + 0.3 * open, 0, 0});
    keyframe.turn(side + "arm", side.angles(0, 0, 0.8 * open + 0.6 * std::abs(sway) - 0.5 * kick));
    keyframe.turn(side + "forearm", side.angles(0, -0.3, 0.3 * open + 0.5 * std::abs(sway)));
  }
}

}  // namespace

Creature dancer(int triangles) {
  CreatureBuilder body;
  shape_dancer(body);
  body.clip("stand", 4, dancer_stands);
  body.clip("run", 0.7, dancer_runs);
  body.clip("dance", 4, dancer_dances);
  return body.build({{-0.7, -0.01, -0.15}, {0.7, 1.72, 0.18}}, triangles, 0.012);
}

}  // namespace plab
