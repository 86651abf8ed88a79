#pragma once

#include <string>
#include <vector>

namespace plab {

/// A mark on an axis. Its label is `text`, followed by `exponent` raised.
struct Tick {
  double value = 0;
  std::string text;
  std::string exponent{};
};

/// Multiples of 1, 2 or 5 times a power of ten from `low` to `high`. There are at least two,
/// and otherwise at most `most`.
std::vector<Tick> linear_ticks(double low, double high, int most);

/// Powers of ten, thinned out if they are many and filled in if they are few. Needs `low > 0`.
std::vector<Tick> logarithmic_ticks(double low, double high, int most);

}  // namespace plab
