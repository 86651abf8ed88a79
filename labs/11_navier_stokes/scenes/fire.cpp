// A bonfire. Its heat lifts the air, and each particle glows with the temperature where it is.
#include "02_emitters/scenes/sheet.hpp"
#include "controls.hpp"
#include "puffs.hpp"

namespace plab::navier_stokes {
namespace {

class Bonfire : public FluidScene {
 public:
  explicit Bonfire(Setup& setup)
      : FluidScene{setup, hearth_grid(setup), {"none", {5, 4, 20}}},
        heat_{setup.live_number({"heat", 900, 0, 1800, "K", "Of the embers, above the air"})},
        cooling_{setup.live_number({"cooling", 0.6, 0.05, 3, "s", "Its time constant", true})},
        confinement_{setup.live_number({"confinement", 5, 0, 12, "1/s", "ε keeps whirls alive"})},
        flames_{setup.seed()},
        smoke_{setup.seed(), 1U << 30U},
        sparks_{setup.seed(), 1U << 31U} {
    const Index last = fluid_.walls.grid.cells - 1;
    for (const Index& i : fluid_.walls.cells.indices()) {
      const bool outside = i.x % last.x == 0 || i.z % last.z == 0 || i.y == last.y;
      if (outside) fluid_.walls.cells[i].kind = Kind::air;
    }
    const auto heap = [](Vec3 p) { return glm::length(p - Vec3{0, -0.2, 0}) - 0.42; };
    fluid_.solids.emplace_back(heap, Bounds{{-0.42, -0.62, -0.42}, {0.42, 0.22, 0.42}}, 0.04);
    fluid_.wall = Wall::free_slip;
    ask(setup);
    burns_ = can_heat(setup) && fluid_.can.momentum;
    glows_ = can_puff(setup) && fluid_.can.tracers && burns_;
  }

  void step(double time) override {
    fluid_.on = controls_.steps();
    if (burns_ && fluid_.is_halfway()) {
      warm(time);
      fluid_.half_step(lift());
    } else {
      fluid_.half_step();
    }
    if (!glows_) return;
    std::vector<emitters::Emitter> embers;
    embers.reserve(7);
    for (int n = 0; n < 7; ++n) {
      embers.push_back({.position = ember(n),
                        .size = 0.17,
                        .velocity = {},
                        .radius = {0.075, 0.03},
                        .lifetime = {0.95, 0.25}});
    }
    flames_.advance(fluid_, embers, 750);
    const emitters::Emitter above{.position = {0, 1.7, 0},
                                  .size = 0.35,
                                  .velocity = {},
                                  .radius = {0.2, 0.06},
                                  .opacity = {0.22},
                                  .lifetime = {1.5, 0.4},
                                  .color = {0.62, 0.5, 0.45},
                                  .second_color = {0.42, 0.4, 0.44}};
    smoke_.advance(fluid_, {&above, 1}, 160);
    const emitters::Emitter middle{
        .position = {0, 0.6, 0}, .size = 0.5, .velocity = {}, .lifetime = {1.5, 0.7}};
    sparks_.advance(fluid_, {&middle, 1}, 60);
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::dusk;
    list.bloom = 0.45F;
    list.haze = 30;
    list.surfaces.push_back(ground_);
    draw_slice(list, glows_);
    draw_logs(list);
    if (!glows_) return;
    list.lamp = {{0, 0.9, 0.2}, rgb(0xff9a48), static_cast<float>(2.2 * std::sqrt(heat_ / 900))};
    const auto fade = [](Vec3 x) { return glm::smoothstep(3.45, 2.7, x.y); };
    const emitters::Ageing ageing{{{0, 0.8}, {1, 2.4}}, {{0, 0}, {0.25, 1}, {1, 0}}};
    list.sprite_batches.push_back(smoke_.as_smoke(sheet_, ageing, fade));
    StreakBatch glow{Blend::additive, 1.6F};
    for (const emitters::Particle& p : flames_.all()) {
      const double hot = std::clamp((sample(temperature_, p.position) - ambient) / 900, 0.0, 1.2);
      const double life = std::clamp(p.age / p.lifetime, 0.0, 1.0);
      const Color color{1, 0.2 + 0.52 * hot * (1 - 0.4 * life), 0.04 + 0.2 * hot * hot,
                        0.17 * glm::smoothstep(0.12, 0.45, hot) * glm::smoothstep(1.0, 0.75, life) *
                            glm::smoothstep(-0.05, 0.6, life)};
      const auto r = static_cast<float>(p.radius * (0.75 - 0.45 * life));
      glow.streaks.push_back({p.position + 0.05 * p.velocity, p.position, r / 3, r, color, color});
    }
    for (const emitters::Particle& p : sparks_.all()) {
      const Color color{1, 0.8, 0.4, fade(p.position)};
      glow.streaks.push_back({p.position, p.position - 0.025 * p.velocity, 0.009F, 0.004F, color,
                              with_alpha(color, 0)});
    }
    list.streak_batches.push_back(std::move(glow));
  }

  std::vector<Probe> probes() const override {
    const std::vector<double>& rise = fluid_.flow[1].values;
    return {{"updraught", *std::max_element(rise.begin(), rise.end()), "m/s"}, leak()};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Puffs* puffs : {&flames_, &smoke_, &sparks_}) puffs->track(list);
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    for (const Tracked& p : tracked()) {
      if (p.id == id) return {{{"temperature", sample(temperature_, p.position), "K"}}, {}};
    }
    return {};
  }

 private:
  static constexpr double ambient = 290;  // K

  static Grid hearth_grid(Setup& setup) {
    const int n = setup.integer({"cells", 16, 10, 28, "", "Along each side of the floor"});
    return standing_grid({n, n * 13 / 8, n}, 2.3 / n);
  }
  static Vec3 ember(int n) {
    const double out = 0.16 * std::sqrt(n);
    return {out * std::cos(2.4 * n), 0.38 - 0.4 * out, out * std::sin(2.4 * n)};
  }

  /// Each ember flares at its own pace.
  void warm(double time) {
    const double dt = 2 * frame_seconds;
    temperature_ = checked(temperature_, "Stage 11.8: cooled",
                           cooled(fluid_.conveyed(temperature_, dt), ambient, cooling_, dt));
    for (int n = 0; n < 7; ++n) {
      const Vec3 place = ember(n);
      const double flare = heat_ * (0.8 + 0.35 * std::sin((5 + 0.9 * n) * time + 2 * n));
      for (const Index& i : temperature_.indices()) {
        const double near =
            glm::smoothstep(0.3, 0.12, glm::distance(temperature_.position(i), place));
        temperature_[i] = std::max(temperature_[i], ambient + near * flare);
      }
    }
  }

  /// Buoyancy and confinement. Hot gas is light, so it has less to push with than the formula's
  /// small changes of density suppose: it gets a third.
  Acceleration lift() const {
    const Array<Vec3> curl = checked(temperature_, "Stage 11.8: vorticity", vorticity(fluid_.flow));
    const Array<Vec3> swirl =
        checked(temperature_, "Stage 11.8: confinement", confinement(curl, confinement_));
    const Array<Vec3> total = filled(swirl, [&](Index i) {
      const Vec3 up = buoyancy(temperature_[i], ambient, earth_gravity) / 3.0;
      check_tame(up, "Stage 11.8: buoyancy");
      // Confinement feeds any whirl without end, so it is kept to the warm gas.
      return up + glm::smoothstep(0.0, 60.0, temperature_[i] - ambient) * swirl[i] /
                      std::max(1.0, glm::length(swirl[i]) / 30);
    });
    // A face is halfway between two cells.
    return [total, grid = fluid_.walls.grid](Vec3 x) {
      const Vec3 nudge{grid.spacing / 4};
      return (total.nearest(cell_at(grid, x - nudge)) + total.nearest(cell_at(grid, x + nudge))) /
             2.0;
    };
  }

  static void draw_logs(DrawList& list) {
    StreakBatch logs{Blend::cutout, 1, true};
    for (int n = 0; n < 9; ++n) {
      const Vec3 out{std::cos(0.7 * n), 0, std::sin(0.7 * n)};
      logs.streaks.push_back({0.1 * out + Vec3{0, 0.3, 0}, 0.68 * out + Vec3{0, 0.05, 0}, 0.05F,
                              0.07F, rgb(0x301810), rgb(0x7a5434)});
    }
    list.streak_batches.push_back(logs);
    for (int n = 0; n < 18; ++n) {
      const double angle = 2 * pi * n / 18;
      list.ellipsoids.push_back({{0.95 * std::cos(angle), 0.04, 0.95 * std::sin(angle)},
                                 {0.13, 0.1 + 0.03 * std::sin(5 * n), 0.17},
                                 glm::angleAxis(static_cast<float>(-angle), glm::vec3{0, 1, 0}),
                                 blend(rgb(0x77726e), rgb(0xa39a90), n % 3 / 2.0)});
    }
  }

  const double &heat_, &cooling_, &confinement_;
  Field temperature_ = fluid_.walls.grid.centres(ambient);
  Puffs flames_, smoke_, sparks_;
  SpriteSheet sheet_ = smoke_sheet();
  Surface ground_ = emitters::land(
      80, [](Vec3) { return 0; },
      [](Vec3 p) {
        return blend(rgb(0x8a7454), rgb(0x5c7040),
                     glm::length(p) / 3 - 0.3 + 0.3 * emitters::bumps(p));
      });
  bool burns_ = false, glows_ = false;
};

const bool registered = register_scene<Bonfire>("navier_stokes/fire");

}  // namespace
}  // namespace plab::navier_stokes
