// Three jellies, each stiffer than the last, and the rigid body of the same points.
#include "toys.hpp"
#include "wobbler.hpp"

namespace plab::bodies {
namespace {

class Jellies : public Scene {
 public:
  explicit Jellies(Setup& setup)
      : figure_{setup, 9},
        young_{setup.live_number({"young", 6e4, 3e4, 1e6, "Pa", "Of the softest jelly", true})},
        ratio_{setup.live_number({"ratio", 6, 1, 10, "", "Of each modulus to the one before"})},
        damping_{
            setup.live_number({"damping_time", 0.008, 0.001, 0.03, "s", "τ of every jelly", true})},
        friction_{setup.live_number({"friction", 0.6, 0, 2, "", "Coulomb's coefficient μ"})},
        restitution_{setup.live_number({"restitution", 0.3, 0, 0.9, "", "Of the rigid body"})},
        height_{setup.live_number({"height", 0.9, 0.2, 3, "m", "Of the next drop"})},
        tilt_{setup.live_number({"tilt", 1, 0, 180, "°", "Of the next drop"})},
        period_{setup.live_number({"period", 5, 1, 600, "s", "Between drops", true})} {
    figure_.fill(setup);
    for (int i = 0; i < soft_count; ++i)
      jellies_.emplace_back(setup, figure_, colors[i], recipe(i));
    is_frozen_ = !figure_.lattice.cells.empty() &&
                 setup.written([&] { stone_.body = frozen_at_rest(figure_.lattice); });
    centre_ = stone_.body.position;
    stone_.feet = outermost(figure_.mesh->positions, centre_);
    stone_moves_ = is_frozen_ && can_collide(setup);
    let_go();
  }

  void step(double /*time*/) override {
    for (int i = 0; i < soft_count; ++i) jellies_[i].set_recipe(recipe(i));
    const double seconds = jellies_.back().affordable_frame();
    if (rounds_.tick(period_, seconds)) return let_go();
    for (int i = 0; i < soft_count; ++i) {
      if (jellies_[i].body) jellies_[i].body->advance(seconds, friction_);
      heights_[i].add({rounds_.age(), jellies_[i].height()});
      if (jellies_[i].strain() > 1e-6) strains_[i].add({rounds_.age(), 100 * jellies_[i].strain()});
    }
    for (int n = 0; n < 4 && stone_moves_; ++n) {
      std::vector<Pull> pulls;
      if (held_) pulls.push_back(hand_pull(stone_.body, held_->first, held_->second));
      stone_.advance(net_load(stone_.body, pulls, earth_gravity), std::array{integration::Plane{}},
                     {restitution_, friction_}, seconds / 4);
    }
    heights_[soft_count].add({rounds_.age(), stone_.body.position.y});
    held_.reset();
  }

  void draw(DrawList& list) const override {
    cloth_.draw(list);
    figure_.warn_if_open(list);
    for (const Wobbler& jelly : jellies_) list.surfaces.push_back(jelly.painted());
    Surface stone = figure_.painted(colors[soft_count]);
    stone.transform = pose(stone_.place_of(-centre_), stone_.body.orientation);
    list.surfaces.push_back(stone);

    Plot heights{"Centre of mass", {"time (s)"}, {"height (m)"}};
    Plot strains{"Strain of the springs", {"time (s)"}, {"r.m.s. (%)", true, Vec2{0.01, 100}}};
    for (int i = 0; i <= soft_count; ++i) {
      const bool soft = i < soft_count;
      list.labels.push_back({{lane(i), -0.2, 0.8},
                             soft ? fmt::format("{:.0f} kPa", recipe(i).young / 1000) : "rigid",
                             colors[i]});
      heights.series.push_back({"", colors[i], heights_[i].values()});
      if (soft) strains.series.push_back({"", colors[i], strains_[i].values()});
    }
    list.plots = {heights, strains};
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list{{"cells", 1.0 * figure_.lattice.cells.size()},
                            {"open_edges", 1.0 * figure_.open_edges}};
    for (int i = 0; i < soft_count; ++i) {
      list.push_back({fmt::format("strain_{}", i + 1), 100 * jellies_[i].strain(), "%"});
    }
    const std::optional<SoftBody>& stiffest = jellies_.back().body;
    list.push_back({"steps_3", stiffest ? 1.0 * stiffest->steps_in(frame_seconds) : 0});
    return list;
  }

  /// Points of the surface, body by body.
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Wobbler& jelly : jellies_) jelly.track(list);
    for (const Vec3& point : figure_.surface) {
      const Vec3 local = point - centre_;
      list.push_back({static_cast<std::uint32_t>(list.size()), stone_.place_of(local), 0.04,
                      colors[soft_count],
                      stone_moves_ ? body_point(stone_.body, local).velocity : Vec3{0}});
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const std::size_t each = figure_.surface.size();
    if (id / each < soft_count) return jellies_[id / each].inspect(id % each, list);
    if (!is_frozen_) return {};
    return {{{"mass of the body", stone_.body.mass, "kg"}},
            {{"gravity", stone_.body.mass * earth_gravity}, {"floor", stone_.contact_force()}},
            stone_moves_};
  }

  void drag(std::uint32_t id, Vec3 place) override {
    const std::size_t each = figure_.surface.size();
    if (id / each < soft_count) return jellies_[id / each].drag(id % each, place);
    held_ = {figure_.surface[id % each] - centre_, place};
  }

 private:
  static constexpr int soft_count = 3;
  inline static const std::array colors{rgb(0xff5078), rgb(0xffa012), rgb(0x58d030), rgb(0x58b0ff)};

  Recipe recipe(int i) const { return {young_ * std::pow(ratio_, i), usual_firmness, damping_}; }

  double lane(int i) const {
    return (i - 1.5) * (figure_.grid.size.x * figure_.grid.spacing + 0.25);
  }

  void let_go() {
    const Quat turn = about({0, 0, 1}, glm::radians(tilt_));
    double lowest = 0;
    for (const Vec3& point : figure_.surface) lowest = std::min(lowest, (turn * point).y);
    const auto drop = [&](int i) { return Drop{{lane(i), height_ - lowest, 0}, turn}; };
    for (int i = 0; i < soft_count; ++i) jellies_[i].let_go(drop(i));
    stone_.body = {stone_.body.mass, stone_.body.inertia, drop(soft_count).of(centre_).position,
                   turn};
    heights_.assign(soft_count + 1, History<Vec2>{});
    strains_.assign(soft_count, History<Vec2>{});
  }

  Figure figure_;
  const double &young_, &ratio_, &damping_, &friction_, &restitution_, &height_, &tilt_, &period_;
  Tablecloth cloth_{rgb(0xf4f0e8), rgb(0x7fa8c8)};
  std::vector<Wobbler> jellies_;
  HardBody stone_;
  Vec3 centre_{0};
  bool is_frozen_ = false, stone_moves_ = false;
  std::optional<std::pair<Vec3, Vec3>> held_;  ///< A point of the stone, and where the mouse is.
  Rounds rounds_;
  std::vector<History<Vec2>> heights_, strains_;
};

const bool registered = register_scene<Jellies>("bodies/jelly");

}  // namespace
}  // namespace plab::bodies
