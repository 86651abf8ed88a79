#pragma once

#include "core/files.hpp"
#include "support/table_numbers.hpp"
#include "support/text.hpp"

namespace plab {

inline constexpr std::size_t max_table_bytes = 8 << 20;

/// A CSV file, as people and spreadsheets save one: with commas, semicolons, tabs or bars, in
/// quotes or not. Titles above the header, empty rows and columns, and notes of one cell are passed
/// over. Every mismatch is an InputError that starts with the file and line.
class Table {
 public:
  static Table load(const fs::path& path);

  /// The header's cells, each with the cell of a row of units under it. All are empty if the file
  /// starts with its numbers.
  const Strings& columns() const { return columns_; }
  /// The rows under the header.
  std::size_t size() const { return rows_.size(); }
  /// Without the spaces round it. Empty past the end of a short row.
  std::string text(std::size_t row, std::size_t column) const;
  /// As NumberStyle reads it, so "5%" is 0.05.
  double number(std::size_t row, std::size_t column) const;
  [[noreturn]] void refuse(std::size_t row, std::string_view problem) const;

  struct Row {
    std::size_t line;
    Strings cells;
  };

 private:
  std::string file_;
  Strings columns_;
  std::vector<Row> rows_;
  NumberStyle style_;
};

}  // namespace plab
