// Gulls on a circuit that leads straight through some balloons.
#include "02_emitters/scenes/sheet.hpp"
#include "troop.hpp"

namespace plab::boids {
namespace {

struct Circuit {
  explicit Circuit(Setup& setup)
      : count{setup.integer({"birds", 350, 1, 5000, "", "In the flock"})},
        horizon{setup.live_number({"horizon", 1.2, 0, 3, "s", "How far ahead they look"})},
        margin{setup.live_number({"margin", 0.9, 0, 3, "m", "The room that they leave"})},
        dials{setup, {{3, 5, 7}, {5, 2, 0.8}, {5, 7, 3, 0.08}, 40}} {}
  int count;
  const double &horizon, &margin;
  Dials dials;
};

class Balloons : private Circuit, public Troop {
 public:
  explicit Balloons(Setup& setup)
      : Circuit{setup},
        Troop{setup, dials, Skills{setup}, {1.15, 0.4}},
        looks_{setup.written([this] {
          steering({balls_[0].centre - Vec3{4, 0, 0}});
        })} {
    release(count, {-17, 40, 0}, {4, 3, 11}, {0, 0, 1});
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::day;
    list.haze = 600;
    list.surfaces.push_back(fields_);
    for (std::size_t i = 0; i < balls_.size(); ++i) draw_balloon(list, i);
    draw_flock(list, gull_, 2.6, 9.81, [](std::size_t) { return Color{1}; });
    if (!looks_) return;
    for (std::size_t i = 0; i < flock_.size(); ++i) {
      const Boid boid = shown(i);
      const Vec3 path = horizon * velocity_of(boid);
      if (const auto hit = first_hit(balls_, margin, boid.position, boid.position + path)) {
        list.line(boid.position, boid.position + hit->share * path, with_alpha(palette(2), 0.8),
                  1.5);
      }
    }
    list.plots.push_back(count_plot("Birds inside a balloon", "birds", insides_));
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> all = Troop::probes();
    all.push_back({"time_inside", time_inside_, "bird·s"});
    return all;
  }

 private:
  Vec3 steering(const Boid& boid) const {
    return avoid(
        boid, [this](Vec3 a, Vec3 b) { return first_hit(balls_, margin, a, b); }, horizon);
  }

  Errand errand(const Boid& boid) const override {
    const Vec3 p{boid.position.x, 0, boid.position.z};
    const Vec3 out = p / std::max(glm::length(p), 0.1);
    const Vec3 lane = 15.0 * out + Vec3{0, 40, 0} - boid.position;
    return {looks_ ? 60.0 * steering(boid) : Vec3{0},
            0.6 * lane + 6.0 * Vec3{out.z, 0, -out.x} - 2.0 * out - velocity_of(boid)};
  }

  void step_world() override {
    double inside = 0;
    for (const Boid& boid : flock_) {
      for (const Ball& ball : balls_)
        inside += glm::distance(boid.position, ball.centre) < ball.radius;
    }
    time_inside_ += inside * dt;
    insides_.add({time_, inside});
  }

  /// Only the ball is an obstacle: the basket hangs below the birds' lane.
  void draw_balloon(DrawList& list, std::size_t i) const {
    const auto& [centre, radius] = balls_[i];
    MeshBatch gores{gore_};
    for (int k = 0; k < 16; ++k) {
      gores.copies.push_back({centre, Turn{glm::angleAxis(k * pi / 8, Vec3{0, 1, 0})},
                              glm::vec3{static_cast<float>(radius)},
                              palette(k % 2 == 0   ? std::array{0, 7, 3, 4}[i]
                                      : i % 2 == 0 ? 2
                                                   : 5)});
    }
    list.mesh_batches.push_back(std::move(gores));
    const Vec3 basket = centre - Vec3{0, 1.5 * radius, 0};
    list.mesh_batches.emplace_back(baskets_).copies.push_back(
        {basket, {1, 0, 0, 0}, glm::vec3{1}, rgb(0x906038)});
    for (const Vec3& corner : {Vec3{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
      list.line(basket + 0.3 * corner, centre + radius * (0.45 * corner - Vec3{0, 0.77, 0}),
                rgb(0x403020), 1);
    }
  }

  static Vec3 on_gore(Vec2 uv) {
    const double ring = std::sin(pi * uv.y);
    return {ring * std::cos(uv.x * pi / 8), std::cos(pi * uv.y), ring * std::sin(uv.x * pi / 8)};
  }

  std::vector<Ball> balls_{
      {{1, 40, 15}, 3.6}, {{15, 41.5, 2}, 3.2}, {{6, 39, -14}, 3.4}, {{-9, 42, -14}, 2.8}};
  bool looks_;
  double time_inside_ = 0;
  History<Vec2> insides_;
  std::shared_ptr<const Mesh> gore_ =
      emitters::sheet(16, on_gore, [](Vec3) { return Color{1}; }).mesh;
  MeshBatch baskets_{std::make_shared<Mesh>(box_mesh({{-0.35, -0.55, -0.35}, {0.35, 0, 0.35}}))};
  Surface fields_ = emitters::land(
      1200, [](Vec3 p) { return 14 * emitters::bumps(p / 150.0, 3) - 10; },
      [](Vec3 p) {
        return blend(rgb(0x24542c), rgb(0x6c9440), 0.4 + 0.6 * emitters::bumps(p / 45.0));
      });
  Flipbook gull_{[this](double phase) { return bird(phase, skills_.flapping, true); },
                 {Color{1}, {}, 0.1F, 0, 0.25F}};
};

const bool registered = register_scene<Balloons>("boids/obstacles");

}  // namespace
}  // namespace plab::boids
