/// \file
/// The tests of Pearson (1900) and of Kolmogorov (1933) and Smirnov (1948), as plain numbers.
#pragma once

#include <functional>
#include <vector>

namespace plab::check {

/// Independent values of one quantity.
using Samples = std::vector<double>;

/// A cumulative distribution function: the share of all values that are at most x.
using Cdf = std::function<double(double x)>;

Cdf uniform_cdf(double low, double high);
Cdf gaussian_cdf(double mean, double deviation);
Cdf exponential_cdf(double mean);
/// (x / high)^power from 0 to `high`: with power 2, the radii in a disc.
Cdf power_cdf(double high, double power);

/// The probability that a chi-square variable with `degrees` ≥ 1 of freedom exceeds `statistic`.
double chi_square_tail(double statistic, int degrees);

/// Pearson's Σ (count − expected)² / expected. A cell whose share is 0 adds nothing if it is empty,
/// and infinity if it is not. The shares add up to 1.
double chi_square(const std::vector<double>& counts, const std::vector<double>& shares);

/// The probability that √n times the greatest gap of n samples exceeds `scaled_gap`, for large n.
/// In the tail it is just under 2 exp(−2 scaled_gap²), which is a bound for any n (Massart 1990).
double kolmogorov_tail(double scaled_gap);

/// Where the share of samples up to x is furthest from a Cdf.
struct Gap {
  double at = 0;
  double expected = 0, got = 0;  ///< Shares.
  double size() const { return got > expected ? got - expected : expected - got; }
};

/// `sorted` is in ascending order, and not empty.
Gap greatest_gap(const Samples& sorted, const Cdf& cdf);

/// The p-value of the Kolmogorov–Smirnov test, for samples in ascending order.
double ks_p_value(const Samples& sorted, const Cdf& cdf);

}  // namespace plab::check
