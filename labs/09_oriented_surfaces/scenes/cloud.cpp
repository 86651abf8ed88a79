// One cloud cools twice: on the left with bonds alone, and on the right with the three potentials.
#include "core/parallel.hpp"
#include "looks.hpp"
#include "shapes.hpp"

namespace plab::oriented_surfaces {
namespace {

class Clouds : public Scene {
 public:
  explicit Clouds(Setup& setup)
      : weights_{setup, {0.3, 0.2, 1, 2.2}, 4},
        count_{setup.integer({"count", 330, 20, 1000, "", "Particles in each cloud"})},
        thickness_{setup.number({"thickness", 1, 0.1, 1, "", "Of the cloud, over its width"})},
        bias_{setup.number({"bias", 0, 0, 4, "", "How much the first normals favour up"})},
        heat_{setup.live_number({"temperature", 0.04, 0, 0.3, "J", "At the start"})},
        skin_{skin_slider(setup, 0)},
        films_(2, Film{Abilities{setup}, 3, 2.2}) {
    Random random{setup.seed()};
    const Vec3 radii = std::cbrt(0.85 * count_ / thickness_) * Vec3{1, thickness_, 1};
    while (std::ssize(films_[0].surfels) < count_) {
      const Surfel surfel{radii * in_unit_ball(random),
                          facing(glm::normalize(in_unit_ball(random) + Vec3{0, bias_, 0}))};
      const auto is_close = [&](const Surfel& other) {
        return glm::distance(other.position, surfel.position) < 1.1;
      };
      if (std::any_of(films_[0].surfels.begin(), films_[0].surfels.end(), is_close)) continue;
      for (Film& film : films_) film.add(surfel);
    }
    for (int k = 0; k < 2; ++k) {
      films_[k].scale = 4.2 / std::sqrt(std::max(count_, 100));
      films_[k].origin = {k == 0 ? -2 : 1.1, 1.9, 0};
      films_[k].random = Random{setup.seed(), 1};
    }
    films_[1].substance.alignment = weights_.now();
    measure(0);
  }

  void step(double time) override {
    films_[1].substance.alignment = weights_.now();
    // A faint pull to the middle gathers the strays. It fades away, and so does the heat.
    const double fading = 1 - glm::smoothstep(3.0, 8.0, time);
    parallel_for(2, [&](std::size_t k) {
      films_[k].drag = glm::mix(4.0, 0.3, glm::smoothstep(0.0, 2.0, time));
      films_[k].temperature = heat_ * fading;
      films_[k].advance(k == 0 ? 4 : 6, [&](std::size_t i, Load& load) {
        load.force -= 0.006 * fading * films_[k].surfels[i].position;
      });
    });
    measure(time);
  }

  void draw(DrawList& list) const override {
    set_stage(list);
    const Film& plain = films_[0];
    for (const Surfel& surfel : plain.surfels) {
      list.sphere(plain.shown(surfel.position), 0.42 * plain.scale, palette(3));
    }
    draw_film(list, films_[1], {skin_});
    list.labels.push_back({{-2, 0.2, 0.6}, "bonds alone", palette(3)});
    list.labels.push_back({{1.1, 0, 1.6}, "with orientation", front_color});
    list.plots = {{"Nearest neighbours",
                   {"time (s)"},
                   {"mean number", false, Vec2{0, 13}},
                   {{"solid", palette(3), histories_[0].values()},
                    {"surface", front_color, histories_[1].values()}}}};
  }

  std::vector<Probe> probes() const override {
    return {{"neighbours_plain", neighbours_[0]}, {"neighbours_oriented", neighbours_[1]}};
  }

  std::vector<Tracked> tracked() const override {
    return films_[1].tracked(films_[0].tracked(), count_);
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    return films_.at(id / count_).inspect(id % count_, list);
  }

 private:
  void measure(double time) {
    if (skin_ > 0) films_[1].survey();
    for (int k = 0; k < 2 && films_[k].can.sum; ++k) {
      const std::vector<Vec3> x = positions_of(films_[k].surfels);
      neighbours_[k] = 2.0 * lennard_jones::near_pairs(x, {}, 1.15).size() / count_;
      histories_[k].add({time, neighbours_[k]});
    }
  }

  Weights weights_;
  int count_;
  double thickness_, bias_;
  const double &heat_, &skin_;
  std::vector<Film> films_;
  std::array<double, 2> neighbours_{};
  std::vector<History<Vec2>> histories_{2, History<Vec2>{1200}};
};

const bool registered = register_scene<Clouds>("oriented_surfaces/cloud");

}  // namespace
}  // namespace plab::oriented_surfaces
