// Rain lifts the enamel from an iron hydrant, and rust holds the water that makes more.
#include "years.hpp"

namespace plab::weathering {
namespace {

class Rust : public Years {
 public:
  explicit Rust(Setup& setup) : Years{setup, {rust, metal}} {
    const double rain = rain_slider(setup);
    const OwnModel own{setup, "A model to make of iron, in place of the hydrant"};
    model = own.file.empty() ? hydrant() : own_monument(own, Stuff::enamel);
    sources = {
        sky_over(model.mesh, {{0, -1, 0}, 0.8}, running, amounts_of({{humidity, rain}}), 0.75),
        sky_over(model.mesh, {}, splashing, amounts_of({{humidity, 0.02 * rain}}), 0.1)};
    height_ = bounds(model.mesh).high.y;
    begin(setup, 0.3);
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes = Years::probes();
    probes.push_back({"rust_on_top", rust_between(0.8, 1)});
    probes.push_back({"rust_at_foot", rust_between(0, 0.08)});
    return probes;
  }

 private:
  /// The mean on the surfels between two shares of the model's height.
  double rust_between(double low, double high) const {
    double sum = 0, count = 0;
    for (const Surfel& surfel : skin.surfels) {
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
