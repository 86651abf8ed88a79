// A toy dragon is shaken by its back. A few particles, on the left, carry all the mesh.
#include "geometry/creatures.hpp"
#include "particle_mesh.hpp"
#include "show.hpp"
#include "skin.hpp"

namespace plab::characters {
namespace {

class Dragon : public Show {
 public:
  explicit Dragon(Setup& setup)
      : Show{setup},
        count_{setup.integer({"count", 220, 20, 600, "", "Of particles", true})},
        k_{setup.integer({"k", 4, 1, 8, "", "Particles for each vertex"})},
        stiffness_{setup.live_number({"stiffness", 0.05, 0.003, 1, "", "s of every group", true})},
        shake_{
            setup.live_number({"shake", 0.1, 0, 0.25, "m", "How far the hand goes up and down"})},
        beat_{setup.live_number({"beat", 1.4, 0.2, 3, "Hz", "How often"})},
        patches_{setup.flag("patches", false, "Paint each vertex by its weights")},
        solver_{Skills{setup, 4}},
        skin_{surface_of(dragon(17'000).rig)} {
    ParticleMesh mesh = clustered(*skin_.rest.mesh, count_);
    double nearest = INFINITY;
    for (const Particle& p : mesh.particles)
      nearest = std::min(nearest, glm::distance(p.position, grip));
    for (Particle& p : mesh.particles) {
      p.driven = glm::distance(p.position, grip) < nearest + 0.16;
      const std::size_t vertex = nearest_two(skin_.rest.mesh->positions, p.position).a;
      colors_.push_back(patches_ ? palette(colors_.size()) : skin_.rest.colors[vertex]);
    }
    solver_.add(mesh, stiffness_, {.drag = 0.5});
    solver_.reset(home);
    if (solver_.skills.skins) skin_.bind(solver_.body.particles, k_);
    for (std::size_t v = 0; patches_ && v < skin_.weights.size(); ++v) {
      Color& color = skin_.rest.colors[v] = Color{0, 0, 0, 1};
      for (const auto& [i, w] : skin_.weights[v])
        color = glm::min(color + colors_[i] * static_cast<float>(w), 1.0F);
    }
    skin_.rest.material = {.gloss = 0.45F, .glow = 0.1F};
  }

  void step(double time) override {
    if (!solver_.skills.steps) return;
    phase_ += 2 * pi * beat_ * frame_seconds;
    reach_ += 0.05 * (shake_ - reach_);
    const Quat turn = about(upwards, 3 * reach_ * std::sin(phase_ / 3));
    const Vec3 hand = home + grip + reach_ * std::sin(phase_) * upwards;
    for (Particle& p : solver_.body.particles) {
      if (!p.driven) continue;
      aim(p, {hand + turn * (p.rest.position - grip), turn * p.rest.orientation}, frame_seconds);
    }
    solver_.set_stiffness(stiffness_);
    solver_.frame(8);
    strain_.add({time, solver_.strain()});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    const std::vector<Particle>& particles = solver_.body.particles;
    Surface surface = skin_.on(particles, solver_.engine.get());
    if (skin_.weights.empty()) surface.transform = glm::translate(Mat4{1}, home);
    draw_figure(list, {surface});
    const Vec3 shift{-2 * home.x, 0, 0};
    for (std::size_t i = 0; i < particles.size(); ++i) {
      Particle small = particles[i];
      small.radii *= 0.75;
      list.ellipsoids.push_back(ellipsoid_of(small, small.driven ? palette(7) : colors_[i], shift));
    }
    for (const auto& [a, b] : solver_.edges) {
      list.line(particles[a].position + shift, particles[b].position + shift, palette(5), 1.5);
    }
    list.plots = {time_plot("Strain of the edges", "r.m.s. (%)", strain_)};
  }

  std::vector<Probe> probes() const override {
    return sizes_and(skin_.triangles(), {{"strain", solver_.strain(), "%"}});
  }

 private:
  static constexpr Vec3 grip{0, 0.6, 0.1}, home{1.15, 0.55, 0};

  const Solver& solver() const override { return solver_; }

  int count_, k_;
  const double &stiffness_, &shake_, &beat_;
  bool patches_;
  Solver solver_;
  Skin skin_;
  std::vector<Color> colors_;
  double phase_ = 0, reach_ = 0;
  Floor floor_{rgb(0xd8ece8), rgb(0x90c4c8)};
  History<Vec2> strain_{300};
};

const bool registered = register_scene<Dragon>("characters/dragon");

}  // namespace
}  // namespace plab::characters
