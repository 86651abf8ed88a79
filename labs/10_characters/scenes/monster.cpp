// A monster is tossed, and flails. Its muscles cannot move its centre of mass.
#include "character.hpp"
#include "show.hpp"

namespace plab::characters {
namespace {

class Monster : public Show {
 public:
  explicit Monster(Setup& setup)
      : Show{setup},
        fits_{setup.flag("fit", true, "Without it, the animation itself is thrown")},
        gravity_{setup.number({"gravity", 3.7, 1, 10, "m/s²", "That of Mars, to give it time"})},
        height_{setup.number({"height", 1.2, 0.3, 3, "m", "Of the toss"})},
        turns_{setup.number({"turns", 1, 0, 2, "", "Cartwheels that it is given the spin for"})},
        tempo_{setup.live_number({"tempo", 1, 0, 2, "", "Of the flailing"})},
        muscle_{setup.live_number({"muscle", 9, 2, 30, "Hz", "Of its limbs", true})},
        flab_{setup.live_number({"flab", 2, 0.5, 10, "Hz", "Of its belly, ears and tail", true})},
        beast_{Skills{setup, 7}, monster(40'000).rig} {
    beast_.add_flesh(clustered(beast_.rig.mesh, 130), std::array{0U}, 0.004, {});
    beast_.keeps_momentum = fits_ && solver().skills.flexes;
    beast_.solver.gravity = -gravity_ * upwards;
    beast_.solver.friction = 0.7;
    beast_.solver.damping = 30;
    std::vector<std::uint32_t> floppy;
    for (const char* name : {"left_ear", "right_ear", "tail_tip"}) {
      floppy.push_back(beast_.rig.find_joint(name).value());
    }
    for (std::size_t i = 0; i < beast_.particles().size(); ++i) {
      const double from_navel = glm::distance(beast_.particles()[i].rest.position, {0, 0.66, 0.4});
      softness_.push_back(
          std::max(beast_.share_below(i, floppy), glm::smoothstep(0.45, 0.3, from_navel)));
    }
    toss();
  }

  void step(double /*time*/) override {
    if (age_ > flight() + 2) return toss();
    age_ += frame_seconds;
    clock_ += tempo_ * frame_seconds;
    beast_.tones.clear();
    for (const double soft : softness_) beast_.tones.push_back(glm::mix(muscle_, flab_, soft));
    // A fitted animation may be anywhere, so it is left at the origin.
    beast_.advance(pose(beast_.keeps_momentum ? Mat4{1} : thrown(age_)), steps);
    landed_ = landed_ || solver().contacts > 0 || age_ > flight();
    if (!solver().skills.flexes) return;
    const Momenta now = momenta_of(beast_.particles());
    trail_.push_back(now.centre);
    spin_.add({age_, now.angular.z});
    if (landed_) return;
    const double off = glm::distance(now.centre, centre_ + arc(age_));
    off_path_ = std::max(off_path_, off);
    offs_.add({age_, 100 * off});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    std::vector<Surface> surfaces = beast_.surfaces();
    surfaces[0].material.glow = 0.1F;
    draw_figure(list, std::move(surfaces));
    for (int n = 0; n <= 30; ++n)
      list.sphere(centre_ + arc(flight() * n / 30), 0.03, palette(2), 0.6);
    list.path(trail_, palette(0), 4);
    list.plots = {time_plot("Centre of mass, off its parabola", "cm", offs_, 0),
                  time_plot("Angular momentum", "kg·m²/s", spin_, 1)};
    list.plots[0].y.range = {-1, std::max(10.0, 110 * off_path_)};
    list.plots[1].y.range = {-100, 500 * std::max(1.0, spin().z / 4)};
  }

  std::vector<Probe> probes() const override {
    return sizes_and(
        beast_.triangles(),
        {{"off_path", off_path_, "m"},
         {"angular_momentum", spin_.values().empty() ? 0 : spin_.values().back().y, "kg·m²/s"},
         {"airborne", landed_ ? 0.0 : 1.0}});
  }

 private:
  static constexpr int steps = 8;

  const Solver& solver() const override { return beast_.solver; }

  double flight() const { return 2 * std::sqrt(2 * height_ / gravity_); }
  Vec3 launch() const { return {2.2 / std::max(flight(), 1.6), gravity_ * flight() / 2, 0}; }
  Vec3 spin() const { return {0, 0, 2 * pi * turns_ / flight()}; }
  /// How far a stone has gone.
  Vec3 arc(double t) const { return t * launch() - gravity_ * t * t / 2 * upwards; }

  /// What an animator might do: move and turn the whole clip as if it were a stone.
  Mat4 thrown(double t) const {
    t = std::min(t, flight());
    const Vec3 pivot{0, 0.8, 0};
    const Mat4 turn = glm::mat4_cast(about({0, 0, 1}, t * spin().z));
    return glm::translate(Mat4{1}, Vec3{-1.2, 0.25, 0} + pivot + arc(t)) *
           glm::translate(turn, -pivot);
  }

  SkeletonPose pose(const Mat4& place) const {
    SkeletonPose maps = pose_at(beast_.rig, *beast_.rig.find_clip("flail"), clock_);
    for (Mat4& map : maps) map = place * map;
    return maps;
  }

  void toss() {
    age_ = clock_ = off_path_ = 0;
    landed_ = false;
    trail_.clear();
    offs_ = spin_ = History<Vec2>{};
    beast_.start(pose(beast_.keeps_momentum ? Mat4{1} : thrown(0)));
    std::vector<Particle>& particles = beast_.solver.body.particles;
    Vec4 sum{0};
    for (Particle& p : particles) {
      if (beast_.keeps_momentum) p.position += Vec3{thrown(0)[3]};
      sum += p.mass * Vec4{p.position, 1};
    }
    centre_ = sum / sum.w;
    // Half a step of gravity is taken back, which puts semi-implicit Euler on the true parabola.
    const Vec3 velocity = launch() + gravity_ * frame_seconds / steps / 2 * upwards;
    for (Particle& p : particles) {
      p.velocity = velocity + glm::cross(spin(), p.position - centre_);
      p.spin = spin();
    }
  }

  bool fits_;
  double gravity_, height_, turns_;
  const double &tempo_, &muscle_, &flab_;
  Character beast_;
  std::vector<double> softness_;  ///< Of each particle, from 0 to 1.
  Vec3 centre_{0};                ///< Of mass, at the toss.
  double age_ = 0, clock_ = 0;
  double off_path_ = 0;  ///< The most in this flight.
  bool landed_ = false;
  std::vector<Vec3> trail_;
  History<Vec2> offs_, spin_;
  Floor floor_{rgb(0xf0c090), rgb(0xe0a068)};
};

const bool registered = register_scene<Monster>("characters/monster");

}  // namespace
}  // namespace plab::characters
