// What the scenes with a flock share: its steps, and the mouse.
#pragma once

#include "animals.hpp"
#include "dials.hpp"
#include "mind.hpp"
#include "plots.hpp"
#include "scene/answers.hpp"
#include "scenery/centre.hpp"

namespace plab::boids {

/// Until there is a way to move them, boids go round on the spot.
inline Boid idle(Boid boid, double dt) {
  boid.heading = glm::angleAxis(2 * dt, Vec3{0, 1, 0}) * boid.heading;
  boid.position += dt * boid.speed * Vec3{boid.heading.x, 0, boid.heading.z};
  return boid;
}

/// A scene of one flock. Boids decide 20 times a second, and are drawn between their steps.
class Troop : public Scene {
 public:
  static constexpr int frames_per_step = 3;
  static constexpr double dt = frames_per_step * frame_seconds;

  struct Body {
    double size = 1;    ///< m
    double mass = 1;    ///< kg
    bool flat = false;  ///< Whether it keeps to the ground.
  };

  void step(double time) override {
    time_ = time;
    if (frame_++ % frames_per_step == 0) decide();
    if (held_) before_[held_->first].position = flock_[held_->first].position = held_->second;
    held_.reset();
  }

  std::vector<Probe> probes() const override {
    return {{"polarisation", order_.p}, {"rotation", order_.m}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all(flock_.size());
    for (std::uint32_t i = 0; i < all.size(); ++i) {
      const Boid boid = shown(i);
      all[i] = {i, boid.position, body_.size / 2, palette(5), velocity_of(boid)};
    }
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    std::vector<Boid> all(flock_.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = shown(i);
    Inspection mind = read_mind(list, all, id, dials_.species(), skills_, body_.mass, body_.flat);
    const Errand asked = errand(all.at(id));
    mind.values.push_back({"urgent errand", glm::length(asked.urgent), "m/s²"});
    mind.values.push_back({"casual errand", glm::length(asked.casual), "m/s²"});
    mind.draggable = true;
    return mind;
  }

  void drag(std::uint32_t id, Vec3 place) override {
    Boid boid = flock_.at(id);
    boid.position = place;
    held_ = {id, confine(boid).position};
  }

 protected:
  /// Make `skills` last: it calls the student's code, which must wait until all parameters are
  /// known.
  Troop(Setup& setup, const Dials& dials, const Skills& skills, const Body& body)
      : dials_{dials}, skills_{skills}, body_{body}, random_{setup.seed()} {}

  virtual Errand errand(const Boid& boid) const = 0;
  /// Puts a boid back where it can be, such as on the ground.
  virtual Boid confine(Boid boid) const { return boid; }
  /// Moves whatever else is in the scene by dt.
  virtual void step_world() {}

  /// Scatters boids through an ellipsoid, with headings near `heading`.
  void release(int count, Vec3 centre, Vec3 radii, Vec3 heading) {
    const Limits limits = dials_.species().limits;
    while (std::ssize(flock_) < count) {
      const Vec3 p = random_.uniform(Vec3{-1}, Vec3{1});
      if (glm::length(p) > 1) continue;
      const Vec3 way = heading + random_.uniform(Vec3{-0.4}, Vec3{0.4});
      flock_.push_back(confine(
          {centre + radii * p, glm::normalize(way), (limits.min_speed + limits.max_speed) / 2}));
    }
    before_ = flock_;
    felt_.resize(flock_.size());
    if (skills_.measures) order_.add(0, flock_);
  }

  /// The part of the present step that has been shown.
  double share() const {
    return ((frame_ + frames_per_step - 1) % frames_per_step + 1.0) / frames_per_step;
  }
  Boid between(const Boid& from, const Boid& to) const {
    const Vec3 heading = glm::mix(from.heading, to.heading, share());
    return {glm::mix(from.position, to.position, share()),
            glm::length(heading) > 0.1 ? glm::normalize(heading) : to.heading, to.speed};
  }
  Boid shown(std::size_t i) const { return between(before_[i], flock_[i]); }

  /// `beat` is in strokes a second. The less the `gravity`, the more they bank, but 0 is not at
  /// all.
  void draw_flock(DrawList& list, const Flipbook& model, double beat, double gravity,
                  const std::function<Color(std::size_t)>& color) const {
    const std::size_t first = model.open(list);
    for (std::size_t i = 0; i < flock_.size(); ++i) {
      const double own = quirk(i);
      Flipbook::add(
          list, first, beat * (0.85 + 0.3 * own) * time_ + 37 * own,
          skills_.place(shown(i), body_.size * (1.1 - 0.2 * own), color(i), felt_[i], gravity));
    }
    if (skills_.measures) list.plots.push_back(order_.plot());
  }

  Dials dials_;
  Skills skills_;
  Body body_;
  Random random_;
  std::vector<Boid> flock_;
  std::vector<Vec3> felt_;  ///< Each boid's level acceleration, smoothed, in m/s².
  double time_ = 0;

 private:
  void decide() {
    step_world();
    before_ = flock_;
    const Species species = dials_.species();
    std::vector<Errand> errands(flock_.size());
    for (std::size_t i = 0; i < flock_.size(); ++i) errands[i] = errand(flock_[i]);
    if (skills_.flocking) {
      flock_ = of_size(before_.size(), "Stage 05.5: step_flock",
                       step_flock(before_, species, errands, dt, random_));
    }
    for (std::size_t i = 0; i < flock_.size(); ++i) {
      if (!skills_.flocking) {
        const Vec3 alone = errands[i].urgent + errands[i].casual;
        flock_[i] = skills_.motion ? advance(flock_[i], alone, species.limits, dt, random_)
                                   : idle(flock_[i], dt);
      }
      flock_[i] = confine(flock_[i]);
      const Vec3 change = velocity_of(flock_[i]) - velocity_of(before_[i]);
      felt_[i] = glm::mix(felt_[i], Vec3{change.x, 0, change.z} / dt, 0.2);
    }
    if (skills_.measures) order_.add(time_, flock_);
  }

  std::vector<Boid> before_;
  OrderLog order_;
  int frame_ = 0;
  std::optional<std::pair<std::size_t, Vec3>> held_;
};

/// A pull towards `home` that starts at the distance `free`, and is full at twice that.
inline Vec3 homing(Vec3 position, Vec3 home, double free) {
  const double distance = glm::distance(position, home);
  if (distance <= free) return Vec3{0};
  return std::min(distance / free - 1, 1.0) * (home - position) / distance;
}

}  // namespace plab::boids
