#include "geometry/creatures/creature_builder.hpp"

namespace plab {
namespace {

using namespace sdf;

constexpr unsigned dragon_hide = 0xd83a28;
constexpr unsigned dragon_gold = 0xffc040;
constexpr unsigned dragon_ivory = 0xfff0d0;

/// A length of the trunk, with spines along its top.
void spiny_limb(CreatureBuilder& body, Vec3 from, Vec3 to, double from_radius, double to_radius) {
  body.limb(from, to, from_radius, to_radius, dragon_hide, 0.02);
  const Vec3 up = glm::normalize(glm::cross(to - from, Vec3{to.z > from.z ? 1 : -1, 0, 0}));
  for (const double s : {0.25, 0.75}) {
    const double radius = glm::mix(from_radius, to_radius, s);
    const Vec3 foot = glm::mix(from, to, s) + radius * up;
    body.horn(foot, foot + (0.05 + 0.3 * radius) * (up - Vec3{0, 0, 0.4}), 0.025 + 0.1 * radius,
              0.014, dragon_gold);
  }
}

void shape_dragon_leg(CreatureBuilder& body, Vec3 top, Vec3 knee, double radius) {
  const Vec3 foot{knee.x, 0.055, top.z};
  body.limb(top, knee, radius, 0.07, dragon_hide);
  body.limb(knee, foot, 0.07, 0.055, dragon_hide, 0.01);
  body.bulge(foot + Vec3{0, -0.01, 0.04}, {0.075, 0.045, 0.1}, dragon_hide);
  for (const double x : {-0.045, 0.0, 0.045}) {
    body.horn(foot + Vec3{x, -0.02, 0.11}, foot + Vec3{1.4 * x, -0.035, 0.17}, 0.022, 0.014,
              dragon_ivory);
  }
}

void shape_dragon_wing(CreatureBuilder& body, Side side) {
  const Vec3 root = side(0.14, 0.7, 0.25);
  const Vec3 wrist = side(0.58, 1, 0.32);
  const Vec3 flank = side(0.17, 0.68, -0.08);
  const std::array tips{side(1.15, 1.02, 0.1), side(0.92, 0.88, -0.2), side(0.56, 0.77, -0.25)};
  const auto web = [&](Vec3 a, Vec3 b) {
    const Triangle sheet{wrist, a, b};
    body.add_shape([=](Vec3 p) { return sdf::thick_triangle(p, sheet, 0.021); }, 0xf89838, 0.01);
  };
  body.joint(side + "wing", "chest", root);
  body.limb(root, wrist, 0.06, 0.042, dragon_hide, 0.02);
  web(root, flank);
  web(flank, tips[2]);
  body.horn(wrist, tips[2] + side(0, -0.02, -0.06), 0.04, 0.028, dragon_hide);
  body.joint(side + "wing_tip", side + "wing", wrist);
  body.limb(wrist, tips[0] + side(0.06, 0, -0.02), 0.042, 0.028, dragon_hide, 0.01);
  body.horn(wrist, tips[1] + side(0.035, -0.01, -0.05), 0.04, 0.028, dragon_hide);
  body.horn(wrist, wrist + side(0, 0.05, 0.11), 0.03, 0.014, dragon_ivory);
  web(tips[2], tips[1]);
  web(tips[1], tips[0]);
}

void shape_dragon(CreatureBuilder& body) {
  body.joint("hips", "", {0, 0.5, -0.12});
  spiny_limb(body, {0, 0.48, -0.22}, {0, 0.52, 0.06}, 0.17, 0.21);
  body.joint("chest", "hips", {0, 0.52, 0.08});
  spiny_limb(body, {0, 0.52, 0.06}, {0, 0.58, 0.33}, 0.21, 0.19);
  body.paint({0, 0.36, 0.2}, {0.15, 0.16, 0.55}, dragon_gold);
  body.joint("neck", "chest", {0, 0.66, 0.42});
  spiny_limb(body, {0, 0.66, 0.42}, {0, 1.02, 0.62}, 0.13, 0.085);
  body.paint({0, 0.65, 0.62}, {0.1, 0.36, 0.14}, dragon_gold);
  body.joint("head", "neck", {0, 1.03, 0.63});
  body.limb({0, 1.12, 0.7}, {0, 1.08, 0.96}, 0.125, 0.068, dragon_hide);
  body.horn({0, 1.02, 0.72}, {0, 0.96, 0.93}, 0.06, 0.035, dragon_gold);
  for (const Side side : both_sides) {
    body.horn(side(0.07, 1.21, 0.66), side(0.15, 1.39, 0.5), 0.04, 0.015, dragon_ivory);
    body.bulge(side(0.04, 1.135, 0.97), Vec3{0.028}, 0x801818, 0.015);
    body.ball(side(0.075, 1.175, 0.78), 0.042, 0xfff8c0);
    body.ball(side(0.092, 1.18, 0.802), 0.021, 0x181010);
  }
  body.joint("tail", "hips", {0, 0.48, -0.26});
  spiny_limb(body, {0, 0.48, -0.28}, {0, 0.4, -0.6}, 0.15, 0.1);
  body.joint("tail_middle", "tail", {0, 0.4, -0.6});
  spiny_limb(body, {0, 0.4, -0.6}, {0, 0.38, -0.9}, 0.1, 0.062);
  body.joint("tail_tip", "tail_middle", {0, 0.38, -0.9});
  spiny_limb(body, {0, 0.38, -0.9}, {0, 0.44, -1.18}, 0.062, 0.035);
  const Triangle spade{{-0.1, 0.44, -1.17}, {0.1, 0.44, -1.17}, {0, 0.48, -1.35}};
  body.add_shape([=](Vec3 p) { return sdf::thick_triangle(p, spade, 0.023); }, dragon_gold, 0.02);

  for (const Side side : both_sides) {
    shape_dragon_wing(body, side);
    body.joint(side + "foreleg", "chest", side(0.16, 0.48, 0.32));
    shape_dragon_leg(body, side(0.16, 0.48, 0.32), side(0.2, 0.26, 0.27), 0.09);
    body.joint(side + "hindleg", "hips", side(0.15, 0.44, -0.2));
    shape_dragon_leg(body, side(0.15, 0.44, -0.2), side(0.22, 0.26, -0.1), 0.12);
  }
}

void dragon_stands(Keyframe& keyframe, double phase) {
  keyframe.turn("neck", {0, 0.25 * std::sin(phase), 0});
  for (const char* joint : {"tail", "tail_middle", "tail_tip"}) {
    keyframe.turn(joint, {0, 0.2 * std::sin(2 * phase), 0});
  }
}

void dragon_flaps(Keyframe& keyframe, double phase) {
  keyframe.shift.y = 0.3 - 0.07 * std::sin(phase);
  keyframe.turn("hips", {-0.15 + 0.04 * std::cos(phase), 0, 0});
  keyframe.turn("neck", {0.2 - 0.1 * std::sin(phase), 0, 0});
  keyframe.turn("tail", {0.1 + 0.1 * std::sin(phase - 1), 0, 0});
  keyframe.turn("tail_middle", {0.15 * std::sin(phase - 2), 0, 0});
  for (const Side side : both_sides) {
    keyframe.turn(side + "wing", side.angles(0, 0, 0.6 * std::sin(phase) - 0.15));
    keyframe.turn(side + "wing_tip", side.angles(0, 0, 0.4 * std::sin(phase - 1)));
    keyframe.turn(side + "foreleg", {0.5, 0, 0});
    keyframe.turn(side + "hindleg", {0.7, 0, 0});
  }
}

}  // namespace

Creature dragon(int triangles) {
  CreatureBuilder body;
  shape_dragon(body);
  body.clip("stand", 4, dragon_stands);
  body.clip("flap", 1, dragon_flaps);
  return body.build({{-1.26, -0.02, -1.4}, {1.26, 1.42, 1.05}}, triangles, 0.025);
}

}  // namespace plab
