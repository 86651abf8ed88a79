/// \file
/// Seeded inputs for tests, and the way to tell the student what they were.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

#include "core/math.hpp"
#include "core/random.hpp"
#include "platform/host_report.hpp"

namespace plab::check {

/// The run's generator. Each test has a process of its own, so no test shifts another's inputs.
Random& generator();
void seed_generator(std::uint64_t seed);

/// A number from `low` to `high`, with three digits so that a student can check it by hand.
double any_number(double low, double high);
/// A vector whose components are any_number(-size, size).
Vec3 any_vector(double size);
/// A unit vector, in full precision.
Vec3 any_direction();

/// A value as messages show it.
std::string show(double value, int figures = 6);
std::string show(Vec3 value, int figures = 6);
std::string show(const Mat3& value, int figures = 6);
inline std::string show(std::string text) {
  return text;
}

/// Call this first in a test whose calls cannot go to another process: it makes too many, passes
/// too much data, tests threads or lifetimes, or expects an exception. In grading the test then
/// runs in the student's process, where a pass could be forged. So it runs on the public seed, and
/// it counts only if all the other tests of its stage pass.
void run_in_process();

/// Breaks a long input, so that it goes on under its own start.
inline constexpr const char* next_line = "\n          ";

/// What given() does with its text.
void set_given_text(const std::string& text);

/// States the input that the next checks use, with units: `given("mass {} kg, v = {} m/s", m, v)`.
/// Call it before the student's function, so that a crash or a hang names the input too.
/// A text that starts with "the same" is shown under the one before it, which the student has not
/// seen if its checks passed.
template <class... Values>
void given(std::string_view pattern, const Values&... values) {
  set_given_text(fmt::format(fmt::runtime(pattern), show(values)...));
}

}  // namespace plab::check
