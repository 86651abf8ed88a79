// Particles that lab 02 gives birth to and ages, that the flow moves, and that lab 03 animates.
#pragma once

#include "02_emitters/emitters.hpp"
#include "03_sprites/sprites.hpp"
#include "fluid.hpp"
#include "scene/sheets.hpp"

namespace plab::navier_stokes {

inline bool can_puff(Setup& setup) {
  return setup.written([] {
    Random random{1};
    double owed = 0;
    const emitters::Motion still = [](emitters::Particle&, double) {};
    std::vector<emitters::Particle> some;
    emitters::emit(some, {}, emitters::steady_births(owed, 20, 0.1), still, random);
    emitters::advance_all(some, still, 0.1);
    emitters::appearance({}, {{{0, 1}}, {{0, 1}}, {{0, Vec3{1}}}});
    sprites::frame_over_life(0, 1, 2);
  });
}

class Puffs {
 public:
  explicit Puffs(std::uint64_t seed, std::uint32_t first_id = 0)
      : random_{seed, first_id}, next_id_{first_id} {}

  /// One frame, in which each emitter gives birth `rate` times a second.
  void advance(const Fluid& fluid, std::span<const emitters::Emitter> sources, double rate) {
    if (!fluid.on.move) return;
    emitters::advance_all(
        all_, [](emitters::Particle&, double) {}, frame_seconds);
    const std::size_t old = all_.size();
    const std::vector<double> ages = emitters::steady_births(owed_, rate, frame_seconds);
    const emitters::Motion ride = [&](emitters::Particle& p, double dt) {
      p.position += dt * velocity_at(fluid.flow, p.position);
    };
    for (const auto& source : sources) emitters::emit(all_, source, ages, ride, random_);
    std::vector<Vec3> points;
    points.reserve(all_.size());
    for (const emitters::Particle& p : all_) {
      check_tame(p.position, "Stage 02.6: emit");
      points.push_back(p.position);
    }
    const auto ahead = fluid.moved(points, frame_seconds);
    std::size_t kept = 0;
    for (std::size_t n = 0; n < all_.size(); ++n) {
      if (n >= old) all_[n].id = next_id_++;
      if (!ahead[n]) continue;
      all_[n].velocity = (*ahead[n] - points[n]) / frame_seconds;
      all_[n].position = *ahead[n];
      all_[kept++] = all_[n];
    }
    all_.resize(kept);
  }

  const std::vector<emitters::Particle>& all() const { return all_; }

  /// `fade(position)` multiplies the opacity, to hide the edge of the grid.
  SpriteBatch as_smoke(const SpriteSheet& sheet, const emitters::Ageing& ageing,
                       const std::function<double(Vec3)>& fade) const {
    SpriteBatch batch{sheet.texture, sheet.columns, sheet.rows};
    batch.sprites.reserve(all_.size());
    for (const emitters::Particle& born : all_) {
      const emitters::Particle p = emitters::appearance(born, ageing);
      batch.sprites.push_back({p.position, glm::vec2{Vec2{2 * p.radius}},
                               Color{p.color, p.opacity * fade(p.position)},
                               2.4F * (born.id % 1000),
                               1.0F * sprites::frame_over_life(p.age, p.lifetime, sheet_frames)});
    }
    return batch;
  }

  void track(std::vector<Tracked>& list) const {
    for (const emitters::Particle& p : all_) {
      list.push_back({p.id, p.position, p.radius, Color{p.color, 1}, p.velocity});
    }
  }

 private:
  Random random_;
  std::uint32_t next_id_;
  double owed_ = 0;
  std::vector<emitters::Particle> all_;
};

}  // namespace plab::navier_stokes
