// One jelly in a scene: dropped, drawn, inspected and dragged. It hangs still until it can move.
#pragma once

#include "figure.hpp"

namespace plab::bodies {

/// Where and how a figure is let go.
struct Drop {
  Vec3 position;  ///< Of the middle of its base.
  Quat orientation{1, 0, 0, 0};
  Vec3 velocity{0};

  Particle of(Vec3 point) const { return {position + orientation * point, velocity}; }
};

class Wobbler {
 public:
  Wobbler(Setup& setup, const Figure& figure, Color color, const Recipe& recipe)
      : color{color}, figure_{figure} {
    if (figure.feet.empty()) return;
    setup.written([&] {
      SoftBody trial{figure.lattice, figure.feet, {recipe.young, 0, recipe.damping_time}};
      rms_strain(trial.system.links, trial.state);
      trial.advance(1e-6, 0);
      integration::bounce({0, -1, 0}, {0, 1, 0}, {});
      body = std::move(trial);
    });
    has_volume = body && setup.written([&] {
      body->worst_corner(figure.lattice.cells[0]);
      volume_forces(figure.lattice, 1, body->state);
    });
    set_recipe(recipe);
  }

  void set_recipe(Recipe recipe) {
    if (!has_volume) recipe.firmness = 0;
    if (body) body->set_recipe(recipe);
  }

  /// The time that a frame can cover. A very stiff or fine jelly puts its scene into slow motion.
  double affordable_frame() const { return body ? body->affordable(frame_seconds) : frame_seconds; }

  void let_go(const Drop& drop) {
    drop_ = drop;
    if (!body) return;
    for (std::size_t i = 0; i < body->state.size(); ++i) {
      body->state[i] = drop.of(figure_.lattice.nodes[i]);
    }
  }

  Surface painted() const {
    if (body) return figure_.painted(color, body->state);
    Surface still = figure_.painted(color);
    still.transform = pose(drop_.position, drop_.orientation);
    return still;
  }

  Particle foot(std::size_t i) const {
    return body ? carried(figure_.feet[i], body->state) : drop_.of(figure_.surface[i]);
  }

  void track(std::vector<Tracked>& list) const {
    for (std::size_t i = 0; i < figure_.surface.size(); ++i) {
      const auto [x, v] = foot(i);
      list.push_back({static_cast<std::uint32_t>(list.size()), x, 0.04, color, v});
    }
  }

  /// The height of the centre of mass.
  double height() const {
    if (!body) return drop_.position.y;
    Vec2 sum{0};
    for (std::size_t i = 0; i < body->state.size(); ++i) {
      sum += figure_.lattice.masses[i] * Vec2{body->state[i].position.y, 1};
    }
    return sum.x / sum.y;
  }

  double strain() const { return body ? rms_strain(body->system.links, body->state) : 0; }

  /// Shows the node that has most say in where a foot is, with its springs.
  Inspection inspect(std::size_t i, DrawList& list) const {
    if (!body) return {};
    const auto& [nodes, weights] = figure_.feet[i];
    const std::size_t node =
        nodes[std::max_element(weights.begin(), weights.end()) - weights.begin()];
    for (const auto& [a, b, spring] : body->system.links) {
      if (a != node && b != node) continue;
      list.line(body->state[a].position, body->state[b].position, palette(5));
    }
    const double mass = figure_.lattice.masses[node];
    const Vec3 weight = mass * body->system.gravity;
    Inspection inspection{
        {{"mass of the nearest node", mass, "kg"}},
        {{"gravity", weight},
         {"springs", integration::net_forces(body->system, body->state).at(node) - weight}},
        true};
    if (body->bulk() > 0) {
      inspection.forces.push_back(
          {"volume", volume_forces(figure_.lattice, body->bulk(), body->state).at(node)});
    }
    return inspection;
  }

  /// The hand takes a fistful, since one node would tear out.
  void drag(std::size_t i, Vec3 place) {
    if (!body) return;
    const Vec3 wanted = at_most(5, 12.0 * (place - foot(i).position));
    for (std::size_t node = 0; node < body->state.size(); ++node) {
      const double away = glm::distance(figure_.lattice.nodes[node], figure_.surface[i]);
      Vec3& velocity = body->state[node].velocity;
      velocity = glm::mix(wanted, velocity, glm::smoothstep(0.2, 0.7, away));
    }
  }

  Color color;
  std::optional<SoftBody> body;
  bool has_volume = false;

 private:
  const Figure& figure_;
  Drop drop_;
};

}  // namespace plab::bodies
