// A body among air, a floor and a hand: stage 3's step, with stage 5's contacts after it.
#pragma once

#include "scene/answers.hpp"
#include "scene/props.hpp"
#include "skills.hpp"

namespace plab::characters {

inline constexpr Vec3 upwards{0, 1, 0};
/// In m/s. A deep overlap is undone over several steps, and not by an explosion.
inline constexpr double parting_speed = 1;

inline double degrees_between(Quat p, Quat q) {
  const Quat turn = p * glm::conjugate(q);
  return glm::degrees(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

inline Pose pose_of(const Particle& particle) {
  return {particle.position, particle.orientation};
}

inline void put(Particle& particle, const Pose& pose) {
  particle.position = pose.position;
  particle.orientation = pose.orientation;
}

/// A particle at rest, as heavy as water unless `density` says otherwise.
inline Particle resting(const Pose& pose, Vec3 radii, double density = 1000) {
  return {pose.position, pose.orientation, pose, radii,
          density * 4 / 3 * pi * radii.x * radii.y * radii.z};
}

/// Gives a particle the velocities with which it coasts to `target` in `seconds`.
inline void aim(Particle& particle, const Pose& target, double seconds) {
  particle.velocity = (target.position - particle.position) / seconds;
  particle.spin = spin_between(particle.orientation, target.orientation, seconds);
}

/// Particles at rest, and which are neighbours.
struct ParticleMesh {
  std::vector<Particle> particles{};
  std::vector<Edge> edges{};    ///< Each end is in the other's group.
  std::vector<Edge> threads{};  ///< As a Body has them.
};

/// What a particle is part of. Two collide if either `meets` a bit of the other's `kind`.
struct Stuff {
  unsigned kind = 1, meets = 0;
  double drag = 0;  ///< The rate at which it takes on the wind's velocity, in 1/s.
  double sail = 0;  ///< More of that along its own z, for each m/s of wind, in 1/m.
};

class Solver;

/// Another way to do the work of a Solver and of its skins, with the same results.
class Engine {
 public:
  using Hook = std::function<void(double)>;

  virtual ~Engine() = default;
  virtual void frame(Solver& solver, int steps, const Hook& pull, const Hook& last) = 0;
  /// Fills `places` by skinned(). If it is `two_way`, they come holding the skeleton's own.
  virtual void carry(std::span<const Particle> particles, std::span<const Vec3> rest,
                     std::span<const std::vector<Weight>> weights, bool two_way,
                     std::span<glm::vec3> places) = 0;
};

class Solver {
 public:
  explicit Solver(const Skills& skills) : skills{skills} {}

  /// Returns the index of the mesh's first particle.
  std::size_t add(const ParticleMesh& mesh, double stiffness, Stuff stuff = {}) {
    const std::size_t first = body.particles.size();
    std::vector<Group> groups;
    for (Particle particle : mesh.particles) {
      if (particle.driven) particle.mass *= 100;  // A group then follows it, and not the reverse.
      groups.push_back({{body.particles.size()}, stiffness});
      body.particles.push_back(particle);
      stuffs_.push_back(stuff);
    }
    for (const auto& [a, b] : mesh.edges) {
      groups[a].members.push_back(first + b);
      groups[b].members.push_back(first + a);
      edges.push_back({first + a, first + b});
    }
    for (const auto& [a, b] : mesh.threads) body.threads.push_back({first + a, first + b});
    const auto is_driven = [&](std::size_t i) { return body.particles[i].driven; };
    for (const Group& group : groups) {
      if (std::all_of(group.members.begin(), group.members.end(), is_driven)) continue;
      body.groups.push_back(group);
    }
    return first;
  }

  /// Of the groups of the particles from `first` to just before `end`.
  void set_stiffness(double stiffness, std::size_t first = 0, std::size_t end = SIZE_MAX) {
    for (Group& group : body.groups) {
      if (group.members[0] >= first && group.members[0] < end) group.stiffness = stiffness;
    }
  }

  /// Puts every particle where a rigid motion takes its rest pose, and stops it.
  void reset(Vec3 shift = Vec3{0}, Quat turn = {1, 0, 0, 0}) {
    for (Particle& p : body.particles) {
      put(p, {shift + turn * p.rest.position, turn * p.rest.orientation});
      p.velocity = p.spin = Vec3{0};
    }
  }

  /// One frame. In each step, `pull(h)` comes before the contacts, and `last(h)` after them.
  using Hook = Engine::Hook;
  void frame(int steps, const Hook& pull = {}, const Hook& last = {}) {
    if (!skills.steps || !is_sound()) return;
    if (engine) return engine->frame(*this, steps, pull, last);
    const double h = frame_seconds / steps;
    if (skills.collides) find_pairs();
    std::vector<Vec3> winds;
    for (const Particle& p : body.particles) winds.push_back(wind ? wind(p.position) : Vec3{0});
    contacts = 0;
    for (int n = 0; n < steps; ++n) {
      slow_down(winds, h);
      advance(body, gravity, h);
      body.particles = of_size(stuffs_.size(), "Stage 10.3: advance", std::move(body.particles));
      if (pull) pull(h);
      if (skills.collides) contacts += touch(h) / static_cast<double>(steps);
      if (last) last(h);
    }
  }

  /// False once a particle is NaN or far away. The frame then ends the run, and says so.
  bool is_sound() const {
    return std::all_of(body.particles.begin(), body.particles.end(), [](const Particle& p) {
      return glm::length(p.position + p.velocity) < 1e9;
    });
  }

  /// The hand takes a fistful, since one particle would tear out.
  void drag(std::size_t held, Vec3 place) {
    const Particle grip = body.particles.at(held);
    Vec3 wanted = 15.0 * (place - grip.position);
    wanted *= 6 / std::max(glm::length(wanted), 6.0);
    for (Particle& p : body.particles) {
      const double away = glm::distance(p.rest.position, grip.rest.position) / envelope(grip);
      if (!p.driven) p.velocity = glm::mix(wanted, p.velocity, glm::smoothstep(2.0, 6.0, away));
    }
  }

  /// The r.m.s. change of the edges' lengths, in %.
  double strain() const {
    double sum = 0;
    for (const auto& [a, b] : edges) {
      const Particle &p = body.particles[a], &q = body.particles[b];
      const double rest = glm::distance(p.rest.position, q.rest.position);
      if (rest > 0) sum += std::pow(glm::distance(p.position, q.position) / rest - 1, 2);
    }
    return edges.empty() ? 0 : 100 * std::sqrt(sum / edges.size());
  }

  const std::vector<Stuff>& stuffs() const { return stuffs_; }

  Skills skills;
  std::shared_ptr<Engine> engine;  ///< Without one, the lab's functions do the work.
  Body body;
  std::vector<Edge> edges;
  Vec3 gravity = earth_gravity;
  std::function<Vec3(Vec3)> wind;  ///< Its velocity at a place. Without it the air is still.
  double damping = 30;             ///< The rate at which an edge's stretching dies, in 1/s.
  double friction = 0.4;
  bool has_floor = true;  ///< At y = 0.
  double contacts = 0;    ///< The mean number in a step of the last frame.

 private:
  /// The dampers act along the edges, so only the air changes a momentum.
  void slow_down(const std::vector<Vec3>& winds, double h) {
    for (std::size_t i = 0; i < winds.size(); ++i) {
      Particle& p = body.particles[i];
      if (p.driven) continue;
      const Vec3 air = winds[i] - p.velocity;
      p.velocity += std::min(h * stuffs_[i].drag, 0.5) * air;
      p.spin *= 1 - std::min(h * stuffs_[i].drag, 0.5);
      if (stuffs_[i].sail == 0) continue;
      const Vec3 n = p.orientation * Vec3{0, 0, 1};
      p.velocity += std::min(h * stuffs_[i].sail * glm::length(air), 0.5) * glm::dot(air, n) * n;
    }
    const double share = std::min(h * damping, 1.0);
    for (const auto& [i, j] : edges) {
      Particle &a = body.particles[i], &b = body.particles[j];
      const Vec3 d = b.position - a.position;
      const double wa = a.driven ? 0 : b.mass, wb = b.driven ? 0 : a.mass;
      const double scale = (wa + wb) * glm::dot(d, d);
      if (scale == 0) continue;
      const Vec3 change = share * glm::dot(b.velocity - a.velocity, d) / scale * d;
      a.velocity += wa * change;
      b.velocity -= wb * change;
    }
  }

  /// The pairs that may touch in this frame, by a sweep along a slanting line. Two of one kind
  /// whose envelopes overlap at rest never collide.
  void find_pairs() {
    struct Ball {
      double start, radius;
      Vec3 centre;
      unsigned kind, meets;
      std::size_t index;
    };
    std::vector<Ball> balls;
    for (std::size_t i = 0; i < stuffs_.size(); ++i) {
      const Particle& p = body.particles[i];
      const Vec3 half_way = frame_seconds / 2 * p.velocity;
      const Vec3 centre = p.position + half_way;
      const double radius = 1.1 * envelope(p) + glm::length(half_way);
      balls.push_back({glm::dot(centre, Vec3{0.48, 0.6, 0.64}) - radius, radius, centre,
                       stuffs_[i].kind, stuffs_[i].meets, i});
    }
    std::sort(balls.begin(), balls.end(),
              [](const Ball& a, const Ball& b) { return a.start < b.start; });
    pairs_.clear();
    for (auto a = balls.begin(); a != balls.end(); ++a) {
      for (auto b = a + 1; b != balls.end() && b->start < a->start + 2 * a->radius; ++b) {
        const Vec3 d = a->centre - b->centre;
        if (glm::dot(d, d) > std::pow(a->radius + b->radius, 2)) continue;
        if (((a->meets & b->kind) | (b->meets & a->kind)) == 0) continue;
        const Particle &p = body.particles[a->index], &q = body.particles[b->index];
        const double reach = envelope(p) + envelope(q);
        if (p.driven && q.driven) continue;
        if (a->kind == b->kind && glm::distance(p.rest.position, q.rest.position) < reach) continue;
        pairs_.emplace_back(std::min(a->index, b->index), std::max(a->index, b->index), reach);
      }
    }
    std::sort(pairs_.begin(), pairs_.end());
  }

  /// Returns the number of contacts.
  int touch(double h) {
    int count = 0;
    const auto resolve = [&](Particle& a, Particle& b, std::optional<Contact> contact) {
      if (!contact) return;
      ++count;
      const double speed = glm::dot(a.velocity - b.velocity, contact->normal);
      contact->depth = std::min(contact->depth, h * (parting_speed - speed));
      if (contact->depth > 0) collide(a, b, *contact, friction, h);
    };
    for (const auto& [i, j, reach] : pairs_) {
      Particle &a = body.particles[i], &b = body.particles[j];
      const Vec3 d = a.position - b.position;
      if (glm::dot(d, d) < reach * reach) resolve(a, b, pair_contact(a, b));
    }
    Particle ground{.driven = true};
    for (Particle& p : body.particles) {
      if (!has_floor || p.driven || p.position.y > envelope(p)) continue;
      resolve(p, ground, plane_contact(p, Vec3{0}, upwards));
    }
    return count;
  }

  std::vector<Stuff> stuffs_;
  std::vector<std::tuple<std::size_t, std::size_t, double>> pairs_;  ///< With their envelopes' sum.
};

}  // namespace plab::characters
