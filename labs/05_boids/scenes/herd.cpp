// Antelopes that run round a water hole. The rules are the birds', and the ground holds them down.
#include "02_emitters/scenes/sheet.hpp"
#include "troop.hpp"

namespace plab::boids {
namespace {

/// The water is at y = 0.
double veld(Vec3 p) {
  p.y = 0;
  const double r = glm::length(p);
  return 2.2 - 4.2 * std::exp(-r * r / 170) +
         glm::smoothstep(8.0, 26.0, r) * (2.4 + 3 * emitters::bumps(p / 24.0, 2)) +
         0.25 * emitters::bumps(p / 8.0, 2) +
         glm::smoothstep(60.0, 300.0, r) * (14 + 16 * emitters::bumps(p / 130.0));
}

Vec3 uphill(Vec3 p) {
  const Vec3 x{0.5, 0, 0};
  const Vec3 z{0, 0, 0.5};
  return {veld(p + x) - veld(p - x), 0, veld(p + z) - veld(p - z)};
}

struct Grazing {
  explicit Grazing(Setup& setup)
      : count{setup.integer({"animals", 260, 1, 3000, "", "In the herd"})},
        climb{setup.live_number({"climb", 4, 0, 30, "m/s²", "How much they dislike a slope"})},
        dials{setup, {{5, 4.9, 7}, {7, 2, 0.9}, {3, 7, 2, 0.1}, 25}} {}
  int count;
  const double& climb;
  Dials dials;
};

class Herd : private Grazing, public Troop {
 public:
  explicit Herd(Setup& setup)
      : Grazing{setup}, Troop{setup, dials, Skills{setup}, {1.5, 60, true}} {
    release(count, {-24, 0, 0}, {9, 1, 22}, {0, 0, 0.5});
    for (int i = 0; i < 70; ++i) {
      const double angle = random_.uniform(0.85 * pi, 2.15 * pi);
      plant((42 + 0.04 * i * i) * Vec3{std::cos(angle), 0, std::sin(angle)});
    }
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::day;
    list.sun = {-0.8, 0.38, 0.35};
    list.haze = 420;
    list.surfaces = {land_, water_};
    list.ellipsoids = crowns_;
    list.streak_batches.push_back(trunks_);
    draw_flock(list, antelope_, 2.2, 0,
               [](std::size_t i) { return blend(Color{1}, rgb(0xa89888), quirk(i + 9000)); });
  }

 private:
  Errand errand(const Boid& boid) const override {
    const Vec3 p{boid.position.x, 0, boid.position.z};
    const Vec3 out = p / std::max(glm::length(p), 0.1);
    const double wet = 1 - glm::smoothstep(11.0, 17.0, glm::length(p));
    return {14 * wet * out,
            5.0 * homing(p, Vec3{0}, 19) - climb * uphill(p) + 0.8 * Vec3{out.z, 0, -out.x}};
  }

  /// Feet on the ground, and the heading along its slope.
  Boid confine(Boid boid) const override {
    boid.position.y = veld(boid.position);
    Vec3 way{boid.heading.x, 0, boid.heading.z};
    if (way == Vec3{0}) way.x = 1;
    way.y = glm::dot(way, uphill(boid.position));
    boid.heading = glm::normalize(way);
    return boid;
  }

  void plant(Vec3 foot) {
    foot.y = veld(foot) - 0.2;
    const Color bark = rgb(0x584030);
    const Vec3 fork = foot + Vec3{0.2, 2.2, 0};
    trunks_.streaks.push_back({fork, foot, 0.2F, 0.3F, bark, bark});
    for (int i = 0; i < 9; ++i) {
      const Vec3 tip = fork + random_.uniform({-2.8, 2.2, -2.8}, {2.8, 3.2, 2.8});
      trunks_.streaks.push_back({tip, fork, 0.05F, 0.13F, bark, bark});
      crowns_.push_back({tip,
                         {1.7, 0.45, 1.7},
                         {1, 0, 0, 0},
                         blend(rgb(0x3c5c20), rgb(0x708830), random_.uniform())});
    }
  }

  Surface land_ = emitters::sheet(
      130,
      [](Vec2 uv) {
        const Vec2 s = 2.0 * uv - 1.0;
        const Vec2 p = s * (45.0 + 555.0 * s * s * s * s);
        return Vec3{p.x, veld({p.x, 0, p.y}), p.y};
      },
      [](Vec3 p) {
        const Color dry = blend(rgb(0xdcb864), rgb(0xa8a048), 0.4 + 0.6 * emitters::bumps(p / 9.0));
        return blend(rgb(0x786044), blend(rgb(0x6c9838), dry, (p.y - 0.8) / 1.6), p.y / 0.6);
      });
  Surface water_{std::make_shared<Mesh>(lathe_mesh({{16, 0}, {0, 0}})),
                 {rgb(0x5c9cc0), {}, 1, 0.6F}};
  StreakBatch trunks_{Blend::cutout, 1, true};
  std::vector<Ellipsoid> crowns_;
  Flipbook antelope_{antelope, {Color{1}, {}, 0.05F}};
};

const bool registered = register_scene<Herd>("boids/herd");

}  // namespace
}  // namespace plab::boids
