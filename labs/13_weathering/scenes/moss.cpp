// Rain falls on all of a garden, and the sun dries only a part of it.
#include "years.hpp"

namespace plab::weathering {
namespace {

class Moss : public Years {
 public:
  explicit Moss(Setup& setup) : Years{setup, {moss, fungus}, 16'000} {
    const double rain = rain_slider(setup);
    const double bearing =
        glm::radians(setup.number({"sun", -60, -90, 90, "°", "Its bearing from the front"}));
    model = garden();
    const Vec3 to_sun = glm::normalize(Vec3{std::sin(bearing), 0.75, std::cos(bearing)});
    sun = to_sun;
    sources = {
        sky_over(model.mesh, {{0, -1, -0.4}, 0.7}, running, amounts_of({{humidity, rain}}), 0.8),
        sky_over(model.mesh, {{0, -0.5, -1}, 1}, splashing, amounts_of({{humidity, 0.2 * rain}}),
                 0.5),
        sky_over(model.mesh, {-to_sun, 0.3}, {}, amounts_of({{heat, 0.5}, {light, 1}}), 4)};
    begin(setup, 0.35);
  }
};

const bool registered = register_scene<Moss>("weathering/moss");

}  // namespace
}  // namespace plab::weathering
