// Two beds of flowers, each a chain on one driven root. Those on the right have particles of no
// size, and so no moments of their own.
#include "show.hpp"

namespace plab::characters {
namespace {

class Chains : public Scene {
 public:
  explicit Chains(Setup& setup)
      : links_{setup.integer({"links", 7, 3, 14, "", "Particles in a stalk"})},
        steps_{setup.integer({"substeps", 10, 1, 40, "", "Steps in a frame", true})},
        stiffness_{setup.live_number({"stiffness", 0.03, 0.005, 1, "", "s of every group", true})},
        wind_{setup.live_number({"wind", 4, 0, 10, "m/s", "In gusts"})},
        twist_{setup.live_number({"twist", 0.7, 0, 3, "rad", "How far the roots turn to and fro"})},
        beds_(2, Solver{Skills{setup, 3}}) {
    for (int n = 0; n < flowers; ++n) {
      const Vec3 out = about(upwards, 2.39996 * n) * Vec3{0.15 * std::sqrt(n), 0, 0};
      for (int bed = 0; bed < 2; ++bed) {
        const Vec3 root = Vec3{bed == 0 ? -1.0 : 1.0, 0.5, 0} + 0.6 * out;
        beds_[bed].add(stalk(root, (1.15 - 0.025 * n) * upwards + 0.7 * out), 1, {.drag = 1.5});
      }
    }
    shapes_ = beds_[1].body.particles;
    for (Particle& p : beds_[1].body.particles) p.radii = Vec3{0};
    pot_ = std::make_shared<const Mesh>(lathe_mesh({{0, 0},
                                                    {0.3, 0},
                                                    {0.3, 0},
                                                    {0.42, 0.42},
                                                    {0.46, 0.43},
                                                    {0.46, 0.52},
                                                    {0.4, 0.52},
                                                    {0.4, 0.48},
                                                    {0, 0.48}}));
  }

  void step(double time) override {
    for (int bed = 0; bed < 2; ++bed) {
      Solver& solver = beds_[bed];
      for (Particle& p : solver.body.particles) {
        if (p.driven) p.spin = p.orientation * (1.5 * twist_ * std::cos(1.5 * time) * upwards);
      }
      solver.wind = [this, time](Vec3 p) {
        return wind_ *
               Vec3{std::sin(2.2 * time - 2 * p.x), 0, 0.4 * std::sin(3.1 * time + 3 * p.z)};
      };
      solver.set_stiffness(stiffness_);
      // Points cannot have stage 5's contacts, so they are simply kept above the floor.
      solver.frame(steps_, [&](double /*h*/) {
        for (Particle& p : solver.body.particles) {
          if (p.position.y >= 0.05) continue;
          p.position.y = 0.05;
          p.velocity = Vec3{0};
        }
      });
      heights_.at(bed).add({time, height(bed)});
    }
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    list.plots = {{"Mean height of the blooms", {"time (s)"}, {"m", false, Vec2{0, 1.6}}}};
    for (int bed = 0; bed < 2; ++bed) {
      const Vec3 place{bed == 0 ? -1 : 1, 0, 0};
      list.models.push_back({pot_, rgb(0xe07848), glm::translate(Mat4{1}, place)});
      list.labels.push_back(
          {place + 1.85 * upwards, bed == 0 ? "ellipsoids" : "points", palette(bed == 0 ? 2 : 1)});
      list.plots[0].series.push_back({"", palette(bed == 0 ? 2 : 1), heights_.at(bed).values()});
      for (std::size_t i = 0; i < shapes_.size(); ++i) {
        Particle p = beds_[bed].body.particles[i];
        p.radii = shapes_[i].radii;
        list.ellipsoids.push_back(ellipsoid_of(p, rgb(0x38b040)));
        if ((i + 1) % links_ == 0)
          draw_bloom(list, p, palette(std::array{0, 4, 5, 1}.at(i / links_ % 4)));
      }
    }
  }

  std::vector<Probe> probes() const override {
    return {{"height_left", height(0), "m"}, {"height_right", height(1), "m"}};
  }

  /// The left bed. In the right one many answers are right.
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Particle& p : beds_[0].body.particles) {
      list.push_back(
          {static_cast<std::uint32_t>(list.size()), p.position, 0.06, palette(3), p.velocity});
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    const Particle& p = beds_[0].body.particles.at(id);
    return {{{"spin", glm::length(p.spin), "rad/s"}}, {}, !p.driven};
  }

  void drag(std::uint32_t id, Vec3 place) override { beds_[0].drag(id, place); }

 private:
  static constexpr int flowers = 16;

  ParticleMesh stalk(Vec3 root, Vec3 reach) const {
    const Vec3 link = reach / (links_ - 1.0), y = glm::normalize(reach);
    const Vec3 x = glm::normalize(glm::cross(y, Vec3{0, 0, 1}));
    const Quat axes = glm::quat_cast(Mat3{x, y, glm::cross(x, y)});
    ParticleMesh mesh;
    for (std::size_t i = 0; i < static_cast<std::size_t>(links_); ++i) {
      mesh.particles.push_back(
          resting({root + (1.0 * i) * link, axes}, {0.04, 0.6 * glm::length(link), 0.02}));
      if (i > 0) mesh.edges.push_back({i - 1, i});
    }
    mesh.particles[0].driven = true;
    mesh.threads = mesh.edges;
    return mesh;
  }

  /// Petals that are fixed to a particle, and so show its orientation.
  static void draw_bloom(DrawList& list, const Particle& tip, Color color) {
    const Quat face = tip.orientation * about({1, 0, 0}, -0.4);
    const Vec3 centre = tip.position + tip.orientation * Vec3{0, 0.6 * tip.radii.y, 0.03};
    list.ellipsoids.push_back({centre, {0.04, 0.04, 0.03}, Turn{face}, rgb(0xffd020), 0.2F});
    for (int n = 0; n < 7; ++n) {
      const Quat petal = face * about({0, 0, 1}, 2 * pi * n / 7);
      list.ellipsoids.push_back(
          {centre + petal * Vec3{0.08, 0, 0}, {0.06, 0.032, 0.008}, Turn{petal}, color, 0.2F});
    }
  }

  double height(int bed) const {
    double sum = 0;
    for (int n = 1; n <= flowers; ++n) sum += beds_[bed].body.particles[n * links_ - 1].position.y;
    return sum / flowers;
  }

  int links_, steps_;
  const double &stiffness_, &wind_, &twist_;
  std::vector<Solver> beds_;
  std::vector<Particle> shapes_;  ///< As they are drawn.
  std::shared_ptr<const Mesh> pot_;
  Floor floor_{rgb(0xf0e8d8), rgb(0xd0c0a8)};
  std::vector<History<Vec2>> heights_ = std::vector(2, History<Vec2>{});
};

const bool registered = register_scene<Chains>("characters/chains");

}  // namespace
}  // namespace plab::characters
