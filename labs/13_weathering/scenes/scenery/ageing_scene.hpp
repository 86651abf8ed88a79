// The parameters, picture and plot that the ageing scenes share. A scene supplies a model and
// sources, and its preset supplies the rules. The simulation is in simulation/iteration.hpp.
#pragma once

#include "../simulation/weathering_system.hpp"
#include "painted_mesh.hpp"
#include "scene/scene.hpp"

namespace plab::weathering {

class AgeingScene : public Scene {
 public:
  void step(double time) override;
  void draw(DrawList& list) const override;
  std::vector<Probe> probes() const override;
  std::vector<Tracked> tracked() const override { return {}; }

 protected:
  /// `surfels` is the default number of surfels. `count` holds the default and the greatest number
  /// of γ-tons per year.
  AgeingScene(Setup& setup, std::vector<Substance> plotted, double surfels = 40'000,
              Vec2 count = {2000, 20'000});

  /// Call this once, after declaring every parameter and setting `model` and `system.sources`.
  /// `grooves` is as in make_ray_caster(), and `wander` is as in World.
  void start(Setup& setup, double grooves, double wander = 0.25);

  virtual void end_of_year() {}
  PaintedMesh& painted_mesh() { return *painted_mesh_; }

  WeatheredModel model;
  WeatheringSystem system;
  std::function<void(WeatheringSystem&)> transport;  ///< As iterate() takes it.
  Point sun{-0.5, 0.7, 0.65};

 private:
  void measure();
  void repaint() const;
  void draw_one_path(DrawList& list) const;

  const double &tempo_, &path_;
  int surfels_ = 0;
  std::size_t view_ = 0;  ///< 0 for the realistic surface, or else 1 + the substance that is shown.
  bool has_tracing_ = false, has_transport_ = false;
  double iterations_due_ = 0;
  std::vector<Substance> plotted_;
  std::vector<double> means_;
  std::vector<Series> history_;
  // Painting waits until a frame is drawn, because a run without a window draws few frames.
  mutable std::optional<PaintedMesh> painted_mesh_;
  mutable int painted_iteration_ = -1;
  mutable ColorScale scale_;
};

inline double rain_parameter(Setup& setup) {
  return setup.number({"rain", 1, 0, 5, "", "How wet the climate is"});
}

}  // namespace plab::weathering
