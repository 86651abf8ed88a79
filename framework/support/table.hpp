#pragma once

#include "support/csv_file.hpp"

namespace plab {

/// Reads a table's numbers, which may have a decimal point or comma, grouped thousands and a
/// percent sign. "1,234" could be either, so it is read as the table's other numbers are written.
class NumberStyle {
 public:
  /// Learns from a cell, if it is a number that is unambiguous.
  void note(std::string_view cell);
  /// For a table that commas or tabs divide: a point is decimal unless some cell says otherwise.
  void assume_point() { assumes_point_ = true; }

  /// Nothing if it is not a number, or is ambiguous.
  std::optional<double> read(std::string_view cell) const;
  /// Whether it is a number with one decimal mark or the other.
  static bool is_number(std::string_view cell);

 private:
  bool points_ = false, commas_ = false, assumes_point_ = false;
};

/// The measurements in a CSV file, as people and spreadsheets save them. Titles above the header,
/// empty rows and columns, and notes of one cell are skipped. Every mismatch is an InputError that
/// starts with the file and line.
class Table {
 public:
  static Table load(const fs::path& path);

  /// The header's cells, each with the cell of a row of units under it. All are empty if the file
  /// starts with its numbers.
  const Strings& columns() const { return columns_; }
  /// The rows under the header.
  std::size_t size() const { return rows_.size(); }
  /// Without surrounding spaces. Empty past the end of a short row.
  std::string text(std::size_t row, std::size_t column) const;
  /// As NumberStyle reads it, so "5%" is 0.05.
  double number(std::size_t row, std::size_t column) const;
  [[noreturn]] void refuse(std::size_t row, std::string_view problem) const;

  struct Row {
    std::size_t csv_row;
    Strings cells;
  };

 private:
  explicit Table(const fs::path& path) : csv_{path, CsvContent::numbers} {}

  CsvFile csv_;
  Strings columns_;
  std::vector<Row> rows_;
  NumberStyle style_;
};

}  // namespace plab
