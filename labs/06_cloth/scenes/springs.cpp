// What each kind of spring is for: three small sheets on stools, each with one kind more.
#include "sheets.hpp"

namespace plab::cloth {
namespace {

class KindsOfSpring : public Sheets {
 public:
  explicit KindsOfSpring(Setup& setup) {
    Weave weave{.damping_time = 0.002};
    weave.warp =
        setup.number({"warp", 30, 0.5, 200, "N/m", "Structural springs, front to back", true});
    weave.weft =
        setup.number({"weft", 30, 0.5, 200, "N/m", "Structural springs, left to right", true});
    weave.shear = setup.number({"shear", 15, 0, 200, "N/m", "Diagonal springs"});
    weave.warp_flexion = weave.weft_flexion =
        setup.number({"flexion", 30, 0, 200, "N/m", "Springs that skip a particle"});
    const Grid grid{9, 9, 0.9, 0.9};
    std::vector<std::size_t> pins;
    for (std::size_t n = 0; n < 9; ++n) pins.push_back(grid.index(3 + n % 3, 3 + n / 3));
    for (int n = 0; n < 3; ++n) {
      const State start = flat_state(grid, seat_of(n) - Vec3{0.45, 0, 0.45}, {1, 0, 0}, {0, 0, 1});
      ProvotCloth& sheet = sheets_.emplace_back(setup, grid, weave, 0.3, start, pins, Method{});
      if (n < 1) sheet.diagonals.clear();
      if (n < 2) sheet.flexions.clear();
      sheet.system.links.resize(sheet.threads.size() + sheet.diagonals.size() +
                                sheet.flexions.size());
      sheet.set_skin_drag(1);
    }
  }

  void step(double time) override {
    for (std::size_t n = 0; n < 3; ++n) {
      sheets_[n].advance();
      drops_.at(n).add({time, seat_of(0).y - sheets_[n].state.front().position.y});
    }
  }

  void draw(DrawList& list) const override {
    constexpr std::array names{"structural", "and shear", "and flexion"};
    Plot plot{"A corner's drop", {"time (s)"}, {"drop (m)"}};
    for (int n = 0; n < 3; ++n) {
      const ProvotCloth& sheet = sheets_.at(n);
      const Vec3 seat = seat_of(n);
      draw_post(list, {seat.x, 0, 0}, 0.02, seat.y - 0.02, timber);
      draw_block(list, seat - Vec3{0, 0.02, 0}, {0.22, 0.02, 0.22}, timber);
      draw_links(list, sheet.threads, sheet.state, palette(2), 2.5);
      draw_links(list, sheet.diagonals, sheet.state, palette(1), 1.3);
      // A flexion spring lies along two structural ones, so it is drawn as a bow.
      for (const Link& link : sheet.flexions) {
        const Vec3 a = sheet.state.at(link.a).position;
        const Vec3 b = sheet.state.at(link.b).position;
        const Vec3 lift{0, 0.03, 0};
        list.path({a, glm::mix(a, b, 0.3) + lift, glm::mix(a, b, 0.7) + lift, b}, palette(0), 1.3);
      }
      for (const Particle& knot : sheet.state) list.sphere(knot.position, 0.012, palette(5));
      list.labels.push_back({seat + Vec3{0, 0.25, 0}, names.at(n), palette(2 - n)});
      plot.series.push_back({"", palette(2 - n), drops_.at(n).values()});
    }
    list.plots.push_back(plot);
  }

  std::vector<Probe> probes() const override {
    const ProvotCloth& sheet = sheets_.back();
    return {{"structural_links", 1.0 * sheet.threads.size()},
            {"shear_links", 1.0 * sheet.diagonals.size()},
            {"flexion_links", 1.0 * sheet.flexions.size()}};
  }

 private:
  static Vec3 seat_of(int sheet) { return {sheet - 1.0, 0.85, 0}; }

  std::vector<History<Vec2>> drops_ = std::vector<History<Vec2>>(3);
};

const bool registered = register_scene<KindsOfSpring>("cloth/springs");

}  // namespace
}  // namespace plab::cloth
