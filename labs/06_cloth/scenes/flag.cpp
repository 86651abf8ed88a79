// Three flags in a gusty wind.
#include "sheets.hpp"

namespace plab::cloth {
namespace {

/// A sun that rises from the waves, in three sets of colours.
Material banner(std::size_t index) {
  constexpr std::array<std::array<unsigned, 3>, 3> dyes{{{0xe8402c, 0xffd23c, 0x14408c},
                                                         {0x1868c8, 0xffffff, 0xf0a020},
                                                         {0xffc830, 0xd83028, 0x107860}}};
  const std::array<unsigned, 3> dye = dyes.at(index);
  const auto color_at = [=](Vec2 uv) {
    const Vec2 p = (uv - Vec2{0.42, 0.56}) * Vec2{1.5, 1};
    const double ray = 0.5 + 25 * glm::length(p) * std::sin(14 * std::atan2(p.y, p.x));
    const Color sky = blend(rgb(dye[0]), blend(rgb(dye[0]), rgb(dye[1]), 0.45), ray);
    const Color above = blend(sky, rgb(dye[1]), 300 * (0.25 - glm::length(p)));
    const double depth = uv.y - 0.68 + 0.022 * std::sin(30 * uv.x);
    const Color sea = blend(rgb(dye[2]), rgb(0xffffff), 9 * std::cos(52 * depth) - 5);
    return blend(above, sea, 300 * depth);
  };
  return {.texture = paint_texture(512, 512, color_at), .gloss = 0.3F, .glow = 0.12F};
}

class Flags : public Sheets {
 public:
  explicit Flags(Setup& setup)
      : wind_{setup.live_number({"wind", 6, 0, 20, "m/s", "The mean speed of the air"})},
        gusts_{setup.live_number({"gusts", 0.4, 0, 1, "", "How much the wind varies"})},
        limit_{setup.live_number({"limit", 0.1, 0, 1, "", "The greatest strain allowed"})} {
    const int count = setup.integer({"flags", 3, 1, 3, "", "How many fly"});
    const std::size_t rows = setup.integer({"points", 17, 4, 48, "", "Along the pole"});
    const double density = setup.number({"density", 0.15, 0.05, 1, "kg/m²", "Of the cloth", true});
    Weave weave = soft_weave(20);
    weave.warp = setup.number({"warp", 20, 2, 200, "N/m", "Springs along the pole", true});
    weave.weft = setup.number({"weft", 30, 2, 200, "N/m", "Springs away from the pole", true});
    weave.shear = setup.number({"shear", 1.5, 0, 100, "N/m", "Diagonal springs"});
    weave.warp_flexion = weave.weft_flexion =
        setup.number({"flexion", 0.3, 0, 50, "N/m", "Springs that skip a particle"});
    const Grid grid{(3 * rows - 1) / 2, rows, 1.8, 1.2};
    std::vector<std::size_t> pins;
    for (std::size_t j = 0; j < rows; ++j) pins.push_back(grid.index(0, j));
    for (int n = 0; n < count; ++n) {
      const State start = flat_state(grid, top_of(n) + Vec3{0.04, -0.08, 0},
                                     glm::normalize(Vec3{1, 0, 0.3}), {0, -1, 0});
      sheets_.emplace_back(setup, grid, weave, density, start, pins,
                           Method{.passes = 2, .wind = true});
      skins_.emplace_back(grid, banner(n), 3);
    }
  }

  void step(double time) override {
    for (std::size_t n = 0; n < sheets_.size(); ++n) {
      ProvotCloth& flag = sheets_[n];
      const double t = time - 0.4 * n;
      const Vec3 gust{0.6 * std::sin(0.9 * t) + 0.4 * std::sin(2.3 * t), 0.25 * std::sin(3.1 * t),
                      0.5 * std::sin(1.7 * t) + 0.5 * std::sin(7.3 * t)};
      flag.wind.velocity = wind_ * (Vec3{1, 0, 0} + gusts_ * gust);
      flag.method.limit = limit_;
      // The air rubs along the cloth too, which streams it out.
      flag.system.air.wind = flag.wind.velocity;
      flag.set_skin_drag(flag.method.wind ? 0.05 + 0.02 * wind_ : 0);
      flag.advance();
    }
    strains_.add({time, strain()});
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::day;
    list.haze = 220;
    list.sun = glm::vec3{-0.75, 0.5, 0.5};
    list.surfaces.push_back(downs_);
    for (std::size_t n = 0; n < sheets_.size(); ++n) {
      const Vec3 top = top_of(n);
      draw_post(list, {top.x, 0, top.z}, 0.03, top.y, palette(5));
      list.sphere(top + Vec3{0, 0.04, 0}, 0.06, brass);
      skins_[n].draw(list, sheets_[n].state);
    }
    list.plots.push_back(
        {"Greatest strain", {"time (s)"}, {"strain (%)"}, {{"", palette(2), strains_.values()}}});
  }

  std::vector<Probe> probes() const override {
    const ProvotCloth& flag = sheets_[0];
    Vec3 push{0};
    for (const Vec3& force : flag.moves() ? flag.air_forces() : std::vector<Vec3>{}) push += force;
    return {{"strain", strain(), "%"}, {"wind_force", glm::length(push), "N"}};
  }

 private:
  static Vec3 top_of(std::size_t flag) {
    return std::array<Vec3, 3>{{{-0.9, 3.6, 0}, {0.5, 2.3, -4}, {-3.3, 2.3, -4}}}.at(flag);
  }

  double strain() const { return 100 * greatest_strain(sheets_[0].limited, sheets_[0].state); }

  const double& wind_;
  const double& gusts_;
  const double& limit_;
  std::vector<Skin> skins_;
  Surface downs_ = make_downs();
  History<Vec2> strains_;
};

const bool registered = register_scene<Flags>("cloth/flag");

}  // namespace
}  // namespace plab::cloth
