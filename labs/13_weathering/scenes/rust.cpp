// Rain lifts the enamel from an iron hydrant, and the rust holds water, which makes more rust.
#include "files/model_file.hpp"
#include "scenery/ageing_scene.hpp"
#include "scenery/models.hpp"

namespace plab::weathering {
namespace {

class Rust : public AgeingScene {
 public:
  explicit Rust(Setup& setup) : AgeingScene{setup, {rust, metal}} {
    const double rain = rain_parameter(setup);
    const OwnModel own{setup, "A model to make of iron, in place of the hydrant"};
    model = own.file.empty() ? hydrant() : load_model(own, BaseMaterial::enamel);
    system.sources = {
        sky_source(model.mesh, {{0, -1, 0}, 0.8}, flowing, amounts_of({{humidity, rain}}), 0.75),
        sky_source(model.mesh, {}, splashing, amounts_of({{humidity, 0.02 * rain}}), 0.1)};
    height_ = bounds(model.mesh).high.y;
    start(setup, /*grooves=*/0.3);
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes = AgeingScene::probes();
    probes.push_back({"rust_on_top", rust_between(0.8, 1)});
    probes.push_back({"rust_at_foot", rust_between(0, 0.08)});
    return probes;
  }

 private:
  /// The mean rust on the surfels between two fractions of the model's height.
  double rust_between(double low, double high) const {
    double sum = 0, count = 0;
    for (const Surfel& surfel : system.skin.surfels) {
      const double y = surfel.point.position.y;
      if (y < low * height_ || y > high * height_) continue;
      sum += surfel.amounts[rust];
      ++count;
    }
    return sum / std::max(count, 1.0);
  }

  double height_ = 0;
};

const bool registered = register_scene<Rust>("weathering/rust");

}  // namespace
}  // namespace plab::weathering
