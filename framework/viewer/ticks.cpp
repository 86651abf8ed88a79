#include "viewer/ticks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace plab {
namespace {

/// A tick this near the end of an axis, in steps or decades, is on it.
constexpr double slack = 1e-9;

std::string with_minus_sign(std::string number) {
  return replace_all(std::move(number), "-", "−");
}

int decade_of(double value) {
  return static_cast<int>(std::floor(std::log10(value) + slack));
}

/// `last_digit` is the power of ten of the last digit that matters, and `largest` decides whether
/// the labels of this axis have exponents.
Tick labelled(double value, int last_digit, double largest) {
  if (value == 0) return {0, "0"};
  if (largest < 1e5 && largest >= 1e-3) {
    return {value, with_minus_sign(fmt::format("{:.{}f}", value, std::max(-last_digit, 0)))};
  }
  const int decade = decade_of(std::abs(value));
  const double mantissa = value / std::pow(10.0, decade);
  return {
      value,
      with_minus_sign(fmt::format("{:.{}g}×10", mantissa, std::max(decade - last_digit + 1, 1))),
      with_minus_sign(std::to_string(decade))};
}

/// Every second tick, or every third, and so on: whichever first leaves at most `most`.
std::vector<Tick> thinned(const std::vector<Tick>& ticks, int most) {
  const std::ptrdiff_t limit = std::max(most, 2);
  const std::ptrdiff_t stride = (std::ssize(ticks) + limit - 1) / limit;
  std::vector<Tick> kept;
  for (std::ptrdiff_t i = 0; i < std::ssize(ticks); i += stride) kept.push_back(ticks[i]);
  return kept;
}

}  // namespace

std::vector<Tick> linear_ticks(double low, double high, int most) {
  if (!std::isnormal(high - low) || high < low) return {};
  const double largest = std::max(std::abs(low), std::abs(high));
  std::vector<Tick> finer;
  for (int decade = decade_of(high - low) - 2;; ++decade) {
    for (const double factor : {1, 2, 5}) {
      const double step = factor * std::pow(10.0, decade);
      // The slack is for rounding, so it must not reach from a tiny end to 0.
      const auto margin = [](double steps) { return slack * std::min(std::abs(steps), 1.0); };
      const double first = std::ceil(low / step - margin(low / step));
      const double count = std::floor(high / step + margin(high / step)) - first + 1;
      // One tick gives no scale.
      if (!(count >= 2)) return thinned(finer, most);
      if (count > 50) continue;
      finer.clear();
      for (int i = 0; i < count; ++i) {
        finer.push_back(labelled((first + i) * step, decade, largest));
      }
      if (count <= most) return finer;
    }
  }
}

std::vector<Tick> logarithmic_ticks(double low, double high, int most) {
  if (!(low > 0 && high > low && std::isfinite(high))) return {};
  const int first = static_cast<int>(std::ceil(std::log10(low) - slack));
  const int last = decade_of(high);
  std::vector<Tick> ticks;
  if (last - first < 1) {
    for (int decade = first - 1; decade <= last; ++decade) {
      for (const double factor : {1, 2, 5}) {
        const double value = factor * std::pow(10.0, decade);
        if (value < low * (1 - slack) || value > high * (1 + slack)) continue;
        ticks.push_back(labelled(value, decade, high));
      }
    }
    return ticks.size() < 2 ? linear_ticks(low, high, most) : thinned(ticks, most);
  }
  for (int stride = 1;; ++stride) {
    std::vector<Tick> coarser;
    for (int decade = first; decade <= last; ++decade) {
      if (decade % stride != 0) continue;
      coarser.push_back({std::pow(10.0, decade), "10", with_minus_sign(std::to_string(decade))});
    }
    if (coarser.size() < 2) return thinned(ticks, most);
    ticks = std::move(coarser);
    if (std::ssize(ticks) <= most) return ticks;
  }
}

}  // namespace plab
