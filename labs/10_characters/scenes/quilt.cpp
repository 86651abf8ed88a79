// A thick quilt falls on an egg, which then turns and winds it up.
#include "geometry/sdf.hpp"
#include "show.hpp"
#include "skin.hpp"
#include "tailoring.hpp"

namespace plab::characters {
namespace {

constexpr double quilt_side = 2.1;  // m
constexpr int quilt_patches = 7;

Vec3 on_quilt(double u, double v) {
  return quilt_side * Vec3{u - 0.5, 0, v - 0.5};
}

/// A top and a bottom, which are stitched closer round each patch, and meet at the hem.
Surface patchwork(double thickness) {
  const auto side = [=](double sign) -> Pattern {
    return [=](double u, double v) {
      const double puff =
          std::abs(std::sin(quilt_patches * pi * u) * std::sin(quilt_patches * pi * v));
      const double height = std::min({u, v, 1 - u, 1 - v}) > 0 ? 0.25 + 0.35 * std::sqrt(puff) : 0;
      return 1.04 * on_quilt(u, v) + sign * height * thickness * upwards;
    };
  };
  const Weave weave{43, 43};
  Surface surface = printed(side(1), weave, [](Vec2 uv) {
    const std::array dyes{0xf04848U, 0xffc830U, 0x20b8b0U, 0x3878e8U, 0xf080b8U};
    const glm::ivec2 patch{uv * (1.0 * quilt_patches)};
    const Vec2 within = glm::abs(glm::fract(uv * (1.0 * quilt_patches)) - 0.5);
    const bool has_diamond = (patch.x + patch.y) % 2 == 0 && within.x + within.y < 0.3;
    if (has_diamond || std::max(within.x, within.y) > 0.47) return rgb(0xfff6e4);
    return rgb(dyes.at((patch.x + 2 * patch.y) % dyes.size()));
  });
  Mesh both = *surface.mesh, bottom = sewn(side(-1), weave);
  for (auto& face : bottom.faces) std::swap(face[1], face[2]);
  sdf::append(both, bottom);
  surface.mesh = std::make_shared<const Mesh>(std::move(both));
  surface.uvs.resize(2 * weave.size(), surface.uvs[0]);
  return surface;
}

class Quilt : public Show {
 public:
  explicit Quilt(Setup& setup)
      : Show{setup},
        thickness_{setup.number({"thickness", 0.07, 0.04, 0.12, "m", "Of the quilt"})},
        stiffness_{setup.live_number({"stiffness", 0.008, 0.002, 1, "", "s of every group", true})},
        friction_{setup.live_number({"friction", 0.6, 0, 1, "", "Coulomb's coefficient μ"})},
        spin_{setup.live_number({"spin", 1.5, 0, 6, "rad/s", "Of the egg, after a second"})},
        period_{setup.live_number({"period", 9, 2, 600, "s", "Between drops", true})},
        meets_itself_{setup.flag("self_collision", true, "Whether its folds touch each other")},
        solver_{Skills{setup, 5}},
        skin_{patchwork(thickness_)} {
    solver_.add(woven(on_quilt, {28, 28}, thickness_, 1.15), stiffness_,
                {2, meets_itself_ ? 3U : 1U, 0.4, 0.3});
    if (solver_.skills.skins) skin_.bind(solver_.body.particles, 4);
    Particle egg = resting({{0, 0.42, 0}}, {0.55, 0.42, 0.36});
    egg.driven = true;
    solver_.add({{egg}}, 1);
    drop();
  }

  void step(double /*time*/) override {
    age_ += frame_seconds;
    // With no contacts there is nothing to stop it.
    if (age_ > (solver_.skills.collides ? period_ : 0.6)) return drop();
    solver_.body.particles.back().spin = spin_ * glm::smoothstep(1.0, 2.0, age_) * upwards;
    solver_.set_stiffness(stiffness_);
    solver_.friction = friction_;
    solver_.frame(6);
    contacts_.add({age_, solver_.contacts});
    rate_.add({age_, turning()});
    egg_rate_.add({age_, solver_.body.particles.back().spin.y});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    draw_figure(list, {skin_.on(solver_.body.particles, solver_.engine.get())});
    list.ellipsoids.push_back(ellipsoid_of(solver_.body.particles.back(), palette(7)));
    list.plots = {time_plot("Contacts", "in a step", contacts_),
                  time_plot("Turning", "rad/s", rate_)};
    list.plots[1].series[0].name = "quilt";
    list.plots[1].series.push_back({"egg", palette(1), egg_rate_.values(), Series::Style::dashes});
  }

  std::vector<Probe> probes() const override {
    return sizes_and(skin_.triangles(),
                     {{"contacts", std::round(solver_.contacts)}, {"turning", turning(), "rad/s"}});
  }

 private:
  const Solver& solver() const override { return solver_; }

  /// The quilt's mean rate round the upright axis.
  double turning() const {
    Vec2 sum{0};
    for (const Particle& p : solver_.body.particles) {
      const Vec3 r{p.position.x, 0, p.position.z};
      if (!p.driven) sum += Vec2{glm::cross(r, p.velocity).y, glm::dot(r, r)};
    }
    return sum.x / sum.y;
  }

  void drop() {
    solver_.reset({0, 1.3, 0}, about({0.1, 1, 0.1}, 0.5));
    Particle& egg = solver_.body.particles.back();
    put(egg, egg.rest);
    age_ = 0;
    contacts_ = rate_ = egg_rate_ = History<Vec2>{};
  }

  double thickness_;
  const double &stiffness_, &friction_, &spin_, &period_;
  bool meets_itself_;
  Solver solver_;
  Skin skin_;
  double age_ = 0;
  Floor floor_{rgb(0xe8dcc8), rgb(0xc8b8a0)};
  History<Vec2> contacts_, rate_, egg_rate_;
};

const bool registered = register_scene<Quilt>("characters/quilt");

}  // namespace
}  // namespace plab::characters
