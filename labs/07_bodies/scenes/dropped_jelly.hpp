// One jelly in a scene: dropped, drawn, inspected and dragged. It hangs still until it can move.
#pragma once

#include "scene_model.hpp"
#include "scenery/table.hpp"
#include "simulation/mouse.hpp"
#include "simulation/soft_body.hpp"

namespace plab::bodies {

/// Where and how a model is released.
struct Drop {
  Vec3 position;  ///< Of the middle of its base.
  Quat orientation{1, 0, 0, 0};
  Vec3 velocity{0};

  Particle of(Vec3 point) const { return {position + orientation * point, velocity}; }
};

class DroppedJelly {
 public:
  DroppedJelly(Setup& setup, const SceneModel& model, Color color, const JellyMaterial& material)
      : color{color}, model_{model} {
    if (model.contact_points.empty() || !SoftBody::is_written(setup)) return;
    body.emplace(model.lattice, model.contact_points, material);
    has_volume = setup.is_written(volume_ratio, volume_forces);
    set_material(material);
  }

  void set_material(JellyMaterial material) {
    if (!has_volume) material.firmness = 0;
    if (body) body->set_material(material);
  }

  /// The time that a frame can cover. A very stiff or fine jelly puts its scene into slow motion.
  double frame_time() const { return body ? body->affordable_time(frame_seconds) : frame_seconds; }

  void release(const Drop& drop) {
    drop_ = drop;
    if (!body) return;
    for (std::size_t i = 0; i < body->state.size(); ++i) {
      body->state[i] = drop.of(model_.lattice.nodes[i]);
    }
  }

  Surface painted() const {
    if (body) return model_.painted(color, body->state);
    Surface still = model_.painted(color);
    still.transform = pose(drop_.position, drop_.orientation);
    return still;
  }

  Particle surface_point(std::size_t i) const {
    return body ? carried(model_.contact_points[i], body->state) : drop_.of(model_.surface[i]);
  }

  void track(std::vector<Tracked>& list) const {
    for (std::size_t i = 0; i < model_.surface.size(); ++i) {
      const auto [x, v] = surface_point(i);
      list.push_back({static_cast<std::uint32_t>(list.size()), x, 0.04, color, v});
    }
  }

  /// The height of the centre of mass.
  double height() const {
    if (!body) return drop_.position.y;
    Vec2 sum{0};
    for (std::size_t i = 0; i < body->state.size(); ++i) {
      sum += model_.lattice.masses[i] * Vec2{body->state[i].position.y, 1};
    }
    return sum.x / sum.y;
  }

  double strain() const { return body ? rms_strain(body->system.links, body->state) : 0; }

  /// Shows the node that has the greatest weight at a point of the surface, with its springs.
  Inspection inspect(std::size_t i, DrawList& list) const {
    if (!body) return {};
    const auto& [nodes, weights] = model_.contact_points[i];
    const std::size_t node =
        nodes[std::max_element(weights.begin(), weights.end()) - weights.begin()];
    for (const auto& [a, b, spring] : body->system.links) {
      if (a != node && b != node) continue;
      list.line(body->state[a].position, body->state[b].position, palette(5));
    }
    const double mass = model_.lattice.masses[node];
    const Vec3 weight = mass * body->system.gravity;
    Inspection inspection{
        {{"mass of the nearest node", mass, "kg"}},
        {{"gravity", weight},
         {"springs", integration::net_forces(body->system, body->state).at(node) - weight}},
        true};
    if (body->bulk() > 0) {
      inspection.forces.push_back(
          {"volume", volume_forces(model_.lattice, body->bulk(), body->state).at(node)});
    }
    return inspection;
  }

  /// The mouse moves all the nodes nearby, because one alone would tear out.
  void drag(std::size_t i, Vec3 place) {
    if (!body) return;
    const Vec3 wanted = clamp_length(5, 12.0 * (place - surface_point(i).position));
    for (std::size_t node = 0; node < body->state.size(); ++node) {
      const double away = glm::distance(model_.lattice.nodes[node], model_.surface[i]);
      Vec3& velocity = body->state[node].velocity;
      velocity = glm::mix(wanted, velocity, glm::smoothstep(0.2, 0.7, away));
    }
  }

  Color color;
  std::optional<SoftBody> body;
  bool has_volume = false;

 private:
  const SceneModel& model_;
  Drop drop_;
};

}  // namespace plab::bodies
