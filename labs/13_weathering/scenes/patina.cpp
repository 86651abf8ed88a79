// Rain turns a bronze bell, or a model of your own, from material A to material B.
#include "years.hpp"

namespace plab::weathering {
namespace {

class Patina : public Years {
 public:
  explicit Patina(Setup& setup) : Years{setup, {patina, metal}} {
    const double rain = rain_slider(setup);
    const OwnModel own{setup, "A model to cast in bronze, in place of the bell"};
    model = own.file.empty() ? bell() : own_monument(own, Stuff::bronze);
    sources = {
        sky_over(model.mesh, {{0, -1, 0}, 0.7}, running, amounts_of({{humidity, rain}}), 0.7),
        sky_over(model.mesh, {}, splashing, amounts_of({{humidity, 0.02 * rain}}), 0.1)};
    begin(setup, 0.3);
  }
};

const bool registered = register_scene<Patina>("weathering/patina");

}  // namespace
}  // namespace plab::weathering
