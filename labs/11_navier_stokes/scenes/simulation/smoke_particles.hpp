// Particles that lab 02 emits and ages, and that the flow moves.
#pragma once

#include "02_emitters/emitters.hpp"
#include "time_step.hpp"

namespace plab::navier_stokes {

class SmokeParticles {
 public:
  explicit SmokeParticles(std::uint64_t seed, std::uint32_t first_id = 0)
      : random_{seed, first_id}, next_id_{first_id} {}

  /// Advances by one frame. Each source emits `rate` particles per second.
  void advance(const Fluid& fluid, std::span<const emitters::Emitter> sources, double rate) {
    if (!fluid.enabled.move) return;
    emitters::advance_all(
        all_, [](emitters::Particle&, double) {}, frame_seconds);
    const std::size_t old = all_.size();
    const std::vector<double> ages = emitters::steady_births(owed_, rate, frame_seconds);
    const emitters::Motion follow_flow = [&](emitters::Particle& p, double dt) {
      p.position += dt * velocity_at(fluid.flow, p.position);
    };
    for (const auto& source : sources) emitters::emit(all_, source, ages, follow_flow, random_);
    std::vector<Vec3> points;
    points.reserve(all_.size());
    for (const emitters::Particle& p : all_) {
      check_numbers(p.position, emitters::emit);
      points.push_back(p.position);
    }
    const auto ahead = move_points(fluid, points, frame_seconds);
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
