#include "geometry/creatures/creature_builder.hpp"

namespace plab {
namespace {

using namespace sdf;

constexpr unsigned monster_hide = 0x8f62e0;
constexpr unsigned monster_claw = 0xfff4d8;
constexpr unsigned monster_spot = 0x40d0c0;

void shape_monster_head(CreatureBuilder& body) {
  body.joint("head", "chest", {0, 1.1, 0.02});
  body.limb({-0.04, 1.25, 0.05}, {0.04, 1.25, 0.05}, 0.22, 0.22, monster_hide, 0.06);
  body.bulge({0, 1.14, 0.19}, {0.23, 0.09, 0.17}, monster_hide);
  body.bulge({0, 1.265, 0.275}, {0.06, 0.035, 0.04}, 0xf080b0, 0.015);
  body.paint({0, 1.175, 0.33}, {0.17, 0.024, 0.12}, 0x3a0c28);
  for (const Side side : both_sides) {
    body.horn(side(0.12, 1.16, 0.315), side(0.135, 1.25, 0.335), 0.027, 0.011, monster_claw);
    body.horn(side(0.1, 1.44, 0.04), side(0.15, 1.585, 0.07), 0.05, 0.015, monster_claw);
    body.ball(side(0.085, 1.345, 0.205), 0.066, 0xffffff);
    body.ball(side(0.08, 1.347, 0.25), 0.031, 0x181020);
  }
  for (const Side side : both_sides) {
    body.joint(side + "ear", "head", side(0.23, 1.35, 0));
    body.limb(side(0.25, 1.36, 0), side(0.5, 1.42, -0.02), 0.04, 0.055, monster_hide, 0.03);
    body.bulge(side(0.5, 1.41, -0.02), {0.17, 0.105, 0.05}, monster_hide);
    body.paint(side(0.5, 1.41, 0.05), {0.125, 0.07, 0.06}, 0xf080b0);
  }
}

void shape_monster(CreatureBuilder& body) {
  body.joint("hips", "", {0, 0.55, 0});
  body.limb({-0.06, 0.58, -0.03}, {0.06, 0.58, -0.03}, 0.28, 0.28, monster_hide);
  body.joint("belly", "hips", {0, 0.68, 0});
  body.limb({0, 0.66, 0.13}, {0, 0.66, 0.13}, 0.33, 0.33, monster_hide, 0.08);
  body.paint({0, 0.68, 0.42}, {0.25, 0.29, 0.25}, 0xffdc90);
  body.paint({0, 0.58, 0.45}, Vec3{0.02}, 0xb07040);
  body.joint("chest", "belly", {0, 0.82, 0});
  body.limb({-0.07, 0.94, 0}, {0.07, 0.94, 0}, 0.24, 0.24, monster_hide, 0.08);
  body.horn({0, 1.02, -0.22}, {0, 1.1, -0.34}, 0.06, 0.015, monster_spot);
  body.horn({0, 0.83, -0.24}, {0, 0.88, -0.39}, 0.06, 0.015, monster_spot);
  shape_monster_head(body);
  body.joint("tail", "hips", {0, 0.5, -0.25});
  body.limb({0, 0.5, -0.25}, {0, 0.4, -0.58}, 0.14, 0.085, monster_hide);
  body.joint("tail_tip", "tail", {0, 0.4, -0.58});
  body.limb({0, 0.4, -0.58}, {0, 0.46, -0.88}, 0.085, 0.045, monster_hide, 0.01);
  body.bulge({0, 0.47, -0.92}, Vec3{0.085}, monster_spot, 0.02);

  for (const Side side : both_sides) {
    const Vec3 elbow = side(0.55, 0.9, 0.02);
    const Vec3 hand = side(0.76, 0.78, 0.06);
    body.joint(side + "arm", "chest", side(0.29, 1, 0));
    body.limb(side(0.29, 1, 0), elbow, 0.105, 0.085, monster_hide);
    body.paint(side(0.4, 1.05, 0.03), Vec3{0.055}, monster_spot);
    body.joint(side + "forearm", side + "arm", elbow);
    body.limb(elbow, hand, 0.085, 0.105, monster_hide, 0.01);
    for (const double z : {-0.06, 0.0, 0.06}) {
      body.horn(hand + side(0.07, -0.045, z), hand + side(0.13, -0.12, 1.4 * z), 0.028, 0.012,
                monster_claw);
    }

    const Vec3 knee = side(0.24, 0.27, 0.03);
    body.joint(side + "thigh", "hips", side(0.19, 0.46, 0));
    body.limb(side(0.19, 0.46, 0), knee, 0.15, 0.115, monster_hide);
    body.paint(side(0.35, 0.5, 0.05), Vec3{0.07}, monster_spot);
    body.joint(side + "shin", side + "thigh", knee);
    body.limb(knee, side(0.25, 0.115, 0.01), 0.115, 0.11, monster_hide, 0.01);
    body.bulge(side(0.26, 0.07, 0.08), {0.125, 0.07, 0.16}, monster_hide);
    for (const double x : {-0.065, 0.0, 0.065}) {
      body.horn(side(0.26 + x, 0.055, 0.2), side(0.26 + 1.3 * x, 0.025, 0.28), 0.03, 0.012,
                monster_claw);
    }
  }
}

void monster_stands(Keyframe& keyframe, double phase) {
  keyframe.turn("head", {0, 0.25 * std::sin(phase), 0});
  keyframe.turn("tail", {0, 0.3 * std::sin(2 * phase), 0});
}

void monster_stomps(Keyframe& keyframe, double phase) {
  const double lean = std::sin(phase);
  keyframe.shift = {-0.08 * lean, 0.035 * lean * lean, 0};
  keyframe.turn("hips", {0, 0, 0.14 * lean});
  keyframe.turn("chest", {0, -0.25 * lean, -0.12 * lean});
  keyframe.turn("tail", {0, 0.4 * std::cos(phase), 0});
  for (const Side side : both_sides) {
    const double lift = std::pow(std::max(side.sign * lean, 0.0), 2);
    keyframe.turn(side + "thigh", side.angles(-0.8 * lift, 0, 0.35 * lift));
    keyframe.turn(side + "shin", {0.7 * lift, 0, 0});
    keyframe.turn(side + "arm", side.angles(0, 0, 0.2 * lean * lean + 0.5 * lift));
  }
}

void monster_flails(Keyframe& keyframe, double phase) {
  keyframe.turn("belly", {0.22 * std::sin(2 * phase), 0, 0.15 * std::sin(phase)});
  keyframe.turn("chest", {0.15 * std::sin(2 * phase), 0.45 * std::sin(phase), 0});
  keyframe.turn("head", {-0.2 * std::sin(2 * phase), 0.3 * std::sin(3 * phase), 0});
  keyframe.turn("tail", {0.3 * std::sin(2 * phase), 0.6 * std::sin(3 * phase), 0});
  keyframe.turn("tail_tip", {0, 0.6 * std::sin(3 * phase - 1), 0});
  for (const Side side : both_sides) {
    const double wave = 3 * phase + side.sign;
    const double kick = side.sign * std::sin(2 * phase);
    keyframe.turn(side + "arm", side.angles(0, 0.55 * std::cos(wave), 0.3 + 0.6 * std::sin(wave)));
    keyframe.turn(side + "forearm", side.angles(0, -0.3, 0.6 * std::sin(wave - 1)));
    keyframe.turn(side + "thigh", side.angles(0.7 * kick, 0, 0.25 * kick * kick));
    keyframe.turn(side + "shin", {0.35 + 0.35 * side.sign * std::cos(2 * phase), 0, 0});
  }
}

}  // namespace

Creature monster(int triangles) {
  CreatureBuilder body;
  shape_monster(body);
  body.clip("stand", 4, monster_stands);
  body.clip("stomp", 1.2, monster_stomps);
  body.clip("flail", 1.8, monster_flails);
  return body.build({{-0.95, -0.02, -1.03}, {0.95, 1.62, 0.5}}, triangles, 0.03);
}

}  // namespace plab
