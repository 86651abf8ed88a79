// Drag the red knife to cut, the blue torch to weld, and the film itself to stretch it. Until
// someone does, the scene shows each in turn.
#pragma once

#include <utility>

#include "geometry/models.hpp"
#include "hoop.hpp"
#include "looks.hpp"

namespace plab::oriented_surfaces {

class Tools : public Scene {
 public:
  /// The ids of the tools' handles. Those of the surfels follow.
  static constexpr std::uint32_t knife = 0, torch = 1, first_surfel = 2;

  explicit Tools(Setup& setup)
      : weights_{setup, {0.3, 0.5, 3, 2}, 6},
        width_{setup.live_number({"width", 2.4, 1, 5, "m", "Of the knife's cut"})},
        skin_{skin_slider(setup, 0.5)},
        acting_{setup.flag("show", true, "Whether the tools move by themselves until touched")},
        hoop_{Abilities{setup}, setup.seed()} {
    hoop_.film.scale = 0.2;
    hoop_.film.origin = {0, 2.4, 0};
    hoop_.film.substance.alignment = weights_.now();
    hoop_.film.survey();
    std::vector<Vec2> profile;
    for (int k = 0; k <= 16; ++k) {
      profile.emplace_back(Hoop::radius - 0.1 + 0.55 * std::cos(k * pi / 8),
                           0.55 * std::sin(k * pi / 8));
    }
    Mesh ring = lathe_mesh(profile);
    for (Vec3& p : ring.positions) p = hoop_.film.shown({p.x, -p.z, p.y});
    ring_ = std::make_shared<Mesh>(std::move(ring));
  }

  void step(double time) override {
    if (acting_) act();
    use_tool();
    hoop_.film.substance.alignment = weights_.now();
    hoop_.advance();
    counts_.add({time, hoop_.film.surfels.size()});
    edges_.add({time, hoop_.film.census.open_edges});
  }

  void draw(DrawList& list) const override {
    set_stage(list);
    const Film& film = hoop_.film;
    const auto color = [&](std::size_t i) {
      if (film.tags[i].pinned) return rgb(0xe8e8f0);
      return film.tags[i].id < first_new_ ? front_color : aged(rgb(0xff4f8b), film.tags[i]);
    };
    draw_film(list, film, {skin_, color});
    list.surfaces.push_back({ring_, {.color = rgb(0xd8dce8), .gloss = 0.8F, .metal = 0.4F}});
    for (const std::uint32_t tool : {knife, torch}) {
      list.sphere(handle(tool), 0.17, colors[tool], 0.3);
      list.arrow(handle(tool), {0, 0, -1.1}, colors[tool], 0.04);
      list.labels.push_back(
          {handle(tool) + Vec3{0, 0.2, 0}, tool == knife ? "cut" : "weld", colors[tool]});
    }
    if (const std::size_t i = film.index_of(hoop_.held().value_or(-1)); i < film.surfels.size()) {
      list.labels.push_back(
          {film.shown(film.surfels[i].position) + Vec3{0, 0.5, 0}, "stretch", palette(5)});
    }
    list.plots = {{"Surfels", {"time (s)"}, {"number"}, {{"", front_color, counts_.values()}}},
                  {"Open edges", {"time (s)"}, {"number"}, {{"", palette(1), edges_.values()}}}};
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list = hoop_.film.census_probes();
    list.push_back({"pieces", 1.0 * hoop_.pieces()});
    list.push_back({"area", hoop_.area(), "m²"});
    return list;
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const std::uint32_t tool : {knife, torch})
      list.push_back({tool, handle(tool), 0.2, colors[tool]});
    return hoop_.film.tracked(std::move(list), first_surfel);
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    if (id < first_surfel) return {{}, {}, true};
    Inspection inspection = hoop_.film.inspect(id - first_surfel, list);
    inspection.draggable =
        hoop_.film.can.move && !hoop_.is_rim(hoop_.film.index_of(id - first_surfel));
    return inspection;
  }

  void drag(std::uint32_t id, Vec3 place) override {
    acting_ = false;
    grip_ = {id, (place - hoop_.film.origin) / hoop_.film.scale};
  }

 private:
  inline static const std::array colors{rgb(0xff4030), rgb(0x40d0ff)};
  static constexpr std::array<Vec2, 2> rests{Vec2{-9, 8.5}, Vec2{-9, -7.5}};

  Vec3 handle(std::uint32_t tool) const { return hoop_.film.shown({tips_[tool], 4}); }

  /// Does what the mouse, or the show, has asked for in this frame.
  void use_tool() {
    const auto grip = std::exchange(grip_, std::nullopt);
    if (!grip || hoop_.held() != grip->first - first_surfel) hoop_.let_go();
    if (!grip) return;
    const auto [id, place] = *grip;
    if (id >= first_surfel) return hoop_.pull(id - first_surfel, place);
    if (id == knife) hoop_.cut(tips_[id], Vec2{place}, width_);
    if (id == torch) hoop_.weld(Vec2{place});
    tips_[id] = Vec2{place};
  }

  /// The show: cut out a disc, weld it back, pull a horn, and start again.
  void act() {
    // If the film can split but not yet be welded, go straight to the pull.
    if (frames_ == 0 && hoop_.film.can.split && !hoop_.film.can.grow) frames_ = 7 * 60;
    const double t = ++frames_ * frame_seconds;
    for (const std::uint32_t tool : {knife, torch}) {
      const double since = t - (tool == knife ? 0.6 : 3.8);
      const double share = glm::clamp(since / 2.6, 0.0, 1.0);
      const double angle = pi / 2 + 2.1 * pi * share;
      const Vec2 on_path = 5.8 * Vec2{std::cos(angle), std::sin(angle)};
      if (share > 0 && share < 1) {
        grip_ = {tool, Vec3{on_path, 0}};
      } else {
        const double away = share == 0 ? -since : since - 2.6;
        tips_[tool] = glm::mix(on_path, rests[tool], glm::smoothstep(0.0, 0.55, away));
      }
    }
    if (t > 7.2 && t < 13)
      grip_ = {first_surfel + hoop_.held().value_or(middle()), Vec3{0, 1.5, 9.5}};
    if (t < 16) return;
    frames_ = 0;
    hoop_.refill();
    first_new_ = hoop_.film.tags.back().id + 1;
  }

  std::uint32_t middle() const {
    const std::vector<Surfel>& all = hoop_.film.surfels;
    const auto is_nearer = [](const Surfel& a, const Surfel& b) {
      return glm::length(a.position) < glm::length(b.position);
    };
    return hoop_.film.tags[std::min_element(all.begin(), all.end(), is_nearer) - all.begin()].id;
  }

  Weights weights_;
  const double &width_, &skin_;
  bool acting_;
  Hoop hoop_;
  std::uint32_t first_new_ = hoop_.film.surfels.size();  ///< The first id that a tool has made.
  std::shared_ptr<const Mesh> ring_;
  std::array<Vec2, 2> tips_ = rests;
  std::optional<std::pair<std::uint32_t, Vec3>> grip_;  ///< What is held, and where it should be.
  int frames_ = 0;
  History<Vec2> counts_{960}, edges_{960};
};

}  // namespace plab::oriented_surfaces
