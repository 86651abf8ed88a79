#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "scene/color.hpp"

namespace plab {

struct Series {
  enum class Style : int { line, dots, line_and_dots, dashes };

  std::string name;  ///< Shown in the legend, unless it is empty.
  Color color;
  std::vector<Vec2>
      points;  ///< Those that are not finite, or not positive on a log axis, are gaps.
  Style style = Style::line;
};

struct Axis {
  std::string label;  ///< With its unit: "time (s)".
  bool logarithmic = false;
  std::optional<Vec2> range{};  ///< Low and high. Without it the axis fits the points.
};

struct Plot {
  std::string title;
  Axis x, y;
  std::vector<Series> series{};
  bool equal_scales = false;  ///< Widens one axis so that a circle looks round.
};

/// The latest values of something that a scene plots or leaves a trail of.
template <class Value>
class History {
 public:
  explicit History(std::size_t capacity = 600) : capacity_{capacity} {}

  void add(const Value& value) {
    if (values_.size() == capacity_) values_.erase(values_.begin());
    values_.push_back(value);
  }
  const std::vector<Value>& values() const { return values_; }

 private:
  std::size_t capacity_;
  std::vector<Value> values_;
};

}  // namespace plab
