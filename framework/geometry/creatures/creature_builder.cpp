#include "geometry/creatures/creature_builder.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "geometry/models.hpp"

namespace plab::sdf {
namespace {

glm::vec3 linear_color(unsigned code) {
  const glm::vec3 bytes{code >> 16U & 0xffU, code >> 8U & 0xffU, code & 0xffU};
  return glm::convertSRGBToLinear(bytes / 255.0F);
}

/// The four largest, less the fifth so that none enters with a jump, and scaled to a sum of 1.
std::vector<JointWeight> largest_weights(std::vector<JointWeight> weights) {
  std::stable_sort(weights.begin(), weights.end(),
                   [](const JointWeight& a, const JointWeight& b) { return a.weight > b.weight; });
  const double floor = std::max(weights.size() > 4 ? 0.99 * weights[4].weight : 0, 0.01);
  weights.resize(std::min<std::size_t>(weights.size(), 4));
  std::erase_if(weights, [&](const JointWeight& w) { return w.weight <= floor; });
  double sum = 0;
  for (JointWeight& w : weights) sum += w.weight -= floor;
  for (JointWeight& w : weights) w.weight /= sum;
  return weights;
}

}  // namespace

void Keyframe::turn(const std::string& joint, Vec3 angles) {
  turns[rig.find_joint(joint).value()] = glm::angleAxis(angles.y, Vec3{0, 1, 0}) *
                                         glm::angleAxis(angles.x, Vec3{1, 0, 0}) *
                                         glm::angleAxis(angles.z, Vec3{0, 0, 1});
}

void CreatureBuilder::joint(const std::string& name, const std::string& parent, Vec3 origin) {
  Joint joint{.name = name, .bind = glm::translate(glm::dmat4{1}, origin), .offset = origin};
  if (!parent.empty()) {
    joint.parent = static_cast<int>(creature_.rig.find_joint(parent).value());
    joint.offset -= creature_.rig.joints[joint.parent].origin();
  }
  creature_.rig.joints.push_back(joint);
}

void CreatureBuilder::limb(Vec3 from, Vec3 to, double from_radius, double to_radius, unsigned color,
                           double seam) {
  creature_.limbs.push_back({last_joint(), from, to, from_radius, to_radius});
  add_shape([=](Vec3 p) { return round_cone(p, from, to, from_radius, to_radius); }, color, seam);
}

void CreatureBuilder::add_shape(Shape shape, unsigned color, double seam) {
  parts_.push_back({last_joint(), std::move(shape), linear_color(color), seam});
}

void CreatureBuilder::horn(Vec3 from, Vec3 to, double from_radius, double to_radius,
                           unsigned color) {
  add_shape([=](Vec3 p) { return round_cone(p, from, to, from_radius, to_radius); }, color, 0.015);
}

void CreatureBuilder::bulge(Vec3 centre, Vec3 radii, unsigned color, double seam) {
  add_shape([=](Vec3 p) { return ellipsoid(p, centre, radii); }, color, seam);
}

void CreatureBuilder::ball(Vec3 centre, double radius, unsigned color) {
  Mesh mesh = ball_mesh(radius < 0.04 ? 5 : 10);
  for (Vec3& p : mesh.positions) p = centre + radius * p;
  balls_.push_back({last_joint(), std::move(mesh), linear_color(color)});
}

void CreatureBuilder::paint(Vec3 centre, Vec3 radii, unsigned color) {
  paints_.push_back(
      {0, [=](Vec3 p) { return ellipsoid(p, centre, radii); }, linear_color(color), 0});
}

void CreatureBuilder::clip(const std::string& name, double duration,
                           const std::function<void(Keyframe&, double)>& move) {
  Rig& rig = creature_.rig;
  Clip clip{name, duration};
  for (std::uint32_t j = 0; j < rig.joints.size(); ++j) clip.channels.push_back({j});
  const int keys = static_cast<int>(std::lround(duration * 120));
  for (int key = 0; key <= keys; ++key) {
    Keyframe keyframe{rig, std::vector(rig.joints.size(), glm::dquat{1, 0, 0, 0})};
    move(keyframe, 2 * pi * key / keys);
    for (Channel& channel : clip.channels) {
      channel.turn.times.push_back(duration * key / keys);
      channel.turn.values.push_back(keyframe.turns[channel.joint]);
    }
    clip.channels[0].offset.times.push_back(duration * key / keys);
    clip.channels[0].offset.values.push_back(rig.joints[0].offset + keyframe.shift);
  }
  rig.clips.push_back(std::move(clip));
}

/// Gives a vertex the joints and the colours of the parts that are nearest to it.
void CreatureBuilder::skin_vertex(Rig& rig, Vec3 vertex, double blend, double step) const {
  std::vector<double> distances;
  distances.reserve(parts_.size());
  for (const Part& part : parts_) distances.push_back(part.shape(vertex));
  const double least = *std::min_element(distances.begin(), distances.end());

  std::vector<JointWeight> weights;
  for (std::uint32_t j = 0; j < rig.joints.size(); ++j) weights.push_back({j, 0});
  glm::vec4 color{0};
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    double& weight = weights[parts_[i].joint].weight;
    weight = std::max(weight, std::exp((least - distances[i]) / blend));
    color += glm::vec4{parts_[i].color, 1} *
             static_cast<float>(std::exp(4 * (least - distances[i]) / step));
  }
  rig.weights.push_back(largest_weights(std::move(weights)));
  rig.colors.emplace_back(color / color.w);
  for (const Part& paint : paints_) {
    const double cover = glm::clamp(0.5 - paint.shape(vertex) / step, 0.0, 1.0);
    rig.colors.back() = glm::mix(rig.colors.back(), paint.color, static_cast<float>(cover));
  }
}

Creature CreatureBuilder::build(const Bounds& box, int triangles, double blend) const {
  const Shape body = [&](Vec3 p) {
    double distance = 1e3;
    for (const Part& part : parts_) distance = smooth_union(distance, part.shape(p), part.seam);
    return distance;
  };
  double body_triangles = triangles;
  for (const Ball& ball : balls_) body_triangles -= static_cast<double>(ball.mesh.faces.size());
  // The number of triangles goes as 1/step², so a coarse mesh gives the step.
  double step = glm::distance(box.low, box.high) / 100;
  step *= std::sqrt(static_cast<double>(polygonize(body, box, step).faces.size()) /
                    std::max(body_triangles, 1000.0));

  Creature creature = creature_;
  Rig& rig = creature.rig;
  rig.mesh = polygonize(body, box, step);
  for (const Vec3& vertex : rig.mesh.positions) skin_vertex(rig, vertex, blend, step);
  for (const Ball& ball : balls_) {
    append(rig.mesh, ball.mesh);
    rig.weights.resize(rig.mesh.positions.size(), {{ball.joint, 1}});
    rig.colors.resize(rig.mesh.positions.size(), ball.color);
  }
  return creature;
}

}  // namespace plab::sdf
