#include "check/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/math.hpp"

namespace plab::check {
namespace {

bool same(double a, double b) {
  return std::abs(a - b) <= 1e-6 * std::max(std::abs(a), std::abs(b));
}

double dot(const Components& a, const Components& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

bool is_multiple(const Components& expected, const Components& got) {
  Components scaled = expected;
  for (double& component : scaled) component *= dot(got, expected) / dot(expected, expected);
  return distance(scaled, got) <= 1e-6 * magnitude(got);
}

/// For `got` = `factor` × expected.
std::string diagnose_factor(double factor, bool is_number) {
  if (same(factor, -1)) {
    return is_number ? "has the right size and the opposite sign."
                     : "has the right size and points the opposite way.";
  }
  if (same(factor, 2)) {
    return "is twice what it should be. Is a ½ missing, or a term counted twice?";
  }
  if (same(factor, 0.5)) return "is half of what it should be. Look for a 2 or a ½ out of place.";
  if (same(factor, 180 / pi)) return "is 180/π times too large: degrees where radians belong.";
  if (same(factor, pi / 180)) return "is 180/π times too small: the angle is in radians already.";
  if (same(factor, 2 * pi) || same(factor, 1 / (2 * pi))) {
    return "is off by a factor of 2π. Turns a second (Hz) and radians a second are mixed up.";
  }
  return "";
}

std::string diagnose_number(double expected, double got) {
  if (same(got, expected * expected)) return "is the square of the right one. Is a root missing?";
  if (same(got * got, expected)) return "is the square root of the right one.";
  if (same(got * expected, 1)) return "is 1 over the right one. A fraction is upside down.";
  return "";
}

std::string diagnose_vector(const Components& expected, const Components& got) {
  constexpr std::array axes{'x', 'y', 'z'};
  std::vector<std::size_t> wrong;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (std::abs(got[i] - expected[i]) > 1e-6 * magnitude(expected)) wrong.push_back(i);
  }
  if (wrong.size() != 1) return "";
  return fmt::format(
      "is right but for its {} component{}.", axes[wrong[0]],
      same(got[wrong[0]], -expected[wrong[0]]) ? ", which has the opposite sign" : "");
}

std::string diagnose(const Components& expected, const Components& got) {
  if (magnitude(got) == 0 || magnitude(expected) == 0) return "";
  if (distance(expected, got) < 1e-6 * magnitude(expected)) {
    return "is nearly right. Look for a `float` where a `double` belongs, or a rounded constant.";
  }
  const double factor = dot(got, expected) / dot(expected, expected);
  if (got.size() == 1) {
    const std::string cause = diagnose_factor(factor, true);
    return cause.empty() ? diagnose_number(expected[0], got[0]) : cause;
  }
  if (is_multiple(expected, got)) return diagnose_factor(factor, false);
  return got.size() == 3 ? diagnose_vector(expected, got) : "";
}

}  // namespace

double magnitude(const Components& value) {
  return std::sqrt(dot(value, value));
}

double distance(const Components& a, const Components& b) {
  Components difference(a.size());
  std::transform(a.begin(), a.end(), b.begin(), difference.begin(), std::minus{});
  return magnitude(difference);
}

std::string diagnose_non_number(const std::string& quantity, const Components& got) {
  // A bound's quantity may read "a push".
  const bool has_article = quantity.starts_with("a ") || quantity.starts_with("an ");
  const std::string yours = "Your " + quantity.substr(has_article ? quantity.find(' ') + 1 : 0);
  if (std::any_of(got.begin(), got.end(), [](double x) { return std::isnan(x); })) {
    return yours +
           " is NaN, not a number. Look for 0/0, the root of a negative number, or normalising a "
           "zero vector.";
  }
  if (std::any_of(got.begin(), got.end(), [](double x) { return std::isinf(x); })) {
    return yours + " is infinite. Look for a division by zero.";
  }
  return "";
}

std::string diagnose_shape(const std::string& quantity, const Components& expected,
                           const Components& got) {
  const std::string cause = diagnose(expected, got);
  return cause.empty() ? "" : "Your " + quantity + " " + cause;
}

std::string guess_cause(const std::string& quantity, const Components& expected,
                        const Components& got) {
  if (magnitude(got) == 0) {
    return "Your " + quantity +
           " is zero. Look for an early `return`, a sum that nothing is added to, or whole "
           "numbers: 1 / 2 is 0 in C++.";
  }
  // With one component, any two values differ by some factor.
  const auto parts =
      std::count_if(expected.begin(), expected.end(), [](double x) { return x != 0; });
  if (parts > 1 && is_multiple(expected, got)) {
    return fmt::format(
        "Your {} is {:.4g} times what it should be, in every component. Check what multiplies it.",
        quantity, dot(got, expected) / dot(expected, expected));
  }
  return "Work this case by hand from what the header says, and compare it term by term.";
}

}  // namespace plab::check
