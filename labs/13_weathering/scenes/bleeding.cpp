// Rain picks up rust from ironwork, and leaves it on the stone below.
#include "scenery/ageing_scene.hpp"
#include "scenery/models.hpp"

namespace plab::weathering {
namespace {

class Bleeding : public AgeingScene {
 public:
  explicit Bleeding(Setup& setup) : AgeingScene{setup, {rust, metal}} {
    const double rain = rain_parameter(setup);
    model = quay_wall();
    // An area source: a strip in front of the wall's top, where the wind drives the rain.
    const auto driven = [](Random& random) {
      return from_area({-1, 1.4, 0.06}, {2, 0, 0}, {0, -0.5, 0.06}, random);
    };
    system.sources = {
        {driven, flowing, amounts_of({{humidity, 1.5 * rain}, {dirt, 0.01 * rain}}), 0.5}};
    start(setup, /*grooves=*/0.12, /*wander=*/0.12);
    system.world.cling = 1;  // Water creeps back to the wall under the ironwork.
  }
};

const bool registered = register_scene<Bleeding>("weathering/bleeding");

}  // namespace
}  // namespace plab::weathering
