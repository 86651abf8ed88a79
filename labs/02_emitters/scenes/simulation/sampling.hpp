// For scenes that draw random samples: the parameters of a distribution, and a growing set of
// samples.
#pragma once

#include "emitters.hpp"
#include "scene/scene.hpp"

namespace plab::emitters {

/// Declares `KEY`, `KEY_spread` and `KEY_law`. The limits keep every value positive.
inline Distribution declare_distribution(Setup& setup, const Number& mean, double spread,
                                         Law default_law) {
  Strings laws{"constant", "uniform", "gaussian", "exponential", "log_normal"};
  const int first = static_cast<int>(default_law);  // The first choice is the default.
  std::rotate(laws.begin(), laws.begin() + first, laws.end());
  Distribution distribution{setup.number(mean)};
  distribution.spread = setup.number({mean.key + "_spread", spread, 0, mean.high / 2, mean.unit,
                                      "Half the range, or the standard deviation"});
  const std::size_t chosen =
      setup.choice(mean.key + "_law", laws, "How the " + mean.key + " varies");
  distribution.law = static_cast<Law>((first + chosen) % laws.size());
  distribution.low = mean.low / 10;
  distribution.high = 10 * mean.high;
  return distribution;
}

/// Adds a hundredth of `count` samples to `points` in each frame. Once it is full, replaces them
/// slowly.
template <class Value, class Sampler>
void add_samples(std::vector<Value>& points, int count, double time, const Sampler& sampler) {
  const auto frame = static_cast<std::size_t>(std::lround(time / frame_seconds));
  const std::size_t batch = count / 100 + 1;
  for (std::size_t i = 0; i < batch; ++i) {
    if (points.size() < static_cast<std::size_t>(count)) {
      points.push_back(sampler());
    } else if (i % 4 == 0) {
      points[(frame * (batch / 4 + 1) + i / 4) % points.size()] = sampler();
    }
  }
}

/// The share of `values` that are under `limit`, or 0 if there are none.
inline double share_under(const std::vector<double>& values, double limit) {
  const double count =
      std::count_if(values.begin(), values.end(), [&](double x) { return x < limit; });
  return values.empty() ? 0 : count / values.size();
}

}  // namespace plab::emitters
