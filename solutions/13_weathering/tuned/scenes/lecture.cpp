// The hydrant of `weathering/rust`, with twenty times the rain of γ-tons on finer surfels.
#include "13_weathering/scenes/years.hpp"
#include "13_weathering/tuned/shower.hpp"
#include "common/switch.hpp"

namespace plab::tuned {
namespace {

using namespace weathering;

class Deluge : public Years {
 public:
  explicit Deluge(Setup& setup)
      : Years{setup, {rust, metal}, 100'000, {60'000, 400'000}}, solver_{setup} {
    model = hydrant();
    const Cone cone{{0, -1, 0}, 0.8};
    const auto [centre, radius] = ball_round(model.mesh);
    quick_ray_ = sky_rays(centre, radius, cone);
    sources = {
        sky_over(model.mesh, cone, running, amounts_of({{humidity, rain_slider(setup)}}), 1)};
    begin(setup, grooves);
    shower_.emplace(
        model.mesh, [](const Hit& hit) { return groove_lean(hit, grooves); }, skin);
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes = Years::probes();
    probes[1] = {"hits", hits_};
    return probes;
  }

 private:
  static constexpr double grooves = 0.3;

  void let_fall(std::span<const Batch> batches, std::span<const Rule> rules) override {
    const Downpour downpour{sources[0].ray,  sources[0].chances, batches[0].load,
                            batches[0].tons, iteration_seed(),   quick_ray_};
    hits_ += solver_.is_tuned() ? shower_->fall(world, downpour, rules)
                                : reference_shower(world, skin, downpour, rules);
  }

  Switch solver_;
  std::optional<Shower> shower_;
  std::function<Ray(Random&)> quick_ray_;
  double hits_ = 0;
};

const bool registered = register_scene<Deluge>("weathering/lecture");

}  // namespace
}  // namespace plab::tuned
