#include "rows.hpp"
#include "tuned/figures.hpp"

namespace plab::tuned {
namespace {

/// The mean time of its next frames.
template <class Animated>
Timed frames_of(int count, std::shared_ptr<Animated> animated) {
  return [=] {
    return seconds_of([&] {
             for (int n = 0; n < count; ++n) animated->frame();
           }) /
           count;
  };
}

Sized billowing(std::size_t columns) {
  const std::size_t before = bytes_in_use();
  const auto curtain = std::make_shared<Curtain>(columns);
  curtain->solver.backend = std::make_shared<Figure>(curtain->solver);
  frames_of(60, curtain)();
  return {1.0 * curtain->solver.body.particles.size(), bytes_in_use() - before,
          frames_of(10, curtain)};
}

}  // namespace

Rows characters_rows() {
  const auto tuned = std::make_shared<Runner>(Path::tuned),
             plain = std::make_shared<Runner>(Path::reference);
  const Timed theirs = frames_of(20, plain);
  const auto mean_strain = [](Runner& runner) {
    double sum = 0;
    for (int n = 0; n < 240; ++n) {
      runner.frame();
      sum += runner.runner.character.solver.strain();
    }
    return sum / 240;
  };
  const Json figures{{"strain", mean_strain(*tuned)}, {"baseline_strain", mean_strain(*plain)}};
  Rows rows =
      race("characters", "lab 10", 4, 9, frames_of(20, tuned), [&](int) { return theirs(); });
  rows[0]["figures"] = figures;
  set_thread_count(1);
  for (const std::string scene : paper_scenes) {
    const std::vector<double> seconds =
        medians(9, {frames_of(30, std::make_shared<LabScene>(scene, Path::tuned)),
                    frames_of(30, std::make_shared<LabScene>(scene, Path::reference))});
    rows.push_back(row_of("characters/" + scene, "lab 10", seconds[0], seconds[1], 1));
  }
  rows.push_back(tenfold("characters", billowing(40), billowing(400), 7));
  return rows;
}

}  // namespace plab::tuned
