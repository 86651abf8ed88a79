// Provot's cloth: stages 1 to 4 and 8 to 10, put together with lab 04's forces and integrators.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "layout.hpp"
#include "scene/answers.hpp"

namespace plab::cloth {

/// How a sheet is stepped. ProvotCloth switches off each part whose stage is not written.
struct Method {
  int substeps = 0;        ///< In a frame. At 0, as many as stability and the limit need.
  bool implicit = false;   ///< Stage 4 in place of explicit steps and all the corrections.
  int passes = 0;          ///< Of the limit in each substep. At 0 there is no limit.
  double limit = 0.1;      ///< A strain.
  bool velocities = true;  ///< Whether corrections reach the velocities.
  bool tethers = false;
  bool wind = false;
  bool self_collision = false;
};

class ProvotCloth {
 public:
  /// Called after each substep of h seconds, to keep the particles out of things.
  using Contacts = std::function<void(State& state, double h)>;

  ProvotCloth(Setup& setup, const Grid& sheet, const Weave& weave, double density, State start,
              const std::vector<std::size_t>& pins, const Method& wanted)
      : grid{sheet},
        method{wanted},
        state{std::move(start)},
        flat_{state},
        faces_{grid_faces(grid)},
        random_{setup.seed()} {
    system.gravity = earth_gravity;
    const auto take = [&](std::vector<Link>& links, auto make, std::string_view source) {
      setup.written([&] { links = with_ends_below(state.size(), source, make(grid, weave)); });
    };
    take(threads, structural_links, "Stage 06.1: structural_links");
    take(diagonals, shear_links, "Stage 06.1: shear_links");
    take(flexions, flexion_links, "Stage 06.1: flexion_links");
    limited = threads;
    limited.insert(limited.end(), diagonals.begin(), diagonals.end());
    system.links = limited;
    system.links.insert(system.links.end(), flexions.begin(), flexions.end());
    moves_ = !threads.empty() && setup.written([&] {
      system.inertias = whole("Stage 06.1: sheet_inertias", sheet_inertias(grid, density, pins));
      explicit_step(std::vector<Vec3>(state.size()), frame_seconds);
    });
    if (!moves_) return;
    find_what_is_written(setup);
    if (method.substeps == 0) method.substeps = enough_substeps(weave, density);
  }

  /// Whether enough is written for it to move, and it has not blown up.
  bool moves() const { return moves_ && !blown_up_; }
  bool has_blown_up() const { return blown_up_; }
  double spacing() const {
    return std::min(grid.width / (grid.columns - 1), grid.length / (grid.rows - 1));
  }

  /// Advances by one frame.
  void advance(const Contacts& contacts = {}) {
    if (!moves()) return;
    const State before = state;
    const bool was_pinned = held_ && std::exchange(system.inertias.at(*held_).pinned, true);
    if (method.implicit) {
      state =
          whole("Stage 06.4: advance_implicitly",
                advance_implicitly(system, state, air_forces(), frame_seconds, method.substeps));
    } else {
      advance_explicitly(contacts);
    }
    if (held_) {
      system.inertias.at(*held_).pinned = was_pinned;
      state.at(*held_).velocity = Vec3{0};
      held_.reset();
    }
    if (blown_up_) state = before;
  }

  /// Pins a particle for one frame, and sends it towards `place`. A pin stays where it is left.
  void hold(std::size_t particle, Vec3 place) {
    if (!moves()) return;
    constexpr double fastest = 3;  // m/s
    held_ = particle;
    const Vec3 pull = 15.0 * (place - state.at(particle).position);
    state.at(particle).velocity = pull * (fastest / std::max(glm::length(pull), fastest));
  }

  std::vector<Vec3> air_forces() const {
    if (!method.wind) return std::vector<Vec3>(state.size());
    return whole("Stage 06.2: wind_forces", wind_forces(wind, faces_, state));
  }

  /// The pairs that may collide in the next frame. Neighbours in the sheet are exempt.
  std::vector<Pair> near_pairs() const {
    std::vector<Pair> near = close_pairs(state, flat_, 1.9 * spacing(), 1.5 * spacing());
    for (const auto& [a, b] : near)
      check_index(std::max(a, b), flat_.size(), "Stage 06.10: close_pairs");
    return near;
  }

  /// Gives the air a grip along the cloth too, in N·s/m³, with lab 04's drag.
  void set_skin_drag(double on_each_square_metre) {
    system.air.linear = on_each_square_metre * grid.width * grid.length / state.size();
  }

  Grid grid;
  Method method;
  State state;
  System system;
  Wind wind;
  bool may_blow_up = false;  ///< If so it then stops, and the rest of the scene goes on.
  double self_friction = 0.3;
  std::vector<Link> threads, diagonals, flexions;
  std::vector<Link> limited;  ///< Provot leaves the flexion springs free, since cloth folds.
  std::vector<Pair> pairs;    ///< Those that may collide in this frame.

 private:
  /// Hands on a list that has an item for each particle.
  template <class List>
  List whole(std::string_view source, List list) const {
    return of_size(flat_.size(), source, std::move(list));
  }

  void find_what_is_written(Setup& setup) {
    const auto check = [&](bool& part, const std::function<void()>& trial) {
      part = part && setup.written(trial);
    };
    check(method.wind, [&] { air_forces(); });
    if (method.implicit) {
      moves_ = setup.written([&] { advance_implicitly(system, state, air_forces(), 1e-3, 1); });
    }
    bool limits = method.passes > 0;
    check(limits, [&] {
      Random random{1};
      limit_elongation(state, system.inertias, limited, 0, 1, random);
    });
    if (!limits) method.passes = 0;
    method.velocities = method.velocities && limits;
    check(method.velocities, [&] { with_corrected_velocities(state, state, 1); });
    check(method.tethers, [&] {
      tethers_ = tie_tethers(flat_, system.inertias, 2);
      for (const Tether& tether : tethers_) {
        check_index(std::max(tether.pin, tether.particle), state.size(), "Stage 06.9: tie_tethers");
      }
      pull_tethers(state, tethers_, 0);
    });
    check(method.self_collision, [&] {
      close_pairs(state, flat_, spacing(), spacing());
      const std::vector<Pair> pair{{0, 1}};
      keep_apart(state, system.inertias, pair, {2 * grid.width, 0});
    });
  }

  int enough_substeps(const Weave& weave, double density) const {
    if (method.implicit) return 1;
    // The fastest wave has each particle going against its neighbours. Damping shortens the step.
    const double mass = density * grid.width * grid.length / state.size();
    const double stiffness =
        weave.weft + weave.warp + 2 * weave.shear + weave.weft_flexion + weave.warp_flexion;
    const double omega = std::sqrt(4 * stiffness / mass);
    const double zeta = weave.damping_time * omega / 2;
    double h = 2 / omega * (std::sqrt(1 + zeta * zeta) - zeta);

    // In each substep the links at a pin must take back the fall g·h² of all the particles that
    // hang from it. Keep each pass's part of that to a small strain.
    const double pins = std::count_if(system.inertias.begin(), system.inertias.end(),
                                      [](const Inertia& inertia) { return inertia.pinned; });
    if (method.passes > 0 && pins > 0) {
      const double fall = 0.006 * spacing() * method.passes * pins / state.size();
      h = std::min(h, std::sqrt(fall / 9.81));
    }
    return std::max(static_cast<int>(std::ceil(frame_seconds / h)), least_substeps);
  }

  State explicit_step(const std::vector<Vec3>& extra, double h) const {
    const integration::Dynamics dynamics = [&](const State& at, double /*t*/) {
      std::vector<Vec3> a = integration::accelerations(system, at);
      for (std::size_t i = 0; i < a.size(); ++i) {
        if (!system.inertias.at(i).pinned) a[i] += extra.at(i) / system.inertias[i].mass;
      }
      return a;
    };
    return integration::semi_implicit_euler_step(state, dynamics, 0, h);
  }

  void advance_explicitly(const Contacts& contacts) {
    const double h = frame_seconds / method.substeps;
    // Balls this wide leave no hole in a cell.
    const Touch self{0.9 * spacing(), self_friction};
    if (method.self_collision) pairs = near_pairs();
    std::vector<Vec3> air;
    for (int n = 0; n < method.substeps && !blown_up_; ++n) {
      // The air changes slowly beside the springs.
      if (n % std::max(method.substeps / least_substeps, 1) == 0) air = air_forces();
      state = corrected(explicit_step(air, h), h);
      if (method.self_collision) {
        state = whole("Stage 06.10: keep_apart",
                      keep_apart(std::move(state), system.inertias, pairs, self));
      }
      if (contacts) contacts(state, h);
      blown_up_ = may_blow_up && !(greatest_speed() < 1000);
    }
  }

  State corrected(State stepped, double h) {
    if (method.passes == 0) return stepped;
    State next = method.tethers ? whole("Stage 06.9: pull_tethers",
                                        pull_tethers(stepped, tethers_, method.limit))
                                : stepped;
    next = whole("Stage 06.3: limit_elongation",
                 limit_elongation(std::move(next), system.inertias, limited, method.limit,
                                  method.passes, random_));
    if (!method.velocities) return next;
    return whole("Stage 06.3: with_corrected_velocities",
                 with_corrected_velocities(stepped, std::move(next), h));
  }

  double greatest_speed() const {
    double squared = 0;
    for (const Particle& p : state) squared = std::max(glm::dot(p.velocity, p.velocity), squared);
    return std::sqrt(squared);
  }

  static constexpr int least_substeps = 4;

  State flat_;
  std::vector<Face> faces_;
  std::vector<Tether> tethers_;
  Random random_;
  std::optional<std::size_t> held_;
  bool moves_ = false, blown_up_ = false;
};

}  // namespace plab::cloth
