#include "support/csv_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"

namespace plab {
namespace {

constexpr const char* windows_1252 = "windows-1252";
constexpr const char* save_as_utf8 =
    "Save the file as UTF-8, which Excel calls \"CSV UTF-8\", and try again.";

/// A quote that is never closed ends the rows with an empty one.
std::vector<CsvFile::Row> split_rows(std::string_view text, char separator) {
  std::vector<CsvFile::Row> rows(1);
  std::size_t begin = 0;
  bool quoted = false;
  for (std::size_t i = begin; i <= text.size(); ++i) {
    const char letter = i < text.size() ? text[i] : '\n';
    if (letter == '"') {
      const std::string_view so_far = trim(text.substr(begin, i - begin));
      if (so_far.empty() || so_far[0] == '"') quoted = !quoted;
    }
    if (quoted || (letter != separator && letter != '\n' && letter != '\r')) continue;
    rows.back().push_back({begin, i});
    begin = i + 1;
    if (letter == separator) continue;
    if (rows.back().size() == 1 && rows.back()[0].begin == i) rows.pop_back();
    rows.emplace_back();
  }
  if (quoted) rows.back().clear();
  if (!quoted) rows.pop_back();
  return rows;
}

/// The separator that gives the most rows one width. A comma comes last, since names hold them.
/// Among numbers it needs twice as many rows, since decimal commas divide every row too.
char likeliest_separator(std::string_view text, CsvContent content) {
  char best = ',';
  std::size_t most = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    std::map<std::size_t, std::size_t> rows_by_width;
    for (const CsvFile::Row& row : split_rows(text, separator)) ++rows_by_width[row.size()];
    if (separator == ',' && content == CsvContent::numbers) most *= 2;
    for (const auto& [width, count] : rows_by_width) {
      if (width < 2 || count <= most) continue;
      most = count;
      best = separator;
    }
  }
  return best;
}

}  // namespace

CsvFile::CsvFile(const fs::path& path, CsvContent content) : path_{path.string()} {
  const std::string bytes = read_file(path, max_csv_bytes);
  if (is_utf16(bytes)) {
    byte_order_mark_ = bytes.substr(0, 2);
    encoding_ = bytes[0] == '\xff' ? "UTF-16LE" : "UTF-16BE";
  } else {
    if (bytes.starts_with(utf8_bom)) byte_order_mark_ = utf8_bom;
    if (convert_encoding(bytes, "UTF-8", "UTF-8") != bytes) encoding_ = windows_1252;
  }
  text_ = convert_encoding(bytes.substr(byte_order_mark_.size()), encoding_.c_str(), "UTF-8");
  if (contains(text_, std::string_view{"\0", 1}))
    throw InputError{path_ + " is not text. Save it from the spreadsheet as CSV."};
  separator_ = likeliest_separator(text_, content);
  rows_ = split_rows(text_, separator_);
  if (rows_.empty()) throw InputError{path_ + " is empty."};
  if (rows_.back().empty()) throw InputError{path_ + " has a quote that is never closed."};

  if (content != CsvContent::names) return;
  if (encoded(text_) != bytes || (encoding_ == windows_1252 && !byte_order_mark_.empty()))
    throw InputError{fmt::format("{} has damaged characters. {}", path_, save_as_utf8)};
  if (encoding_ == windows_1252) check_windows_1252();
}

void CsvFile::check_windows_1252() const {
  std::string example;
  for (std::size_t row = 0; row < rows(); ++row) {
    for (std::size_t column = 0; column < columns(row); ++column) {
      const std::string cell = text(row, column);
      if (std::none_of(cell.begin(), cell.end(), [](unsigned char byte) { return byte > 127; }))
        continue;
      if (example.empty()) example = cell;
      // These are the five bytes that Windows-1252 leaves unused.
      for (const char* unused : {"\u0081", "\u008d", "\u008f", "\u0090", "\u009d"}) {
        if (!contains(cell, unused)) continue;
        refuse(row, fmt::format("'{}' is neither UTF-8 nor Windows-1252, and the file does not say "
                                "which encoding it has. {}",
                                one_line(cell, 80), save_as_utf8));
      }
    }
  }
  static std::set<std::string> warned;
  if (!warned.insert(path_).second) return;
  fmt::print(stderr,
             "Warning: {} is not UTF-8, so it is read as Windows-1252 (Western European), as in "
             "'{}'. Do its names look wrong? {}\n",
             one_line(path_), one_line(example, 80), save_as_utf8);
}

std::size_t CsvFile::header() const {
  std::vector<std::size_t> filled(rows());
  for (std::size_t row = 0; row < rows(); ++row) {
    for (std::size_t i = 0; i < columns(row); ++i) filled[row] += text(row, i).empty() ? 0 : 1;
  }
  const std::size_t most = *std::max_element(filled.begin(), filled.end());
  return std::find_if(filled.begin(), filled.end(), [&](auto n) { return 5 * n >= 4 * most; }) -
         filled.begin();
}

void CsvFile::reorder_columns(const std::vector<std::size_t>& order) {
  order_ = order;
}

std::string_view CsvFile::cell_text(std::size_t row, std::size_t column) const {
  if (column < order_.size()) column = order_[column];
  if (column >= rows_.at(row).size()) return {};
  const Cell cell = rows_[row][column];
  return std::string_view{text_}.substr(cell.begin, cell.end - cell.begin);
}

std::string CsvFile::text(std::size_t row, std::size_t column) const {
  std::string value{trim(cell_text(row, column))};
  if (value.size() >= 2 && value.front() == '"' && value.back() == '"') {
    value = replace_all(value.substr(1, value.size() - 2), "\"\"", "\"");
  }
  return std::string{trim(replace_all(value, "\xc2\xa0", " "))};
}

std::string CsvFile::id(std::size_t row, std::size_t column) const {
  const std::string cell = text(row, column);
  const bool whole =
      cell.ends_with(".0") && cell.find_first_not_of("0123456789") == cell.size() - 2;
  return whole ? cell.substr(0, cell.size() - 2) : cell;
}

std::optional<std::size_t> CsvFile::column_named(std::size_t row, const Strings& names) const {
  for (const std::string& name : names) {
    for (std::size_t i = 0; i < columns(row); ++i) {
      std::string title = fold_case(text(row, i));
      std::erase_if(title, [](char letter) { return contains(" \n\r_-.:*#()", {&letter, 1}); });
      if (title == name) return i;
    }
  }
  return std::nullopt;
}

std::string CsvFile::raw(std::size_t row, std::size_t column) const {
  if (edits_.contains(row) && edits_.at(row).contains(column)) return edits_.at(row).at(column);
  return std::string{cell_text(row, column)};
}

std::string CsvFile::encoded(const std::string& text) const {
  return byte_order_mark_ + convert_encoding(text, "UTF-8", encoding_.c_str());
}

void CsvFile::set(std::size_t row, std::size_t column, const std::string& text) {
  const bool quoted = raw(row, column).starts_with('"') || contains(text, {&separator_, 1});
  edits_[row][column] = quoted ? '"' + text + '"' : text;
}

std::string CsvFile::bytes() const {
  std::string result;
  std::size_t done = 0;
  for (const auto& [row, cells] : edits_) {
    result.append(text_, done, rows_[row].front().begin - done);
    Strings line(std::max(columns(row), cells.rbegin()->first + 1));
    for (std::size_t i = 0; i < line.size(); ++i) line[i] = raw(row, i);
    result += join(line, {&separator_, 1});
    done = rows_[row].back().end;
  }
  return encoded(result.append(text_, done));
}

std::string CsvFile::excerpt(const std::vector<std::size_t>& rows,
                             const std::vector<std::size_t>& columns) const {
  std::string result;
  const char* line_end = text_.compare(rows_[0].back().end, 2, "\r\n") == 0 ? "\r\n" : "\n";
  for (const std::size_t row : rows) {
    Strings line;
    for (const std::size_t column : columns) line.push_back(raw(row, column));
    result += join(line, {&separator_, 1}) + line_end;
  }
  return encoded(result);
}

void CsvFile::refuse(std::size_t row, std::string_view problem) const {
  const std::string_view before = std::string_view{text_}.substr(0, rows_.at(row).front().begin);
  const auto line =
      1 + std::count(before.begin(), before.end(), contains(text_, "\n") ? '\n' : '\r');
  throw InputError{fmt::format("{}:{}: {}", path_, line, problem)};
}

std::string csv_text(std::string_view text) {
  std::string cell = one_line(text);
  const std::string_view start = trim(cell).substr(0, 1);
  if (!start.empty() && contains("=+-@", start)) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  // A spreadsheet that splits at semicolons would start a cell after one, quotes or not.
  for (const char* sign : {"=", "+", "-", "@"}) {
    cell = replace_all(cell, std::string{";"} + sign, std::string{";'"} + sign);
  }
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace plab
