// A Kawabata tester for one kind of strain. It moves the clamps, lets the cloth between them reach
// equilibrium, and reads the force on the clamps.
#pragma once

#include <optional>

#include "fabric_sample.hpp"

namespace plab::cloth {

/// The height of one branch of a loop, where it passes `strain` on its way up or down.
inline double stress_at(const std::vector<Vec2>& loop, double strain, bool rising) {
  for (std::size_t n = loop.size(); n-- > 1;) {
    const Vec2& from = loop[n - 1];
    const Vec2& to = loop[n];
    if ((to.x > from.x) != rising || (from.x - strain) * (to.x - strain) > 0) continue;
    if (to.x != from.x) return glm::mix(from.y, to.y, (strain - from.x) / (to.x - from.x));
  }
  return 0;
}

/// The slope of a loop between two strains: the mean of its two branches.
inline double loop_slope(const std::vector<Vec2>& loop, double low, double high) {
  const auto middle = [&](double q) {
    return (stress_at(loop, q, true) + stress_at(loop, q, false)) / 2;
  };
  return (middle(high) - middle(low)) / (high - low);
}

inline double loop_height(const std::vector<Vec2>& loop, double strain) {
  return stress_at(loop, strain, true) - stress_at(loop, strain, false);
}

class FabricTester {
 public:
  static constexpr int steps_per_loop = 240;

  /// The sample is a square of `points` by `points`. Its own warp is the fabric's `direction`.
  FabricTester(StrainMode mode, Fabric fabric, Direction direction, std::size_t points)
      : mode_{mode},
        load_{fabric.load.at(direction)},
        side_{mode == StrainMode::bending ? 0.01 : 0.05},
        sample_{make_sample(std::move(fabric), direction, points)} {
    const Grid& grid = sample_.grid;
    // Bending needs two rows in each clamp, to set the slope. Shear is done in a hinged frame.
    const std::size_t clamped_rows = mode == StrainMode::bending ? 2 : 1;
    for (std::size_t n = 0; n < sample_.state.size(); ++n) {
      const std::size_t i = n % points;
      const std::size_t j = n / points;
      sample_.system.inertias[n].pinned =
          j < clamped_rows || j + clamped_rows >= grid.rows ||
          (mode == StrainMode::shear && (i == 0 || i + 1 == points));
    }
    amplitude_ = mode == StrainMode::shear     ? 8 * one_degree
                 : mode == StrainMode::bending ? 250
                                               : expected_strain();
  }

  /// Does one of the steps of a loop, in `seconds`. Until stage 7 is written there is no sample,
  /// and it asks the law itself.
  void advance(double seconds, bool with_sample) {
    const double next = next_strain();
    const double rate = (next - strain_) / seconds;
    stress_ = with_sample ? move_clamps(next, seconds) : respond(law(), memory_, next, rate);
    strain_ = next;
    trace_.emplace_back(strain_, stress_);
    ++steps_;
    if (mode_ == StrainMode::stretch) {
      // A stretched sample is not the same again, so only the first loop is recorded.
      if (pulling_) {
        pulling_ = stress_ < 0.999 * load_ && strain_ < 2 * amplitude_;
      } else if (stress_ <= 0 || strain_ <= 0) {
        if (loop_.empty()) loop_ = trace_;
        trace_ = {trace_.back()};
        pulling_ = true;
      }
    } else if (steps_ % steps_per_loop == steps_per_loop / 4) {
      // The way from rest to the first peak is no part of a loop.
      if (steps_ > steps_per_loop) loop_ = trace_;
      trace_ = {trace_.back()};
    }
  }

  /// Where a particle is if the whole sample has one strain.
  Vec3 uniform_position(std::size_t particle, double strain) const {
    return uniform_position(sample_.grid, particle, strain);
  }

  const Law& law() const {
    const Fabric& fabric = sample_.fabric;
    if (mode_ == StrainMode::shear) return fabric.shear;
    return (mode_ == StrainMode::stretch ? fabric.stretch : fabric.bending)[along_warp];
  }
  const FabricSample& sample() const { return sample_; }
  double side() const { return side_; }
  double amplitude() const { return amplitude_; }
  double strain() const { return strain_; }
  double stress() const { return stress_; }
  /// (strain, stress) in SI units, of the loop under way.
  const std::vector<Vec2>& trace() const { return trace_; }
  /// The same of a finished loop, if there is one.
  const std::vector<Vec2>& loop() const { return loop_; }

 private:
  FabricSample make_sample(Fabric fabric, Direction direction, std::size_t points) const {
    if (direction == along_weft) {
      std::swap(fabric.stretch[0], fabric.stretch[1]);
      std::swap(fabric.bending[0], fabric.bending[1]);
    }
    const Grid grid{points, points, side_, side_};
    State state;
    for (std::size_t n = 0; n < points * points; ++n) {
      state.push_back({uniform_position(grid, n, 0), Vec3{0}});
    }
    return {grid, std::move(fabric), state};
  }

  Vec3 uniform_position(const Grid& grid, std::size_t particle, double strain) const {
    const std::size_t row = particle / grid.columns;
    const double piece = side_ / (grid.rows - 1);
    const Vec3 foot{piece * (particle % grid.columns) - side_ / 2, 0, 0};
    if (mode_ == StrainMode::stretch) return foot + Vec3{0, piece * row * (1 + strain), 0};
    if (mode_ == StrainMode::shear) return foot + piece * row * Vec3{sin(strain), cos(strain), 0};
    Vec3 place = foot;
    for (std::size_t n = 0; n < row; ++n) {
      place += piece * Vec3{0, cos(n * piece * strain), sin(n * piece * strain)};
    }
    return place;
  }

  double expected_strain() const {
    double strain = 1e-4;
    while (strain < 5 && curve_stress(law().curve, strain) + law().dahl.most < load_)
      strain *= 1.02;
    return strain;
  }

  double next_strain() const {
    if (mode_ != StrainMode::stretch) {
      return amplitude_ * 2 / pi * std::asin(std::sin(2 * pi * (steps_ + 1) / steps_per_loop));
    }
    const double step = 2 * amplitude_ / steps_per_loop;
    if (!pulling_) return std::max(strain_ - step, 0.0);
    // Slow down so as to stop at the load.
    const double to_go = (load_ - stress_) / curve_slope(law().curve, strain_ + step);
    return strain_ + (to_go < step ? std::max(to_go, step / 20) : step);
  }

  /// Returns the stress: the work that the clamps do for each unit of strain, over the area.
  double move_clamps(double next, double seconds) {
    State& state = sample_.state;
    for (std::size_t n = 0; n < state.size(); ++n) {
      state[n].position += uniform_position(n, next) - uniform_position(n, strain_);
    }
    sample_.relax();
    std::vector<Vec3> directions(state.size());
    for (std::size_t n = 0; n < state.size(); ++n) {
      const double small = 1e-4 * amplitude_;
      directions[n] =
          (uniform_position(n, next + small) - uniform_position(n, next - small)) / (2 * small);
      state[n].velocity = (next - strain_) / seconds * directions[n];
    }
    double work = 0;
    for (const StrainMode mode : {StrainMode::stretch, StrainMode::shear, StrainMode::bending}) {
      const std::vector<Vec3> forces = sample_.forces(mode);
      for (std::size_t n = 0; n < state.size(); ++n) {
        if (sample_.system.inertias[n].pinned) work -= glm::dot(forces.at(n), directions[n]);
      }
    }
    sample_.update_memory();
    // The jaws for bending end in the middle of the first piece and of the last.
    const double free = mode_ == StrainMode::bending ? 1 - 1.0 / (sample_.grid.rows - 1) : 1;
    return work / (side_ * side_ * free);
  }

  StrainMode mode_;
  double load_, side_;
  FabricSample sample_;
  Memory memory_;
  double amplitude_ = 0, strain_ = 0, stress_ = 0;
  int steps_ = 0;
  bool pulling_ = true;
  std::vector<Vec2> trace_{Vec2{0}}, loop_;
};

/// What the tester reports, in Kawabata's units. Each is 0 until its loop is finished.
struct TestReport {
  StretchValues stretch;
  double g = 0, hg = 0, b = 0, hb = 0;
};

/// G is read from 0.5° to 2.5° and 2HG at 0.5°. B is read from 0.5 to 1.5 /cm, and 2HB at 1 /cm.
inline TestReport report_of(const FabricTester& stretch, const FabricTester& shear,
                            const FabricTester& bending) {
  return {stretch_values(stretch.loop()),
          loop_slope(shear.loop(), 0.5 * one_degree, 2.5 * one_degree) * one_degree / gf_per_cm,
          loop_height(shear.loop(), 0.5 * one_degree) / gf_per_cm,
          loop_slope(bending.loop(), 50, 150) / gf_cm2_per_cm,
          loop_height(bending.loop(), 100) / gf_cm_per_cm};
}

}  // namespace plab::cloth
