// The chances alone, with no geometry. Each column shows the motions of one γ-ton, from the bottom.
#include "scene/answers.hpp"
#include "scenery/chance_controls.hpp"
#include "simulation/written_stages.hpp"

namespace plab::weathering {
namespace {

class Odds : public Scene {
 public:
  explicit Odds(Setup& setup) : controls_{setup}, random_{setup.seed()} {
    has_chances_ = has_chances(setup);
    if (setup.is_written(mean_hits)) {
      expected_ = mean_hits(controls_.first, controls_.reflectance, controls_.most_hits);
    }
  }

  void step(double /*time*/) override {
    if (!has_chances_) return;
    for (int n = 0; n < 200; ++n, ++tons_) {
      std::vector<Motion> motions;
      Chances k = controls_.first;
      while (motions.empty() || motions.back() != Motion::settled) {
        k = after_hit(k, controls_.reflectance);
        motions.push_back(std::ssize(motions) + 1 == controls_.most_hits ? Motion::settled
                                                                         : draw_motion(k, random_));
        check_index(static_cast<std::size_t>(motions.back()), 4, draw_motion);
      }
      hits_ += motions.size();
      if (tons_ % 600 == 0) columns_.add(motions);
    }
  }

  void draw(DrawList& list) const override {
    const double size = 2.0 / std::max(controls_.most_hits, 40);
    const auto& columns = columns_.values();
    for (std::size_t i = 0; i < columns.size(); ++i) {
      for (std::size_t hit = 0; hit < columns[i].size(); ++hit) {
        list.sphere({0.055 * i - 1.1, size * (hit + 0.5), 0}, size / 2,
                    motion_color(columns[i][hit]), 0.3);
      }
    }
    const double height = size * expected_;
    list.line({-1.2, height, 0.05}, {1.15, height, 0.05}, Color{1}, 3);
    list.labels.push_back({Vec3{-1.25, height, 0.05}, "mean", Color{1}});
    if (has_chances_) list.plots = {controls_.plot()};
  }

  std::vector<Probe> probes() const override {
    return {{"mean_hits", expected_}, {"counted_hits", hits_ / std::max(tons_, std::int64_t{1})}};
  }

 private:
  ChanceControls controls_;
  Random random_;
  bool has_chances_ = false;
  double expected_ = 0, hits_ = 0;
  std::int64_t tons_ = 0;
  History<std::vector<Motion>> columns_{40};
};

const bool registered = register_scene<Odds>("weathering/odds");

}  // namespace
}  // namespace plab::weathering
