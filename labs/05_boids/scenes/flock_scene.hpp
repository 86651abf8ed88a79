// What the scenes with a flock share: drawing it between its steps, and the mouse.
#pragma once

#include "scenery/animals.hpp"
#include "scenery/centre.hpp"
#include "scenery/perception.hpp"
#include "scenery/plots.hpp"
#include "simulation/flock.hpp"
#include "species_sliders.hpp"

namespace plab::boids {

/// A scene of one flock, whose boids can be clicked and dragged.
class FlockScene : public Scene, protected Habitat {
 public:
  struct Body {
    double size = 1;    ///< m
    double mass = 1;    ///< kg
    bool flat = false;  ///< Whether it keeps to the ground.
  };

  void step(double time) override {
    time_ = time;
    if (frame_++ % frames_per_step == 0) take_step();
    if (dragged_)
      before_[dragged_->first].position = flock_[dragged_->first].position = dragged_->second;
    dragged_.reset();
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
    Inspection inspection =
        inspect_boid(list, all, id, sliders_.species(), written_, body_.mass, body_.flat);
    const auto [urgent, casual] = errand(all.at(id));
    inspection.values.push_back({"urgent errand", glm::length(urgent), "m/s²"});
    inspection.values.push_back({"casual errand", glm::length(casual), "m/s²"});
    inspection.draggable = true;
    return inspection;
  }

  void drag(std::uint32_t id, Vec3 place) override {
    Boid boid = flock_.at(id);
    boid.position = place;
    dragged_ = {id, confine(boid).position};
  }

 protected:
  FlockScene(Setup& setup, const SpeciesSliders& sliders, const Body& body)
      : sliders_{sliders}, written_{setup}, body_{body}, random_{setup.seed()} {}

  /// Moves whatever else is in the scene by one step.
  virtual void step_world() {}

  /// Scatters boids through an ellipsoid, with headings near `heading`.
  void scatter(int count, Vec3 centre, Vec3 radii, Vec3 heading) {
    const Limits limits = sliders_.species().limits;
    while (std::ssize(flock_) < count) {
      const Vec3 p = in_unit_ball(random_);
      const Vec3 direction = heading + random_.uniform(Vec3{-0.4}, Vec3{0.4});
      flock_.push_back(confine({centre + radii * p, glm::normalize(direction),
                                (limits.min_speed + limits.max_speed) / 2}));
    }
    before_ = flock_;
    accelerations_.resize(flock_.size());
    if (written_.measures) order_.add(0, flock_);
  }

  /// The fraction of the current step that has been shown.
  double step_fraction() const {
    return ((frame_ + frames_per_step - 1) % frames_per_step + 1.0) / frames_per_step;
  }
  Boid interpolated(const Boid& from, const Boid& to) const {
    const Vec3 heading = glm::mix(from.heading, to.heading, step_fraction());
    return {glm::mix(from.position, to.position, step_fraction()),
            glm::length(heading) > 0.1 ? glm::normalize(heading) : to.heading, to.speed};
  }
  Boid shown(std::size_t i) const { return interpolated(before_[i], flock_[i]); }

  /// `beat` is in strokes per second. Boids bank more under a lower `gravity`, and not at all at 0.
  void draw_flock(DrawList& list, const AnimatedModel& model, double beat, double gravity,
                  const std::function<Color(std::size_t)>& color) const {
    const std::size_t first = model.add_batches(list);
    for (std::size_t i = 0; i < flock_.size(); ++i) {
      const double own = variation(i);
      AnimatedModel::add(list, first, beat * (0.85 + 0.3 * own) * time_ + 37 * own,
                         place_model(written_, shown(i), body_.size * (1.1 - 0.2 * own), color(i),
                                     accelerations_[i], gravity));
    }
    if (written_.measures) list.plots.push_back(order_.plot());
  }

  SpeciesSliders sliders_;
  WrittenStages written_;
  Body body_;
  Random random_;
  std::vector<Boid> flock_;
  std::vector<Vec3> accelerations_;  ///< Each boid's level acceleration, smoothed, in m/s².
  double time_ = 0;

 private:
  void take_step() {
    step_world();
    before_ = flock_;
    flock_ = next_flock(before_, sliders_.species(), *this, written_, random_);
    for (std::size_t i = 0; i < flock_.size(); ++i) {
      const Vec3 change = velocity_of(flock_[i]) - velocity_of(before_[i]);
      accelerations_[i] =
          glm::mix(accelerations_[i], Vec3{change.x, 0, change.z} / step_seconds, 0.2);
    }
    if (written_.measures) order_.add(time_, flock_);
  }

  std::vector<Boid> before_;
  OrderHistory order_;
  int frame_ = 0;
  std::optional<std::pair<std::size_t, Vec3>> dragged_;
};

}  // namespace plab::boids
