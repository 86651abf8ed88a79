// A cloth dropped over a ball, a table, any mesh or the bare floor.
#include "geometry/mesh_index.hpp"
#include "sheets.hpp"

namespace plab::cloth {
namespace {

const integration::Ball globe{{0, 0.62, 0}, 0.33};

enum class Shape : std::size_t { ball, table, knot, floor };

/// The mesh that the cloth falls on, about 1 m across, or none for the ball and the floor.
std::shared_ptr<const Mesh> chosen_form(Setup& setup, Shape shape) {
  const OwnModel own{setup, "A model in its place: OBJ, PLY, STL or glTF"};
  if (!own.file.empty()) return std::make_shared<Mesh>(stood_on_ground(own.load(), 1));
  if (shape == Shape::ball || shape == Shape::floor) return nullptr;
  if (shape == Shape::table) {
    return std::make_shared<Mesh>(lathe_mesh({{0, 0},
                                              {0.24, 0},
                                              {0.22, 0.04},
                                              {0.05, 0.1},
                                              {0.04, 0.68},
                                              {0.37, 0.72},
                                              {0.4, 0.76},
                                              {0.37, 0.8},
                                              {0.3, 0.8},
                                              {0, 0.8}},
                                             48));
  }
  return std::make_shared<Mesh>(stood_on_ground(tipped_up(knot_mesh(0.24)), 1));
}

class Drape : public Sheets {
 public:
  explicit Drape(Setup& setup)
      : shape_{static_cast<Shape>(
            setup.choice("shape", {"ball", "table", "knot", "floor"}, "What it falls on"))},
        mesh_{chosen_form(setup, shape_)},
        friction_{setup.live_number({"friction", 0.6, 0, 2, "", "Coulomb's coefficient"})},
        spin_{setup.live_number({"spin", 0, -6, 6, "rad/s", "Of the ball"})} {
    const std::size_t points = setup.integer({"points", 40, 8, 80, "", "Along each side"});
    const double side = setup.number({"side", 1.7, 0.5, 3, "m", "Of the cloth"});
    const double tilt =
        glm::radians(setup.number({"tilt", 0, 0, 90, "°", "Of the cloth at first"}));
    const double offset = setup.number({"offset", 0, -3, 3, "m", "Moves the cloth to the front"});
    const bool self = setup.flag("self_collision", true, "Whether the cloth stops itself");
    if (mesh_) index_ = std::make_unique<MeshIndex>(mesh_);

    const Grid grid{points, points, side, side};
    const Vec3 warp{0, -std::sin(tilt), std::cos(tilt)};
    const double top = mesh_        ? bounds(*mesh_).high.y
                       : has_ball() ? globe.centre.y + globe.radius
                                    : 0;
    const Vec3 centre{0, top + 0.15 - side / 2 * warp.y, offset};
    State start = flat_state(grid, centre - side / 2 * (Vec3{1, 0, 0} + warp), {1, 0, 0}, warp);
    // Nothing that is perfectly flat knows which way to buckle.
    for (Particle& p : start) p.position += 0.01 * glm::perlin(3.0 * p.position) * Vec3{0, 1, 1};
    // The threads carry the weight. If the limit did, its random order would keep the cloth astir.
    const Weave weave{80, 80, 0.8, 0.6, 0.6, 4e-4};
    const Method method{.passes = 1, .limit = 0.2, .wind = true, .self_collision = true};
    ProvotCloth& sheet =
        sheets_.emplace_back(setup, grid, weave, 0.25, start, std::vector<std::size_t>{}, method);
    sheet.method.substeps = std::max(sheet.method.substeps, 12);
    finds_pairs_ = sheet.moves() && sheet.method.self_collision;
    sheet.method.self_collision = finds_pairs_ && self;
    sheet.wind.coefficient = 0.5;
    sheet.set_skin_drag(0.3);
    skin_.emplace(grid, tartan(), points < 70 ? 2 : 1);
    sightings_.resize(start.size());
    thickness_ = 0.005 + (mesh_ ? 0.4 : 0.15) * sheet.spacing();
    touches_ = setup.written([] {
      resolve_contact({Vec3{0}, {0, -1, 0}}, ball_clearance({}, {0, 0.5, 0}), {}, 1);
    });
  }

  void step(double time) override {
    // Without contact it would fall for ever.
    if (!touches_ && time > 0.5) return;
    angle_ += spin_ * frame_seconds;
    if (touches_) {
      sheets_[0].advance([this](State& state, double h) { keep_out(state, h); });
    } else {
      sheets_[0].advance();
    }
    most_inside_ = std::max(most_inside_, count_inside());
    speeds_.add({time, mean_speed()});
  }

  void draw(DrawList& list) const override {
    list.sun = glm::vec3{-0.6, 0.75, 0.55};
    if (mesh_) {
      list.models.push_back({mesh_, rgb(0xe8dcc4)});
    } else if (has_ball()) {
      list.sphere(globe.centre, globe.radius, brass);
      draw_block(list, {0, 0.015, 0}, {0.3, 0.03, 0.3}, timber,
                 glm::angleAxis(angle_, Vec3{0, 1, 0}));
      draw_post(list, Vec3{0}, 0.03, globe.centre.y, timber);
    }
    skin_->draw(list, sheets_[0].state);
    list.plots.push_back(
        {"Mean speed", {"time (s)"}, {"speed (m/s)"}, {{"", palette(2), speeds_.values()}}});
  }

  std::vector<Probe> probes() const override {
    const ProvotCloth& sheet = sheets_[0];
    return {{"strain", 100 * greatest_strain(sheet.limited, sheet.state), "%"},
            {"mean_speed", mean_speed(), "m/s"},
            {"most_inside", most_inside_},
            {"closest_pair", closest_pair(), "m"}};
  }

 private:
  /// What the mesh last said about a particle. Near `from`, the mesh is taken to be that plane.
  struct Sighting {
    Vec3 from{1e9};
    Clearance clearance;
  };

  bool has_ball() const { return !mesh_ && shape_ == Shape::ball; }

  Clearance mesh_clearance(std::size_t particle, Vec3 point) {
    Sighting& last = sightings_[particle];
    const double trusted = std::max(thickness_, std::abs(last.clearance.distance)) / 2;
    if (glm::distance(point, last.from) > trusted) {
      const Nearest nearest = index_->nearest(point);
      last = {point, {nearest.normal, nearest.distance}};
      // No particle gets so deep: it is outside, and sees the back of an open mesh.
      if (nearest.distance < -2 * thickness_) last.clearance = {-nearest.normal, -nearest.distance};
    }
    const Vec3 normal = last.clearance.normal;
    return {normal, last.clearance.distance + glm::dot(point - last.from, normal)};
  }

  void keep_out(State& state, double h) {
    const Touch touch{thickness_, friction_};
    for (std::size_t n = 0; n < state.size(); ++n) {
      Particle& p = state[n];
      if (p.position.y < thickness_) p = resolve_contact(p, {{0, 1, 0}, p.position.y}, touch, h);
      if (!mesh_ && !has_ball()) continue;
      const Clearance form =
          mesh_ ? mesh_clearance(n, p.position) : ball_clearance(globe, p.position);
      if (form.distance < thickness_) {
        // Friction acts on the velocity relative to the surface.
        const Vec3 surface = mesh_ ? Vec3{0} : glm::cross(Vec3{0, spin_, 0}, p.position);
        p = resolve_contact({p.position, p.velocity - surface}, form, touch, h);
        p.velocity += surface;
      }
    }
  }

  /// It asks the solid afresh, and trusts nothing that the contacts found.
  double count_inside() const {
    const State& state = sheets_[0].state;
    return std::count_if(state.begin(), state.end(), [&](const Particle& p) {
      return mesh_ ? index_->encloses(p.position)
                   : has_ball() && glm::distance(p.position, globe.centre) < globe.radius;
    });
  }

  /// Of particles that are not neighbours, up to one cell. It is 0 until stage 10 can find them.
  double closest_pair() const {
    if (!finds_pairs_) return 0;
    const ProvotCloth& sheet = sheets_[0];
    double closest = sheet.spacing();
    for (const auto& [a, b] : sheet.method.self_collision ? sheet.pairs : sheet.near_pairs()) {
      closest =
          std::min(closest, glm::distance(sheet.state.at(a).position, sheet.state.at(b).position));
    }
    return closest;
  }

  double mean_speed() const {
    double sum = 0;
    for (const Particle& particle : sheets_[0].state) sum += glm::length(particle.velocity);
    return sum / sheets_[0].state.size();
  }

  Shape shape_;
  std::shared_ptr<const Mesh> mesh_;
  const double& friction_;
  const double& spin_;
  std::unique_ptr<MeshIndex> index_;
  std::vector<Sighting> sightings_;
  std::optional<Skin> skin_;
  History<Vec2> speeds_;
  double thickness_ = 0, angle_ = 0, most_inside_ = 0;
  bool touches_ = false, finds_pairs_ = false;
};

// These differ only in their presets.
const bool registered = register_scene<Drape>("cloth/drape") && register_scene<Drape>("cloth/heap");

}  // namespace
}  // namespace plab::cloth
