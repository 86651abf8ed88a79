// A post in a steady wind sheds whirls from each side in turn.
#include "controls.hpp"
#include "dust.hpp"

namespace plab::navier_stokes {
namespace {

class Street : public FluidScene {
 public:
  explicit Street(Setup& setup)
      : FluidScene{setup, channel(setup), {"vorticity", {3.2, 4, 14}, "maccormack"}},
        reynolds_{setup.live_number({"reynolds", 200, 5, 2000, "", "U D / ν", true})} {
    blow_through(fluid_.walls, wind);
    std::fill(fluid_.flow[0].values.begin(), fluid_.flow[0].values.end(), wind);
    const Vec3 half{width / 2, width / 2, 0};
    fluid_.solids.emplace_back([](Vec3 p) { return glm::length(p) - width / 2; },
                               Bounds{-half, half}, 0.01);
    fluid_.solids[0].place(post);
    ask(setup);
  }

  void step(double time) override {
    // A perfect mirror image would take long to tip over, so the post gives one twist.
    fluid_.solids[0].set_motion(Vec3{0}, {0, 0, time < 0.8 ? 12 * std::sin(pi * time / 0.8) : 0});
    fluid_.viscosity = wind * width / reynolds_;
    fluid_.on = controls_.steps();
    fluid_.step(frame_seconds);
    listen(time);
    if (!fluid_.can.tracers || !fluid_.on.move) return;
    for (int n = 0; n < nozzles && dust_.points.size() < 9000; ++n) dust_.add(nozzle(n));
    dust_.drift(fluid_, frame_seconds, nozzle);
  }

  void draw(DrawList& list) const override {
    set_flat_stage(list);
    draw_slice(list, fluid_.can.tracers);
    list.sphere(post, width / 2 + 0.02, rgb(0x68708a));
    for (const Vec3& point : dust_.points) list.sphere(point, 0.011, ink(), 1);
  }

  std::vector<Probe> probes() const override {
    return {
        {"strouhal", period_ > 0 ? width / (wind * period_) : 0}, {"sway", sway_, "m/s"}, leak()};
  }

  std::vector<Tracked> tracked() const override { return dust_.tracked(0.02); }

 private:
  static constexpr double wind = 2;     // m/s
  static constexpr double width = 0.4;  // m
  static constexpr int nozzles = 16;
  inline static const Vec3 post{-2.2, 0, 0};

  static Grid channel(Setup& setup) {
    const int across = setup.integer({"cells", 8, 4, 20, "", "Across the post"});
    return flat_grid(16 * across, 7 * across, width / across);
  }
  static Vec3 nozzle(std::size_t n) { return {-3, 0.045 * (n % nozzles - 7.5), 0}; }

  /// Times the sideways wind, three widths behind the post.
  void listen(double time) {
    const Index cells = fluid_.flow.grid.cells;
    const double now = fluid_.flow[1][{cells.x * 11 / 32, cells.y / 2, 0}];
    if (sway_ < 0 && now >= 0 && now - sway_ > 1e-6) {
      const double crossed = time - frame_seconds * now / (now - sway_);
      if (crossed_ > 0) period_ = crossed - crossed_;
      crossed_ = crossed;
    }
    sway_ = now;
    // A wake that has died down sheds nothing.
    if (std::abs(now) > 0.02) swayed_ = time;
    if (time - swayed_ > 2) period_ = crossed_ = 0;
  }

  const double& reynolds_;
  Dust dust_;
  double sway_ = 0, swayed_ = 0, crossed_ = 0, period_ = 0;
};

const bool registered = register_scene<Street>("navier_stokes/street");

}  // namespace
}  // namespace plab::navier_stokes
