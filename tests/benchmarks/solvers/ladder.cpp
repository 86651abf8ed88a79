/// \file
/// From lab 08's reference to its tuned solver, one change at a time, for slides/tuning.md.
#include <hwy/targets.h>

#include "rows.hpp"

namespace plab::tuned {
namespace {

constexpr int ladder_steps = 100;

/// Takes the steps, and gives the seconds that they took.
using Rung = std::function<double(const Melt&, integration::State&)>;

double by_lab_08(const Melt& melt, integration::State& atoms) {
  using namespace lennard_jones;
  const World world{.cut = cut_off({}, melt.settings.cut_off, Scheme::truncated),
                    .box = {melt.settings.box},
                    .skin = melt.settings.skin};
  Sample sample = refreshed(world, {melt.atoms});
  const double seconds = seconds_of([&] {
    for (int n = 0; n < ladder_steps; ++n)
      sample = stepped(world, std::move(sample), melt.settings.step);
  });
  atoms = sample.state;
  return seconds;
}

/// The reference's pairs and doubles, in one loop that finds forces alone and takes no root.
class PlainLoop {
 public:
  explicit PlainLoop(const Melt& melt) : settings_{melt.settings}, forces_(melt.atoms.size()) {
    for (const auto& [position, velocity] : melt.atoms) {
      positions_.push_back(position);
      velocities_.push_back(velocity);
    }
    find_forces(true);
  }

  /// Without `checks`, a list lasts as long as the tuned solver's.
  double run(bool checks, integration::State& atoms) {
    const double h = settings_.step;
    const double seconds = seconds_of([&] {
      for (int n = 1; n <= ladder_steps; ++n) {
        for (std::size_t i = 0; i < forces_.size(); ++i)
          positions_[i] += h * (velocities_[i] += h / 2 * forces_[i]);
        find_forces(checks ? lennard_jones::is_stale(listed_at_, positions_, settings_.skin)
                           : n % settings_.steps_per_list == 0);
        for (std::size_t i = 0; i < forces_.size(); ++i) velocities_[i] += h / 2 * forces_[i];
      }
    });
    atoms.clear();
    for (std::size_t i = 0; i < forces_.size(); ++i)
      atoms.push_back({positions_[i], velocities_[i]});
    return seconds;
  }

 private:
  void find_forces(bool list_afresh) {
    const Vec3 box = settings_.box;
    if (list_afresh) {
      for (Vec3& p : positions_) p = lennard_jones::wrapped({box}, p);
      listed_at_ = positions_;
      pairs_ = lennard_jones::near_pairs(positions_, {box}, settings_.cut_off + settings_.skin);
    }
    std::fill(forces_.begin(), forces_.end(), Vec3{0});
    const auto nearest = [](double d, double size) {
      return std::abs(d) > size / 2 ? d - std::copysign(size, d) : d;
    };
    for (const auto [a, b] : pairs_) {
      Vec3 d = positions_[b] - positions_[a];
      d = {nearest(d.x, box.x), nearest(d.y, box.y), nearest(d.z, box.z)};
      const double square = glm::dot(d, d);
      if (square >= settings_.cut_off * settings_.cut_off) continue;
      const double r2 = 1 / square, r4 = r2 * r2;
      const Vec3 push = (48 * r4 * r2 - 24) * r4 * r4 * d;
      forces_[a] -= push;
      forces_[b] += push;
    }
  }

  Dynamics::Settings settings_;
  std::vector<Vec3> positions_, velocities_, forces_, listed_at_;
  std::vector<lennard_jones::Pair> pairs_;
};

Rung in_clusters(std::int64_t target) {
  return [=](const Melt& melt, integration::State& atoms) {
    hwy::SetSupportedTargetsForTest(target);
    Dynamics dynamics{melt.settings, melt.atoms};
    const double seconds = seconds_of([&] { dynamics.advance(ladder_steps); });
    hwy::SetSupportedTargetsForTest(0);
    dynamics.read(atoms);
    return seconds;
  };
}

}  // namespace

Rows ladder_rows() {
  struct Step {
    std::string name;
    Rung rung;
    int threads = 1;
  };
  std::vector<Step> steps{
      {"lab 08", by_lab_08},
      {"one_loop", [](auto& melt, auto& atoms) { return PlainLoop{melt}.run(true, atoms); }},
      {"fewer_lists", [](auto& melt, auto& atoms) { return PlainLoop{melt}.run(false, atoms); }}};
  for (const auto& [name, target] : std::initializer_list<std::pair<const char*, std::int64_t>>{
           {"clusters", HWY_EMU128 | HWY_SCALAR},
           {"four_lanes", HWY_SSE4 | HWY_NEON},
           {"eight_lanes", HWY_AVX2}}) {
    if (const std::int64_t usable = hwy::SupportedTargets() & target)
      steps.push_back({name, in_clusters(usable)});
  }
  steps.push_back({"threads", in_clusters(0), thread_counts().back()});

  const Melt melt{20};
  std::vector<integration::State> ends(steps.size());
  std::vector<Timed> jobs;
  for (std::size_t n = 0; n < steps.size(); ++n) {
    jobs.emplace_back([&, n] {
      set_thread_count(steps[n].threads);
      return steps[n].rung(melt, ends[n]);
    });
  }
  const std::vector<double> seconds = medians(3, jobs);
  const double start = melt.energy(melt.atoms);
  Rows rows;
  for (std::size_t n = 1; n < steps.size(); ++n) {
    rows.push_back(row_of("ladder/" + steps[n].name, steps[n - 1].name, seconds[n], seconds[n - 1],
                          steps[n].threads));
    rows.back()["figures"] = {{"energy_drift", melt.energy(ends[n]) - start}};
  }
  return rows;
}

}  // namespace plab::tuned
