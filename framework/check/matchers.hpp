/// \file
/// Matchers for EXPECT_THAT whose failures give the expected and actual values, with units, and
/// what may have caused the difference.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/diagnosis.hpp"
#include "core/math.hpp"

namespace plab::check {

/// How every explanation starts. The test runner shows the student what follows, and no more.
inline constexpr const char* explanation_start = "\nexpected  ";

/// A number, vector or matrix.
struct Value {
  Value(double number);
  Value(Vec3 vector);
  Value(const Mat3& matrix);
  Components components;
};

/// What GoogleTest wants of every matcher.
class MatcherBase {
 public:
  using is_gtest_matcher = void;
  static void DescribeTo(std::ostream* out);
  static void DescribeNegationTo(std::ostream* out);
};

/// Matches a value near the expected one: by default within 1e-9 × (1 + its size), which passes
/// any order of summing and fails `float`.
class IsQuantity : public MatcherBase {
 public:
  /// `quantity` completes "Your ...": "force", "time of impact".
  IsQuantity(std::string quantity, std::string unit, Value expected);

  /// Sets the tolerance, in the quantity's unit.
  IsQuantity within(double tolerance) const;
  /// If the student gives `wrong`, shows `cause` as the likely cause.
  IsQuantity mistake(Value wrong, std::string cause) const;
  /// General advice for when no listed mistake fits. It follows any pattern found in the error.
  IsQuantity otherwise(std::string advice) const;
  /// The same, but no pattern is looked for, since one would be a coincidence in this check.
  IsQuantity because(std::string cause) const;

  bool MatchAndExplain(const Value& got, std::ostream* out) const;

 private:
  Explanation explain(const Components& got) const;

  std::string quantity_, unit_, advice_;
  Components expected_;
  double tolerance_;
  bool read_shape_ = true;
  std::vector<std::pair<Components, std::string>> mistakes_;
};

IsQuantity IsPosition(Vec3 expected);
IsQuantity IsVelocity(Vec3 expected);
IsQuantity IsAcceleration(Vec3 expected);
IsQuantity IsForce(Vec3 expected);
IsQuantity IsTime(double expected);
IsQuantity IsLength(double expected);
IsQuantity IsSpeed(double expected);
IsQuantity IsEnergy(double expected);

/// Matches the size of a list: `IsCount("links", 12)`.
inline IsQuantity IsCount(const std::string& things, double expected) {
  return {"number of " + things, "", expected};
}

/// Matches a number from `low` to `high`, either of which may be infinite.
class IsBetween : public MatcherBase {
 public:
  IsBetween(std::string quantity, std::string unit, double low, double high, std::string cause);
  bool MatchAndExplain(double got, std::ostream* out) const;

 private:
  std::string quantity_, unit_, cause_;
  double low_, high_;
};

IsBetween IsAtLeast(std::string quantity, std::string unit, double low, std::string cause);
IsBetween IsAtMost(std::string quantity, std::string unit, double high, std::string cause);

/// Matches true: `IsTrue("a hit", "no hit", "Does the segment's end count?")`.
class IsTrue : public MatcherBase {
 public:
  IsTrue(std::string expected, std::string got_instead, std::string cause);
  bool MatchAndExplain(bool got, std::ostream* out) const;

 private:
  std::string expected_, got_instead_, cause_;
};

/// Matches an index that may be absent: `IsOptionalIndex(3, advice)` or
/// `IsOptionalIndex(std::nullopt, advice)`.
class IsOptionalIndex : public MatcherBase {
 public:
  IsOptionalIndex(std::optional<std::size_t> expected, std::string advice);
  bool MatchAndExplain(std::optional<std::size_t> got, std::ostream* out) const;

 private:
  std::optional<std::size_t> expected_;
  std::string advice_;
};

/// Matches a measured order of convergence.
class HasOrder : public MatcherBase {
 public:
  explicit HasOrder(int order, std::string advice = "", double tolerance = 0.1);
  bool MatchAndExplain(double got, std::ostream* out) const;

 private:
  int order_;
  std::string advice_;
  double tolerance_;
};

}  // namespace plab::check
