// Water that wells out of a figure and runs over it. A stream dries up, runs into the sea, or lets
// go as a drop. On its way it sheds spray and mist.
#pragma once

#include "02_emitters/emitters.hpp"
#include "figure.hpp"
#include "scene/props.hpp"

namespace plab::implicit_surfaces {

using Speck = emitters::Particle;

inline Speck speck_of(Vec3 position, Vec3 velocity, double radius, double lifetime) {
  return {.position = position, .velocity = velocity, .radius = radius, .lifetime = lifetime};
}

/// Rises from 0 to 1 over the first `share` of a speck's life, and falls back over the last.
inline double presence(const Speck& speck, double share) {
  return glm::smoothstep(0.0, share * speck.lifetime,
                         std::min(speck.age, speck.lifetime - speck.age));
}

/// A speck that keeps to the figure. Its velocity is relative to the surface.
struct Stream : Speck {
  Spot spot{};
  Vec3 carried{0};  ///< The velocity of the surface under it.
};

class Waterfall {
 public:
  std::vector<Stream> streams;
  std::vector<Speck> drops, spray, mist;

  Waterfall(const Figure& figure, int count, std::uint64_t seed)
      : areas_{of_size(figure.mesh().faces.size(), "Stage 02.5: running_areas",
                       emitters::running_areas(figure.mesh()))},
        random_{seed} {
    for (int n = 0; n < count; ++n) {
      streams.push_back(spring(figure));
      streams.back().age = random_.uniform() * streams.back().lifetime;
    }
    fly(drops, 0, 0, Vec3{0});  // Finds out at once if stage 02.6 is missing.
  }

  /// `shedding` scales how readily streams let go, and how much spray and mist they shed.
  void advance(const Figure& figure, double dt, double shedding) {
    clock_ += dt;
    for (Stream& stream : streams) {
      const bool clings = run(stream, figure, dt);
      const Vec3 x = stream.position, n = figure.normal(stream.spot.face);
      const Vec3 v = stream.carried + stream.velocity;
      // Water leaves what hangs, and the trailing side of what moves fast.
      const double hanging = std::max(-n.y - 0.6, 0.0) / 0.4;
      const double trailing = std::clamp(-glm::dot(n, stream.carried), 0.0, 2.0);
      const double looseness = shedding * (0.15 + 0.5 * hanging + 0.7 * trailing);
      if (chance(13 * looseness * dt)) scatter(x, 0.5 * v + 0.25 * n, 0.22);
      if (chance(0.1 * looseness * dt)) breathe(x, 0.25 * v);
      const bool falls = !clings || chance(shedding * (5 * hanging + 0.4 * trailing) * dt);
      if (falls)
        drops.push_back(speck_of(x, 0.55 * v + 0.2 * n, random_.uniform(0.022, 0.044), 1.2));
      if (falls || x.y < 0.02 || stream.age >= stream.lifetime) stream = spring(figure);
    }
    churn(figure, shedding * dt);
    for (const Speck& drop : drops) {
      if (chance(6 * dt)) scatter(drop.position, drop.velocity, 0.15);
      if (drop.position.y + dt * drop.velocity.y > 0) continue;
      for (int n = 0; n < 4; ++n) scatter(drop.position, {0, 1.1, 0}, 0.6);
    }
    fly(drops, dt, 0.3, earth_gravity);
    fly(spray, dt, 1.6, 0.6 * earth_gravity + wind);
    fly(mist, dt, 1.5, 0.6 * wind);
  }

 private:
  static constexpr Vec3 wind{0.9, 0.1, 0.2};  // As an acceleration.

  bool chance(double p) { return random_.uniform() < p; }
  Vec3 jitter() { return random_.uniform(Vec3{-1}, Vec3{1}) * random_.uniform(0.3, 1); }

  Stream spring(const Figure& figure) {
    const emitters::SurfacePoint point = emitters::on_mesh(figure.mesh(), areas_, random_);
    check_index(point.face, areas_.size(), "Stage 02.5: on_mesh");
    const Spot spot{point.face, finite_answer(point.weights, "Stage 02.5: on_mesh")};
    const double size = random_.uniform();
    return {
        speck_of(figure.position(spot), Vec3{0}, 0.04 + 0.025 * size, random_.uniform(0.6, 1.4)),
        spot};
  }

  /// Gravity, eddies and the air push it along the surface, and friction holds it back.
  bool run(Stream& stream, const Figure& figure, double dt) const {
    stream.age += dt;
    const Vec3 moved = figure.shift(stream.spot) / dt;
    stream.carried = moved / std::max(glm::length(moved) / 8, 1.0);  // A clip may jump.
    const Vec3 x = stream.position, n = figure.normal(stream.spot.face);
    const Vec3 eddy = glm::sin(13.0 * Vec3{x.y, x.z, x.y + x.x} + 3 * clock_);
    const Vec3 push = earth_gravity + 4.0 * eddy - 2.0 * stream.carried;
    const Vec3 v = (stream.velocity + dt * push) / (1 + 9 * dt);
    stream.velocity = v - glm::dot(v, n) * n;
    const bool clings = figure.slide(stream.spot, dt * stream.velocity);
    stream.position = figure.position(stream.spot);
    return clings;
  }

  /// The sea leaps up round whatever stands in it.
  void churn(const Figure& figure, double dt) {
    const std::vector<Vec3>& vertices = figure.vertices();
    for (int n = 0; n < 60; ++n) {
      const Vec3& x = vertices[random_.bits() % vertices.size()];
      if (x.y > 0.15 || !chance(25 * dt)) continue;
      const double angle = random_.uniform(0, 2 * pi);
      const Vec3 out{std::cos(angle), 0, std::sin(angle)}, foot = Vec3{x.x, 0.01, x.z} + 0.08 * out;
      const Vec3 v = random_.uniform(0.4, 1.1) * out + Vec3{0, random_.uniform(0.8, 2.3), 0};
      drops.push_back(speck_of(foot, v, random_.uniform(0.03, 0.075), 1));
      for (int k = 0; k < 8; ++k) scatter(foot, v, 0.5);
      if (chance(0.3)) breathe(foot + Vec3{0, 0.1, 0}, 1.3 * out);
    }
  }

  void scatter(Vec3 x, Vec3 v, double spread) {
    spray.push_back({.position = x,
                     .velocity = v + spread * jitter(),
                     .radius = random_.uniform(0.001, 0.003),
                     .lifetime = random_.uniform(0.35, 1.1)});
  }
  void breathe(Vec3 x, Vec3 v) {
    mist.push_back({.position = x,
                    .velocity = v + 0.2 * jitter(),
                    .radius = random_.uniform(0.25, 0.6),
                    .lifetime = random_.uniform(1.2, 2.4)});
  }

  static void fly(std::vector<Speck>& specks, double dt, double drag, Vec3 push) {
    const emitters::Motion blown = [&](Speck& speck, double h) {
      speck.velocity = (speck.velocity + h * push) / (1 + drag * h);
      speck.position += h * speck.velocity;
    };
    emitters::advance_all(specks, blown, dt);
    std::erase_if(specks, [](const Speck& s) { return s.position.y < 0; });
  }

  std::vector<double> areas_;
  Random random_;
  double clock_ = 0;
};

}  // namespace plab::implicit_surfaces
