#include "geometry/creatures/maquette.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "geometry/ball_mesh.hpp"
#include "geometry/models.hpp"

namespace plab::sculpt {
namespace {

glm::vec3 light_of(unsigned code) {
  const glm::vec3 bytes{code >> 16U & 0xffU, code >> 8U & 0xffU, code & 0xffU};
  return glm::convertSRGBToLinear(bytes / 255.0F);
}

/// The four largest, less the fifth so that none enters with a jump, and scaled to a sum of 1.
std::vector<JointWeight> strongest(std::vector<JointWeight> weights) {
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

void Stance::turn(const std::string& joint, Vec3 angles) {
  turns[rig.find_joint(joint).value()] = glm::angleAxis(angles.y, Vec3{0, 1, 0}) *
                                         glm::angleAxis(angles.x, Vec3{1, 0, 0}) *
                                         glm::angleAxis(angles.z, Vec3{0, 0, 1});
}

void Maquette::joint(const std::string& name, const std::string& parent, Vec3 origin) {
  Joint joint{.name = name, .bind = glm::translate(glm::dmat4{1}, origin), .offset = origin};
  if (!parent.empty()) {
    joint.parent = static_cast<int>(creature_.rig.find_joint(parent).value());
    joint.offset -= creature_.rig.joints[joint.parent].origin();
  }
  creature_.rig.joints.push_back(joint);
}

void Maquette::limb(Vec3 from, Vec3 to, double from_radius, double to_radius, unsigned color,
                    double seam) {
  creature_.limbs.push_back({last_joint(), from, to, from_radius, to_radius});
  lump([=](Vec3 p) { return taper(p, from, to, from_radius, to_radius); }, color, seam);
}

void Maquette::lump(Shape shape, unsigned color, double seam) {
  flesh_.push_back({last_joint(), std::move(shape), light_of(color), seam});
}

void Maquette::horn(Vec3 from, Vec3 to, double from_radius, double to_radius, unsigned color) {
  lump([=](Vec3 p) { return taper(p, from, to, from_radius, to_radius); }, color, 0.015);
}

void Maquette::blob(Vec3 centre, Vec3 radii, unsigned color, double seam) {
  lump([=](Vec3 p) { return egg(p, centre, radii); }, color, seam);
}

void Maquette::ball(Vec3 centre, double radius, unsigned color) {
  Mesh mesh = ball_mesh(radius < 0.04 ? 5 : 10);
  for (Vec3& p : mesh.positions) p = centre + radius * p;
  balls_.push_back({last_joint(), std::move(mesh), light_of(color)});
}

void Maquette::paint(Vec3 centre, Vec3 radii, unsigned color) {
  paints_.push_back({0, [=](Vec3 p) { return egg(p, centre, radii); }, light_of(color), 0});
}

void Maquette::clip(const std::string& name, double duration,
                    const std::function<void(Stance&, double)>& move) {
  Rig& rig = creature_.rig;
  Clip clip{name, duration};
  for (std::uint32_t j = 0; j < rig.joints.size(); ++j) clip.channels.push_back({j});
  const int keys = static_cast<int>(std::lround(duration * 120));
  for (int key = 0; key <= keys; ++key) {
    Stance stance{rig, std::vector(rig.joints.size(), glm::dquat{1, 0, 0, 0})};
    move(stance, 2 * pi * key / keys);
    for (Channel& channel : clip.channels) {
      channel.turn.times.push_back(duration * key / keys);
      channel.turn.values.push_back(stance.turns[channel.joint]);
    }
    clip.channels[0].offset.times.push_back(duration * key / keys);
    clip.channels[0].offset.values.push_back(rig.joints[0].offset + stance.shift);
  }
  rig.clips.push_back(std::move(clip));
}

/// Gives a vertex the joints and the colours of the parts that are nearest to it.
void Maquette::dress(Rig& rig, Vec3 vertex, double blend, double step) const {
  std::vector<double> distances;
  distances.reserve(flesh_.size());
  for (const Part& part : flesh_) distances.push_back(part.shape(vertex));
  const double least = *std::min_element(distances.begin(), distances.end());

  std::vector<JointWeight> weights;
  for (std::uint32_t j = 0; j < rig.joints.size(); ++j) weights.push_back({j, 0});
  glm::vec4 color{0};
  for (std::size_t i = 0; i < flesh_.size(); ++i) {
    double& weight = weights[flesh_[i].joint].weight;
    weight = std::max(weight, std::exp((least - distances[i]) / blend));
    color += glm::vec4{flesh_[i].color, 1} *
             static_cast<float>(std::exp(4 * (least - distances[i]) / step));
  }
  rig.weights.push_back(strongest(std::move(weights)));
  rig.colors.emplace_back(color / color.w);
  for (const Part& paint : paints_) {
    const double cover = glm::clamp(0.5 - paint.shape(vertex) / step, 0.0, 1.0);
    rig.colors.back() = glm::mix(rig.colors.back(), paint.color, static_cast<float>(cover));
  }
}

Creature Maquette::carved(const Bounds& box, int triangles, double blend) const {
  const Shape body = [&](Vec3 p) {
    double distance = 1e3;
    for (const Part& part : flesh_) distance = melt(distance, part.shape(p), part.seam);
    return distance;
  };
  double wanted = triangles;
  for (const Ball& ball : balls_) wanted -= static_cast<double>(ball.mesh.faces.size());
  // The number of triangles goes as 1/step², so a rough carving tells the step.
  double step = glm::distance(box.low, box.high) / 100;
  step *= std::sqrt(static_cast<double>(carve(body, box, step).faces.size()) /
                    std::max(wanted, 1000.0));

  Creature creature = creature_;
  Rig& rig = creature.rig;
  rig.mesh = carve(body, box, step);
  for (const Vec3& vertex : rig.mesh.positions) dress(rig, vertex, blend, step);
  for (const Ball& ball : balls_) {
    append(rig.mesh, ball.mesh);
    rig.weights.resize(rig.mesh.positions.size(), {{ball.joint, 1}});
    rig.colors.resize(rig.mesh.positions.size(), ball.color);
  }
  return creature;
}

}  // namespace plab::sculpt
