#include "check/inputs.hpp"

#include <algorithm>
#include <cstdlib>

namespace plab::check {

Random& generator() {
  static Random random{1};
  return random;
}

void seed_generator(std::uint64_t seed) {
  generator() = Random{seed};
}

double any_number(double low, double high) {
  const double scale =
      std::pow(10.0, 3 - std::ceil(std::log10(std::max({std::abs(low), std::abs(high), 1e-300}))));
  return std::clamp(std::round(generator().uniform(low, high) * scale) / scale, low, high);
}

Vec3 any_vector(double size) {
  return Vec3{any_number(-size, size), any_number(-size, size), any_number(-size, size)};
}

Vec3 any_direction() {
  for (;;) {
    const Vec3 v = generator().uniform(Vec3{-1}, Vec3{1});
    if (glm::length(v) > 0.1 && glm::length(v) <= 1) return glm::normalize(v);
  }
}

std::string show(double value, int figures) {
  if (std::isnan(value)) return "NaN";
  return fmt::format("{:.{}g}", value == 0 ? 0.0 : value, figures);  // Never "-0".
}

std::string show(Vec3 value, int figures) {
  return fmt::format("({}, {}, {})", show(value.x, figures), show(value.y, figures),
                     show(value.z, figures));
}

std::string show(const Mat3& value, int figures) {
  // Beside the largest entry, rounding errors are only clutter.
  Mat3 rows = glm::transpose(value);
  const double noise =
      1e-14 * std::max({glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])});
  for (int i = 0; i < 9 && std::isfinite(noise); ++i) {
    if (std::abs(rows[i / 3][i % 3]) < noise) rows[i / 3][i % 3] = 0;
  }
  return fmt::format("rows {} {} {}", show(rows[0], figures), show(rows[1], figures),
                     show(rows[2], figures));
}

void run_in_process() {
  report("in_process", "yes");
  // The runner starts the test again, with the student's stage in place of the proxy.
  if (std::getenv("PLAB_TEST_HAS_PROXY") != nullptr) std::_Exit(EXIT_FAILURE);
}

void set_given_text(const std::string& text) {
  const bool refers_back = text.starts_with("the same") && !current_input().empty();
  set_current_input(refers_back ? fmt::format("{};{}then {}", current_input(), next_line, text)
                                : text);
}

}  // namespace plab::check
