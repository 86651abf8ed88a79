// The hydrant of `weathering/rust`, with many more γ-tons and surfels.
#include "13_weathering/scenes/scenery/ageing_scene.hpp"
#include "13_weathering/scenes/scenery/models.hpp"
#include "13_weathering/scenes/simulation/ray_casting.hpp"
#include "13_weathering/tuned/shower.hpp"
#include "common/switch.hpp"

namespace plab::tuned {
namespace {

using namespace weathering;

class HeavyRain : public AgeingScene {
 public:
  explicit HeavyRain(Setup& setup)
      : AgeingScene{setup, {rust, metal}, 100'000, {60'000, 400'000}}, solver_{setup} {
    model = hydrant();
    const Cone cone{{0, -1, 0}, 0.8};
    const auto [centre, radius] = bounding_sphere(model.mesh);
    quick_ray_ = sky_rays(centre, radius, cone);
    system.sources = {
        sky_source(model.mesh, cone, flowing, amounts_of({{humidity, rain_parameter(setup)}}), 1)};
    start(setup, grooves);
    shower_.emplace(
        model.mesh, [](const Hit& hit) { return groove_lean(hit, grooves); }, system.skin);
    transport = [this](WeatheringSystem& /*system*/) { trace_rain(); };
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes = AgeingScene::probes();
    probes[1] = {"hits", hits_};
    return probes;
  }

 private:
  static constexpr double grooves = 0.3;

  void trace_rain() {
    const Source& sky = system.sources[0];
    const Batch batch = system.batches()[0];
    const Downpour downpour{
        sky.ray,   sky.chances, batch.load, batch.count, system.iteration_random().bits(),
        quick_ray_};
    hits_ += solver_.is_tuned()
                 ? shower_->fall(system.world, downpour, system.rules.on_hit)
                 : reference_shower(system.world, system.skin, downpour, system.rules.on_hit);
  }

  Switch solver_;
  std::optional<Shower> shower_;
  std::function<Ray(Random&)> quick_ray_;
  double hits_ = 0;
};

const bool registered = register_scene<HeavyRain>("weathering/lecture");

}  // namespace
}  // namespace plab::tuned
