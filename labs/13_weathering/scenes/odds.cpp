// Each column is the life of one γ-ton, from the bottom up, with no geometry at all.
#include "dials.hpp"

namespace plab::weathering {
namespace {

class Odds : public Scene {
 public:
  explicit Odds(Setup& setup) : dials_{setup}, random_{setup.seed()} {
    draws_ = Trials{setup}.chances();
    setup.written(
        [&] { expected_ = mean_hits(dials_.first, dials_.reflectance, dials_.most_hits); });
  }

  void step(double /*time*/) override {
    if (!draws_) return;
    for (int n = 0; n < 200; ++n, ++tons_) {
      std::vector<Motion> life;
      Chances k = dials_.first;
      while (life.empty() || life.back() != Motion::settled) {
        k = after_hit(k, dials_.reflectance);
        life.push_back(std::ssize(life) + 1 == dials_.most_hits ? Motion::settled
                                                                : draw_motion(k, random_));
        check_index(static_cast<std::size_t>(life.back()), 4, "Stage 13.3: draw_motion");
      }
      hits_ += life.size();
      if (tons_ % 600 == 0) lives_.add(life);
    }
  }

  void draw(DrawList& list) const override {
    const double size = 2.0 / std::max(dials_.most_hits, 40);
    const auto& lives = lives_.values();
    for (std::size_t i = 0; i < lives.size(); ++i) {
      for (std::size_t hit = 0; hit < lives[i].size(); ++hit) {
        list.sphere({0.055 * i - 1.1, size * (hit + 0.5), 0}, size / 2, motion_color(lives[i][hit]),
                    0.3);
      }
    }
    const double height = size * expected_;
    list.line({-1.2, height, 0.05}, {1.15, height, 0.05}, Color{1}, 3);
    list.labels.push_back({Vec3{-1.25, height, 0.05}, "mean", Color{1}});
    if (draws_) list.plots = {dials_.plot()};
  }

  std::vector<Probe> probes() const override {
    return {{"mean_hits", expected_}, {"counted_hits", hits_ / std::max(tons_, std::int64_t{1})}};
  }

 private:
  Dials dials_;
  Random random_;
  bool draws_ = false;
  double expected_ = 0, hits_ = 0;
  std::int64_t tons_ = 0;
  History<std::vector<Motion>> lives_{40};
};

const bool registered = register_scene<Odds>("weathering/odds");

}  // namespace
}  // namespace plab::weathering
