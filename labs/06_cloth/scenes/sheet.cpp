// A square metre of cloth, pinned at two adjacent corners and dropped from level. Two ways of
// simulating it hang side by side, coloured by strain.
#include <fmt/format.h>

#include "sheets.hpp"

namespace plab::cloth {
namespace {

struct Treatment {
  const char* name;
  const char* label;
  bool stiff;
  Method method;  ///< One pass here stands for the scene's `passes`.
};

const std::array<Treatment, 6> treatments{{
    {"springs", "no limit", false, {}},
    {"positions", "positions only", false, {.passes = 1, .velocities = false}},
    {"limit", "limit", false, {.passes = 1}},
    {"tethers", "with tethers", false, {.passes = 1, .tethers = true}},
    {"explicit", "explicit", true, {}},
    {"implicit", "implicit", true, {.implicit = true}},
}};

class HungSheets : public Sheets {
 public:
  explicit HungSheets(Setup& setup)
      : limit_{setup.live_number({"limit", 0.1, 0, 1, "", "The greatest strain allowed"})},
        wind_{setup.live_number({"wind", 0, 0, 10, "m/s", "From behind"})} {
    Strings names;
    for (const Treatment& treatment : treatments) names.emplace_back(treatment.name);
    names.emplace_back("none");
    const std::size_t left = setup.choice("left", names, "How the left sheet is simulated");
    names.pop_back();
    const std::size_t right = setup.choice("right", names, "How the right sheet is simulated");
    const std::size_t points = setup.integer({"points", 20, 4, 64, "", "Along each side"});
    const int passes = setup.integer({"passes", 2, 1, 50, "", "Of the limit, in each substep"});
    const int substeps =
        setup.integer({"substeps", 0, 0, 2000, "", "Explicit steps in a frame. 0 chooses enough"});
    const double soft = setup.number({"stiffness", 3, 1, 200, "N/m", "Of soft threads", true});
    const double extension = setup.number(
        {"extension", 0.02, 0.01, 1, "", "The strain of stiff threads under 490 N/m", true});

    const Grid grid{points, points, 1, 1};
    for (const std::size_t chosen : {left, right}) {
      if (chosen == treatments.size()) continue;
      const Treatment& treatment = treatments.at(chosen);
      Method method = treatment.method;
      method.passes *= passes;
      method.substeps = method.implicit ? 1 : substeps;
      method.wind = true;
      Weave weave = soft_weave(soft);
      if (treatment.stiff) {
        const double side = 1.0 / (points - 1);
        setup.written(
            [&] { weave.warp = weave.weft = strip_stiffness(490, extension, side, side); });
        weave.damping_time = method.implicit ? 1e-3 : 0;
      }
      const double x = left == treatments.size() ? 0 : sheets_.empty() ? -0.68 : 0.68;
      ProvotCloth& sheet = sheets_.emplace_back(
          setup, grid, weave, 0.2, flat_state(grid, {x - 0.5, height, 0}, {1, 0, 0}, {0, 0, 1}),
          std::vector<std::size_t>{0, points - 1}, method);
      sheet.may_blow_up = true;
      sheet.set_skin_drag(0.5);
      if (treatment.stiff && sheet.moves()) {
        setup.written([&] { safe_steps_ = frame_seconds / safe_explicit_step(sheet.system); });
      }
      shown_.push_back({&treatment, x});
      stiff_ = stiff_ || treatment.stiff;
    }
    skin_.emplace(grid, gingham(rgb(0xd8d8d8), {10, 10}, Color{1}), points < 40 ? 2 : 1);
  }

  void step(double time) override {
    for (std::size_t n = 0; n < sheets_.size(); ++n) {
      sheets_[n].method.limit = limit_;
      sheets_[n].wind.velocity = {0, 0, wind_};
      before_ = sheets_[n].state;
      sheets_[n].advance();
      if (sheets_[n].moves()) shown_[n].strains.add({time, strain(n)});
    }
    if (++frames_ % 30 == 0) try_passes(sheets_.back());
  }

  void draw(DrawList& list) const override {
    const ColorScale scale{"strain (%)", 0, stiff_ ? 0.02 : 30, ColorMap::sequential};
    list.legends.push_back(scale);
    list.sun = glm::vec3{0.45, 0.7, 0.8};
    draw_block(list, {0, height + 0.03, 0}, {2.7, 0.04, 0.04}, timber);
    for (const double x : {-1.32, 1.32}) draw_post(list, {x, 0, 0}, 0.02, height + 0.02, timber);
    Plot strains{"Greatest strain",
                 {"time (s)"},
                 {"strain (%)", true, stiff_ ? Vec2{0.01, 10} : Vec2{1, 1000}}};
    for (std::size_t n = 0; n < sheets_.size(); ++n) {
      const ProvotCloth& sheet = sheets_[n];
      Surface& surface = skin_->draw(list, sheet.state);
      surface.material.glow = 0.25F;
      for (const double value : skin_->refined(strain_map(sheet))) {
        surface.colors.push_back(scale(100 * value));
      }
      for (const std::size_t pin : {std::size_t{0}, sheet.grid.columns - 1}) {
        list.sphere(sheet.state[pin].position, 0.02, palette(0));
      }
      std::string label = shown_[n].treatment->label;
      if (stiff_) label += fmt::format(" × {}", sheet.method.substeps);
      if (sheet.has_blown_up()) label += ": blew up";
      list.labels.push_back({{shown_[n].x, height + 0.09, 0}, label, palette(n)});
      strains.series.push_back(
          {shown_[n].treatment->label, palette(n), shown_[n].strains.values()});
    }
    list.plots.push_back(strains);
    if (after_passes_.empty()) return;
    list.plots.push_back(
        {"After a free fall of one frame",
         {"passes", true},
         {"greatest strain (%)"},
         {{"", palette(2), after_passes_, Series::Style::line_and_dots},
          {"limit", palette(5), {{1, 100 * limit_}, {128, 100 * limit_}}, Series::Style::dashes}}});
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list;
    for (std::size_t n = 0; n < sheets_.size(); ++n) {
      const std::string side = n + 1 < sheets_.size() ? "left" : "right";
      double lowest = height;
      for (const Particle& particle : sheets_[n].state) {
        lowest = std::min(lowest, particle.position.y);
      }
      list.push_back({side + "_strain", strain(n), "%"});
      list.push_back({side + "_drop", height - lowest, "m"});
      if (side == "right") list.push_back({"right_speed", seen_speed(), "m/s"});
    }
    list.push_back(stiff_ ? Probe{"safe_substeps", std::ceil(safe_steps_)}
                          : Probe{"substeps", 1.0 * sheets_.back().method.substeps});
    return list;
  }

 private:
  static constexpr double height = 1.9;  // m

  struct Shown {
    const Treatment* treatment;
    double x;
    History<Vec2> strains{};
  };

  /// Of the structural and shear springs, in %. Stiff cloth shears freely, so only its threads
  /// count.
  double strain(std::size_t n) const {
    const ProvotCloth& sheet = sheets_[n];
    return 100 *
           greatest_strain(shown_[n].treatment->stiff ? sheet.threads : sheet.limited, sheet.state);
  }

  /// The right sheet's greatest speed from frame to frame. The velocities themselves also hold the
  /// last substep's random corrections.
  double seen_speed() const {
    double farthest = 0;
    for (std::size_t i = 0; i < before_.size(); ++i) {
      farthest = std::max(farthest,
                          glm::distance(before_[i].position, sheets_.back().state.at(i).position));
    }
    return farthest / frame_seconds;
  }

  /// The greatest strain of each particle's structural springs.
  static std::vector<double> strain_map(const ProvotCloth& sheet) {
    std::vector<double> map(sheet.state.size());
    for (const Link& link : sheet.threads) {
      for (const std::size_t end : {link.a, link.b}) {
        map.at(end) = std::max(map.at(end), link_strain(link, sheet.state));
      }
    }
    return map;
  }

  /// Mending one link lengthens its neighbours, so a pass does not guarantee the bound.
  void try_passes(const ProvotCloth& sheet) {
    if (!sheet.moves() || sheet.method.passes == 0) return;
    State state = sheet.state;
    for (std::size_t i = 0; i < state.size(); ++i) {
      if (sheet.system.inertias[i].pinned) continue;
      state[i].position += frame_seconds * frame_seconds * earth_gravity;
    }
    Random random{1};
    after_passes_.clear();
    for (int total = 1; total <= 128; total *= 2) {
      state = limit_elongation(state, sheet.system.inertias, sheet.limited, limit_,
                               total - total / 2, random);
      after_passes_.emplace_back(total, 100 * greatest_strain(sheet.limited, state));
    }
  }

  const double& limit_;
  const double& wind_;
  std::vector<Shown> shown_;
  State before_;
  std::optional<Skin> skin_;
  std::vector<Vec2> after_passes_;
  bool stiff_ = false;
  double safe_steps_ = 0;
  int frames_ = 0;
};

// These differ only in their presets.
const bool registered = register_scene<HungSheets>("cloth/sheet") &&
                        register_scene<HungSheets>("cloth/stiff") &&
                        register_scene<HungSheets>("cloth/tethers");

}  // namespace
}  // namespace plab::cloth
