#include "check/statistics.hpp"

#include <limits>
#include <numeric>

#include "core/math.hpp"

namespace plab::check {

Cdf uniform_cdf(double low, double high) {
  return [=](double x) { return std::clamp((x - low) / (high - low), 0.0, 1.0); };
}

Cdf gaussian_cdf(double mean, double deviation) {
  return [=](double x) { return std::erfc((mean - x) / (deviation * std::numbers::sqrt2)) / 2; };
}

Cdf exponential_cdf(double mean) {
  return [=](double x) { return x > 0 ? -std::expm1(-x / mean) : 0; };
}

Cdf power_cdf(double high, double power) {
  return [=](double x) { return std::pow(std::clamp(x / high, 0.0, 1.0), power); };
}

double chi_square_tail(double statistic, int degrees) {
  if (statistic <= 0) return 1;
  if (std::isinf(statistic)) return 0;
  // Q(a + 1, x) = Q(a, x) + xᵃ e⁻ˣ / Γ(a + 1), from Q(0, x) = 0 or Q(½, x) = erfc √x. No term is
  // negative, so a tiny tail keeps its figures.
  const double x = statistic / 2;
  double tail = degrees % 2 == 0 ? 0 : std::erfc(std::sqrt(x));
  for (int twice_a = degrees % 2; twice_a < degrees; twice_a += 2) {
    const double a = twice_a / 2.0;
    tail += std::exp(a * std::log(x) - x - std::lgamma(a + 1));
  }
  return std::min(tail, 1.0);
}

double chi_square(const std::vector<double>& counts, const std::vector<double>& shares) {
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  double sum = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double expected = total * shares.at(i);
    if (expected > 0) {
      sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    } else if (counts[i] > 0) {
      return std::numeric_limits<double>::infinity();
    }
  }
  return sum;
}

double kolmogorov_tail(double scaled_gap) {
  if (scaled_gap < 0.18) return 1;  // To 15 figures, and the series is slow here.
  double tail = 0;
  for (int k = 30; k >= 1; --k) tail = 2 * std::exp(-2.0 * k * k * scaled_gap * scaled_gap) - tail;
  return std::min(tail, 1.0);
}

Gap greatest_gap(const Samples& sorted, const Cdf& cdf) {
  const auto n = static_cast<double>(sorted.size());
  Gap greatest;
  double size = -1;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const double expected = cdf(sorted[i]);
    // The samples' share steps up at each of them, so the gap is greatest just before or after one.
    const double got = expected > (i + 0.5) / n ? i / n : (i + 1) / n;
    if (std::abs(got - expected) <= size) continue;
    greatest = {sorted[i], expected, got};
    size = greatest.size();
  }
  return greatest;
}

double ks_p_value(const Samples& sorted, const Cdf& cdf) {
  return kolmogorov_tail(std::sqrt(sorted.size()) * greatest_gap(sorted, cdf).size());
}

}  // namespace plab::check
