// Rain picks up rust from ironwork, and leaves it on the stone below.
#include "years.hpp"

namespace plab::weathering {
namespace {

class Bleeding : public Years {
 public:
  explicit Bleeding(Setup& setup) : Years{setup, {rust, metal}} {
    const double rain = rain_slider(setup);
    model = quay_wall();
    // An area source: a strip in front of the wall's top, where the wind drives the rain.
    const auto driven = [](Random& random) {
      return from_area({-1, 1.4, 0.06}, {2, 0, 0}, {0, -0.5, 0.06}, random);
    };
    sources = {{driven, running, amounts_of({{humidity, 1.5 * rain}, {dirt, 0.01 * rain}}), 0.5}};
    wander = 0.12;
    begin(setup, 0.12);
    world.cling = 1;  // Water creeps back to the wall under the irons.
  }
};

const bool registered = register_scene<Bleeding>("weathering/bleeding");

}  // namespace
}  // namespace plab::weathering
