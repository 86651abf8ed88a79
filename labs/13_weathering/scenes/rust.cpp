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
    begin(setup, 0.3);
  }
};

const bool registered = register_scene<Rust>("weathering/rust");

}  // namespace
}  // namespace plab::weathering
