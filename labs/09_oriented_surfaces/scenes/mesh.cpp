// A surface grows from a few fixed points of a mesh until it closes. It never sees the mesh itself.
#include "geometry/mesh_index.hpp"
#include "looks.hpp"
#include "scan.hpp"
#include "scene/props.hpp"
#include "shapes.hpp"

namespace plab::oriented_surfaces {
namespace {

Mesh model_or_knot(const OwnModel& own) {
  if (!own.file.empty()) return stood_on_ground(own.load(), 4.4);
  return stood_on_ground(tipped_up(knot_mesh(TT("tube",0.17))), 4.4);
}

class Closing : public Scene {
 public:
  explicit Closing(Setup& setup)
      : own_{setup, "A model to take the points from, in place of the knot"},
        count_{setup.integer({"count", 1800, 300, 6000, "", "About how many surfels cover it"})},
        share_{setup.number({"share", 0.12, 0.03, 0.3, "", "Of those, the share that is given"})},
        weights_{setup, {0, 0.15, 2, 1.8}, 6},
        skin_{skin_slider(setup, 0.5)},
        clear_{setup.number({"clear", 0.75, 0, 2})},
        weed_{setup.number({"weed", 0, -9, 9})},
        far_{setup.number({"far", 1.1, 0, 9})},
        mesh_{std::make_shared<Mesh>(model_or_knot(own_))},
        scan_{*mesh_, 0.8 * count_, static_cast<int>(share_ * count_), Random{setup.seed()}},
        index_{mesh_},
        film_{Abilities{setup}, TT("e",5), TT("rc",1.8)} {
    for (const Surfel& point : scan_.points) film_.add(point, true);
    film_.scale = 1 / scan_.scale;
    film_.origin = {0, 0.1, 0};
    film_.drag = TT("drag",1.5);
    film_.ball_radius = TT("ball",1.2);
    film_.substance.alignment = weights_.now();
    if (film_.can.grow) grid_ = boids::build_grid(positions_of(scan_.points), scan_.gap);
    measure(0);
  }

  void step(double time) override {
    film_.substance.alignment = weights_.now();
    film_.advance(3, [&](std::size_t i, Load& load) { guide(i, load); });
    if (++frames_ % 6 != 0) return;
    if (film_.can.grow && time > 0.5) grow(time); find_guides(); measure(time);
  }

  void draw(DrawList& list) const override {
    set_stage(list);
    const auto color = [&](std::size_t i) { return aged(front_color, film_.tags[i]); };
    draw_film(list, film_, {skin_, color});
    for (const Surfel& point : scan_.points) {
      list.sphere(film_.shown(point.position), 0.27 * film_.scale, rgb(0xe0203c), 0.2);
    }
    list.plots = {{"Surfels", {"time (s)"}, {"number"}, {{"", front_color, counts_.values()}}},
                  {"Open edges", {"time (s)"}, {"number"}, {{"", palette(1), edges_.values()}}}};
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list = film_.census_probes();
    list.push_back({"given_points", 1.0 * scan_.points.size()});
    list.push_back({"error", error_, "spacings"});
    return list;
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    film_.track(list);
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    return film_.inspect(id, list);
  }

 private:
  /// Whether a given point that faces the same way is near. Without this the rim of an open mesh
  /// would grow for ever.
  bool is_vouched_for(const Surfel& surfel) {
    boids::find_near(grid_, surfel.position, far_ * scan_.gap, near_);
    return std::any_of(near_.begin(), near_.end(), [&](std::size_t k) {
      return glm::dot(normal_of(scan_.points.at(k)), normal_of(surfel)) > 0.3;
    });
  }

  void find_guides() {
    guides_.resize(film_.surfels.size());
    for (std::size_t i = scan_.points.size(); i < guides_.size(); ++i) {
      boids::find_near(grid_, film_.surfels[i].position, TT("gr",1.6) * scan_.gap, guides_[i]);
      std::erase_if(guides_[i], [&](std::size_t k) { return glm::dot(normal_of(scan_.points.at(k)), normal_of(film_.surfels[i])) < TT("gd",0); });
    }
  }

  /// The given points align the surfels round them, from farther than those do each other. They pull only across the surface, so that they do not clear a space round themselves.
  void guide(std::size_t i, Load& load) const {
    const Surfel& surfel = film_.surfels[i];
    const Vec3 n = normal_of(surfel);
    for (const std::size_t k : guides_[i]) {
      const Surfel& point = scan_.points[k];
      const Couple couple{point.position - surfel.position, n, normal_of(point)};
      const CoupleLoad c = cocircularity_load(couple, TT("gr",1.6) * scan_.gap);
      load.force += TT("gc",1) * glm::dot(c.force, n) * n;
      load.torque += TT("gt",0) * c.torque_i + TT("gn",2) * conormality_load(couple, TT("gr",1.6) * scan_.gap).torque_i;
    }
  }

  void grow(double time) {
    // A surfel that has had time to settle, and is still not bound, is in the wrong place.
    const std::vector<double> energies = film_.energies_now();
    film_.remove([&](std::size_t i) {
      const Film::Tag& tag = film_.tags[i];
      return !tag.pinned && tag.age > 30 &&
             (energies[i] > weed_ || !is_vouched_for(film_.surfels[i]));
    });

    std::vector<Surfel> candidates = buds(film_.surfels, {TT("bs",0.95)});
    if (time > TT("st",2.5) && frames_ % 24 == 0) {
      for (const Surfel& surfel : splits(film_.surfels, 1.5, 2.3)) candidates.push_back(surfel);
    }
    // The first buds come a few at a time, from the floor up, so that there is something to watch.
    std::erase_if(candidates, [&](const Surfel& surfel) {
      return film_.scale * surfel.position.y > 2.2 * (time - 0.5) || !is_vouched_for(surfel);
    });
    film_.admit(candidates, clear_, 3 * count_ / 2);
  }

  void measure(double time) {
    film_.survey();
    counts_.add({time, film_.surfels.size()});
    edges_.add({time, film_.census.open_edges});
    if (frames_ % 30 != 0) return;
    std::vector<double> errors;
    for (const Surfel& surfel : film_.surfels) {
      errors.push_back(index_.nearest(film_.scale * surfel.position).distance / film_.scale);
    }
    error_ = rms(errors);
  }

  OwnModel own_;
  int count_;
  double share_;
  Weights weights_;
  const double& skin_;
  double clear_, weed_, far_;
  std::shared_ptr<const Mesh> mesh_;
  Scan scan_;
  MeshIndex index_;  ///< Only to measure the error.
  Film film_;
  boids::Grid grid_;
  std::vector<std::size_t> near_;
 std::vector<std::vector<std::size_t>> guides_;
  int frames_ = 0;
  double error_ = 0;  ///< The surfels' r.m.s. distance from the mesh.
  History<Vec2> counts_, edges_;
};

const bool registered = register_scene<Closing>("oriented_surfaces/mesh");

}  // namespace
}  // namespace plab::oriented_surfaces
