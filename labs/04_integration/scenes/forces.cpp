// A weight on a spring, led along a fixed path, with an arrow for each force that it feels.
#include "gallows.hpp"

namespace plab::integration {
namespace {

constexpr double metres_per_newton = 0.08;

class Forces : public Scene {
 public:
  explicit Forces(Setup& setup)
      : mass_{setup.live_number({"mass", 1.5, 0.1, 3, "kg", "Of the weight"})},
        stiffness_{setup.live_number({"stiffness", 20, 0, 60, "N/m", "Of the spring"})},
        rest_length_{setup.live_number({"rest_length", 1.6, 0, 4, "m", "Of the spring"})},
        damping_{setup.live_number({"damping", 14, 0, 40, "N·s/m", "Of the spring's damper"})},
        drag_{setup.live_number({"drag", 5.5, 0, 20, "N·s²/m²", "The air's coefficient c₂"})},
        wind_{setup.live_number({"wind", -1, -3, 3, "m/s", "Towards the right"})} {
    const std::vector<Arrow> all{
        {"gravity", palette(1), [this] { return gravity_force(mass_, system().gravity); }},
        {"drag", palette(4), [this] { return drag_force(system().air, weight().velocity); }},
        {"spring", palette(2), [this] { return spring_force(spring(), weight().position, hook_); }},
        {"damper", palette(3),
         [this] {
           return damping_force(spring(), weight(), {hook_, Vec3{0}});
         }},
        {"net", palette(0), [this] { return net_forces(system(), state()).at(0); }}};
    for (const Arrow& arrow : all) {
      if (setup.written([&] { arrow.force(); })) arrows_.push_back(arrow);
    }
    has_energy_ = setup.written([this] { total_energy(system(), state()); });
  }

  void step(double time) override {
    time_ = time;
    for (Arrow& arrow : arrows_) arrow.sizes.add({time, glm::length(arrow.force())});
    if (has_energy_) energies_.add({time, total_energy(system(), state())});
  }

  void draw(DrawList& list) const override {
    gallows_.draw(list);
    const Vec3 centre = weight().position;
    draw_coil(list, hook_, centre, 0.12, palette(5));
    list.sphere(centre, 0.17, palette(5));
    std::vector<Vec3> path;
    for (int i = 0; i <= 200; ++i) path.push_back(position_at(4 * pi * i / 200));
    list.path(path, with_alpha(palette(5), 0.35), 1.5);

    Plot sizes{"Size of each force", {"time (s)"}, {"force (N)"}};
    for (const Arrow& arrow : arrows_) {
      // Side by side in depth, so that arrows along one line do not hide each other.
      const Vec3 foot = centre + Vec3{0, 0, 0.2 + 0.03 * sizes.series.size()};
      draw_arrow(list, foot, metres_per_newton * arrow.force(), arrow);
      sizes.series.push_back({arrow.name, arrow.color, arrow.sizes.values()});
    }
    list.plots.push_back(sizes);
    if (!has_energy_) return;
    list.plots.push_back(
        {"Total energy", {"time (s)"}, {"energy (J)"}, {{"", palette(6), energies_.values()}}});
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list;
    list.reserve(arrows_.size() + 1);
    for (const Arrow& arrow : arrows_)
      list.push_back({arrow.name, glm::length(arrow.force()), "N"});
    if (has_energy_) list.push_back({"energy", total_energy(system(), state()), "J"});
    return list;
  }

 private:
  struct Arrow {
    std::string name;
    Color color;
    std::function<Vec3()> force;
    History<Vec2> sizes{};
  };

  void draw_arrow(DrawList& list, Vec3 foot, Vec3 span, const Arrow& arrow) const {
    const double length = glm::length(span);
    if (!(length > 0.02)) return;
    const Vec3 up = span / length;
    const Vec3 side = glm::normalize(glm::cross(up, Vec3{0.01, 0, 1}));
    const double size = std::min(length / 2, 0.24);
    const glm::dmat4 placed{
        {size * side, 0}, {size * up, 0}, {size * glm::cross(side, up), 0}, {foot + span, 1}};
    list.line(foot, foot + span - size * up, arrow.color, 6);
    list.models.push_back({head_, arrow.color, placed});
    const double aside = arrow.name == "spring" ? 0.5 : arrow.name == "damper" ? -0.55 : 0;
    const Vec3 offset = aside == 0 ? 0.35 * up : aside * side;
    list.labels.push_back({foot + span + offset - Vec3{0, 0.12, 0}, arrow.name, arrow.color});
  }

  static Vec3 position_at(double t) { return {1.5 * std::sin(t / 2), 2 + 0.6 * std::sin(t), 0}; }
  Particle weight() const {
    return {position_at(time_), (position_at(time_ + 1e-4) - position_at(time_ - 1e-4)) / 2e-4};
  }
  State state() const { return {weight(), {hook_, Vec3{0}}}; }
  Spring spring() const { return {stiffness_, rest_length_, damping_}; }
  System system() const {
    return {{{mass_}, {1e-9, true}}, {{0, 1, spring()}}, {0, -9.81, 0}, {0, drag_, {wind_, 0, 0}}};
  }

  const double& mass_;
  const double& stiffness_;
  const double& rest_length_;
  const double& damping_;
  const double& drag_;
  const double& wind_;
  Gallows gallows_{1, 1};
  Vec3 hook_{0, 4.2, 0};
  std::shared_ptr<const Mesh> head_ =
      std::make_shared<Mesh>(lathe_mesh({{0, -1}, {0.4, -1}, {0.4, -1}, {0, 0}}, 20));
  std::vector<Arrow> arrows_;
  bool has_energy_ = false;
  History<Vec2> energies_;
  double time_ = 0;
};

const bool registered = register_scene<Forces>("integration/forces");

}  // namespace
}  // namespace plab::integration
