// first_zero(), with a check of its result.
#pragma once

#include "12_implicit_surfaces/implicit_surfaces.hpp"
#include "scene/answers.hpp"

namespace plab::implicit_surfaces {

inline std::optional<double> checked_first_zero(std::span<const Pulse> pulses, double threshold,
                                                double from, double to) {
  const std::optional<double> t = first_zero(pulses, threshold, from, to);
  if (!t || (*t >= from - 1e-6 && *t <= to + 1e-6)) return t;
  reject(first_zero, fmt::format("{:g}, when asked from {:g} to {:g}", *t, from, to));
}

}  // namespace plab::implicit_surfaces
