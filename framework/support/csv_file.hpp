#pragma once

#include <map>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

inline constexpr std::size_t max_csv_bytes = 8 << 20;

/// What a CSV file holds. A file that is not Unicode is read as Windows-1252, which is what Excel
/// writes in Western Europe and America. Nothing in the file says whether that is right.
enum class CsvContent {
  names,         ///< Windows-1252 gets a warning, and text that cannot be in it is refused.
  stored_names,  ///< plab's copy of a file that it accepted earlier. It is not checked again.
  numbers,       ///< The encoding does not matter, and a comma may be a decimal mark.
};

/// A CSV file with commas, semicolons, tabs or bars between its cells. It keeps every byte, so that
/// it can be written back with only some cells changed.
class CsvFile {
 public:
  /// Throws InputError if it is not text, has no rows, or has a quote that is never closed.
  explicit CsvFile(const fs::path& path, CsvContent content = CsvContent::names);

  const std::string& path() const { return path_; }
  char separator() const { return separator_; }
  /// The first row that is nearly as full as the fullest. Titles may come before it.
  std::size_t header() const;
  std::size_t rows() const { return rows_.size(); }
  std::size_t columns(std::size_t row) const { return rows_.at(row).size(); }
  /// As UTF-8, without quotes or surrounding spaces. Empty past the end of a short row.
  std::string text(std::size_t row, std::size_t column) const;
  /// The same, but "4711.0" is "4711", as it was before some program took it for a number.
  std::string id(std::size_t row, std::size_t column) const;
  /// The first column of `row` with one of these names, the earlier names first. They are in lower
  /// case, without spaces or punctuation.
  std::optional<std::size_t> column_named(std::size_t row, const Strings& names) const;

  /// Makes the old column `order[i]` column i, in every row. Call it once, before set().
  void reorder_columns(const std::vector<std::size_t>& order);

  void set(std::size_t row, std::size_t column, const std::string& text);
  /// The file as it was read, except for the cells that were set. No column may have been moved.
  std::string bytes() const;
  /// Some rows and columns of that, with the file's own separator, line ends and encoding.
  std::string excerpt(const std::vector<std::size_t>& rows,
                      const std::vector<std::size_t>& columns) const;

  /// Throws an InputError that starts with the file and the row's line.
  [[noreturn]] void refuse(std::size_t row, std::string_view problem) const;

  /// A cell's place in the decoded text.
  struct Cell {
    std::size_t begin, end;
  };
  using Row = std::vector<Cell>;

 private:
  void check_windows_1252() const;
  /// A cell as it is written in the file. Empty past the end of a short row.
  std::string_view cell_text(std::size_t row, std::size_t column) const;
  /// A cell as it is written in the file, or as it was set.
  std::string raw(std::size_t row, std::size_t column) const;
  std::string encoded(const std::string& text) const;

  std::string path_;
  std::string byte_order_mark_;
  std::string encoding_ = "UTF-8";
  std::string text_;  ///< In UTF-8, without the byte-order mark.
  char separator_ = ',';
  std::vector<Row> rows_;
  std::vector<std::size_t> order_;  ///< The place in the file of each column. Empty if none moved.
  std::map<std::size_t, std::map<std::size_t, std::string>> edits_;  ///< By row and column.
};

/// Text as a cell of a CSV file, which a spreadsheet will not take for a formula.
std::string csv_text(std::string_view text);

}  // namespace plab
