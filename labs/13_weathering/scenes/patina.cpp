// Rain turns a bronze bell, or a model of your own, from material A to material B.
#include "files/model_file.hpp"
#include "scenery/ageing_scene.hpp"
#include "scenery/models.hpp"

namespace plab::weathering {
namespace {

class Patina : public AgeingScene {
 public:
  explicit Patina(Setup& setup) : AgeingScene{setup, {patina, metal}} {
    const double rain = rain_parameter(setup);
    const OwnModel own{setup, "A model to cast in bronze, in place of the bell"};
    model = own.file.empty() ? bell() : load_model(own, BaseMaterial::bronze);
    system.sources = {
        sky_source(model.mesh, {{0, -1, 0}, 0.7}, flowing, amounts_of({{humidity, rain}}), 0.7),
        sky_source(model.mesh, {}, splashing, amounts_of({{humidity, 0.02 * rain}}), 0.1)};
    start(setup, /*grooves=*/0.3);
  }
};

const bool registered = register_scene<Patina>("weathering/patina");

}  // namespace
}  // namespace plab::weathering
