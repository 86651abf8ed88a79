#pragma once

#include <optional>
#include <string_view>

namespace plab {

/// Reads a table's numbers, which may have a decimal point or comma, grouped thousands and a
/// percent sign. "1,234" could be either, so it is read as the table's other numbers are written.
class NumberStyle {
 public:
  /// Learns from a cell, if it is a number that leaves no doubt.
  void note(std::string_view cell);
  /// For a table that commas or tabs divide: a point is decimal unless some cell says otherwise.
  void assume_point() { assumes_point_ = true; }

  /// Nothing if it is no number, or if it is in doubt.
  std::optional<double> read(std::string_view cell) const;
  /// Whether it is a number with one decimal mark or the other.
  static bool is_number(std::string_view cell);

 private:
  bool points_ = false, commas_ = false, assumes_point_ = false;
};

}  // namespace plab
