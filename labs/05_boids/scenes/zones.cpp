// The zone model at three times its own speed. One slider turns a swarm into a mill, or a school.
#include "tank.hpp"

namespace plab::boids {
namespace {

class ZonesScene : public Scene {
 public:
  explicit ZonesScene(Setup& setup)
      : orientation_{setup.live_number(
            {"orientation", 2.5, 0, 15, "m", "The second zone's width"})},
        attraction_{setup.live_number({"attraction", 14, 0, 20, "m", "The third zone's width"})},
        field_{setup.live_number({"field_of_view", 270, 0, 360, "°", "The whole angle"})},
        turn_rate_{setup.live_number({"turn_rate", 40, 5, 200, "°/s", "The fastest turn"})},
        noise_{setup.live_number({"noise", 0.05, 0, 1, "rad", "In each step"})},
        tank_{setup.integer({"animals", 100, 1, 500, "", "In the group"}), Random{setup.seed()}},
        skills_{setup},
        swims_{Tank::can_swim(setup)} {
    if (skills_.measures) order_.add(0, tank_.group());
  }

  void step(double /*time*/) override {
    if (frame_++ % 2 != 0) return;
    tank_.step(zones(), swims_);
    if (skills_.measures) order_.add((frame_ + 1) * Tank::dt / 2, tank_.group());
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::day;
    list.surfaces.push_back(sea_);
    const std::size_t first = fish_.open(list);
    for (std::size_t i = 0; i < tank_.group().size(); ++i) {
      Flipbook::add(list, first, frame_ / 20.0 + quirk(i),
                    skills_.place(shown(i), 1.7, heading_color(shown(i).heading)));
    }
    if (!skills_.measures) return;
    list.plots.push_back(order_.plot());
    list.plots.back().x.label = "the model's time (s)";
  }

  std::vector<Probe> probes() const override {
    return {{"polarisation", order_.p}, {"rotation", order_.m}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    for (std::uint32_t i = 0; i < tank_.group().size(); ++i) {
      const Boid boid = shown(i);
      all.push_back({i, boid.position, 0.7, heading_color(boid.heading), velocity_of(boid)});
    }
    return all;
  }

  /// Shows the three zones, and ties the boid to those that it sees in each.
  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const Boid self = shown(id);
    const Zones z = zones();
    const std::array<Senses, 3> shells{
        {{z.repulsion},
         {z.repulsion + z.orientation, z.field_of_view},
         {z.repulsion + z.orientation + z.attraction, z.field_of_view}}};
    for (const Senses& shell : shells) draw_view(list, self, shell, true);
    if (!swims_ || !skills_.sight) return {};
    Inspection counts{{{"too near", 0}, {"to follow", 0}, {"to join", 0}}, {}};
    for (std::size_t j = 0; j < tank_.group().size(); ++j) {
      for (std::size_t k = 0; k < 3 && j != id; ++k) {
        if (!sees(self, shells[k], shown(j).position)) continue;
        list.line(self.position, shown(j).position, with_alpha(palette(k), k == 2 ? 0.25 : 1), 2);
        ++counts.values[k].value;
        break;
      }
    }
    list.arrow(self.position, 4.0 * zone_direction(tank_.group(), id, z), palette(5), 0.1);
    return counts;
  }

 private:
  Zones zones() const {
    return {1, orientation_, attraction_, glm::radians(field_), glm::radians(turn_rate_), noise_};
  }
  Boid shown(std::size_t i) const { return tank_.shown(i, frame_ % 2 == 0 ? 1 : 0.5); }

  const double &orientation_, &attraction_, &field_, &turn_rate_, &noise_;
  Tank tank_;
  Skills skills_;
  bool swims_;
  int frame_ = 0;
  OrderLog order_;
  Flipbook fish_ = pale_fish();
  Surface sea_ = open_sea();
};

const bool registered = register_scene<ZonesScene>("boids/zones");

}  // namespace
}  // namespace plab::boids
