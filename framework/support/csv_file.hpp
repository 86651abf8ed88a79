#pragma once

#include <map>
#include <optional>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// A CSV file of names, in any separator and encoding. Unlike support/table.hpp's, it keeps every
/// byte, so that it can be written back with only some cells changed.
class CsvFile {
 public:
  /// Throws InputError if it is not text, has no rows, or has a quote that is never closed.
  explicit CsvFile(const fs::path& path);

  /// The first row that is nearly as full as the fullest. Titles may stand above it.
  std::size_t header() const;
  std::size_t rows() const { return rows_.size(); }
  std::size_t columns(std::size_t row) const { return rows_.at(row).size(); }
  /// As UTF-8, without quotes or the spaces round it. Empty past the end of a short row.
  std::string text(std::size_t row, std::size_t column) const;
  /// The same, but "4711.0" is "4711", as it was before some program took it for a number.
  std::string id(std::size_t row, std::size_t column) const;
  /// The first column of `row` with one of these names, the earlier names first. They are in small
  /// letters, without spaces or signs.
  std::optional<std::size_t> column_named(std::size_t row, const Strings& names) const;

  void set(std::size_t row, std::size_t column, const std::string& text);
  /// The file as it came, but for the cells that were set.
  std::string bytes() const;
  /// Some rows and columns of that, with the file's own separator, line ends and encoding.
  std::string excerpt(const std::vector<std::size_t>& rows,
                      const std::vector<std::size_t>& columns) const;

  [[noreturn]] void refuse(std::size_t row, std::string_view problem) const;

  struct Cell {
    std::size_t begin, end;
  };
  using Row = std::vector<Cell>;

 private:
  /// A cell as it is written in the file, or as it was set.
  std::string raw(std::size_t row, std::size_t column) const;
  std::string encoded(const std::string& text) const;

  std::string file_;
  std::string text_;
  const char* wide_encoding_ = nullptr;  ///< If the file is UTF-16.
  bool is_utf8_ = true;
  char separator_ = ',';
  std::vector<Row> rows_;
  std::map<std::size_t, std::map<std::size_t, std::string>> edits_;  ///< By row and column.
};

/// Text as a cell of a CSV file, which a spreadsheet will not take for a formula.
std::string csv_text(std::string_view text);

}  // namespace plab
