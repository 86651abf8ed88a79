#include "grading/results/platform_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "core/error.hpp"
#include "grading/results/moodle_date.hpp"

namespace plab {
namespace {

/// "100", "100,00", "1,000.00" or "1.000,00".
std::optional<double> points_in(std::string cell) {
  const std::size_t mark = cell.find_last_of(".,");
  const bool decimal = mark != std::string::npos && cell.size() - mark != 4;
  if (decimal) cell[mark] = '\n';
  std::erase_if(cell, [](char letter) { return letter == '.' || letter == ',' || letter == ' '; });
  return parse_number(replace_all(cell, "\n", "."));
}

/// "Participant 12" as its words and its number.
std::pair<std::string, std::string> participant(const std::string& cell) {
  const std::size_t end = cell.find_last_of("0123456789") + 1;
  if (end == 0) return {cell, ""};
  const std::size_t start = cell.find_last_not_of("0123456789", end - 1) + 1;
  return {cell.substr(0, start) + cell.substr(end), cell.substr(start, end - start)};
}

/// "Lab 1 (4711)" without Canvas's id, or "" if it has none.
std::string assignment_title(const std::string& title) {
  const std::size_t open = title.rfind('(');
  const bool has_id = open != std::string::npos && title.ends_with(")") &&
                      open + 2 < title.size() &&
                      title.find_first_not_of("0123456789", open + 1) == title.size() - 1;
  return has_id ? std::string{trim(title.substr(0, open))} : "";
}

bool has_assignments(const Sheet& sheet, std::size_t header) {
  for (std::size_t i = 0; i < sheet.columns(header); ++i) {
    if (!assignment_title(sheet.text(header, i)).empty()) return true;
  }
  return false;
}

bool names_lab(const std::string& title, const Lab& lab) {
  const std::string words = lower_case(title.substr(0, 300));
  const std::regex numbered{
      fmt::format(R"(\b(p?lab[a-z]*)[ _#-]*0?{}(?![0-9]|\.[0-9]))", lab.number())};
  return std::regex_search(words, numbered) || contains(words, lower_case(lab.title)) ||
         contains(words, replace_all(lab.name(), "_", " ")) || contains(words, lab.id);
}

}  // namespace

PlatformBook::PlatformBook(const fs::path& path, const Lab& lab, const std::string& column)
    : sheet_{path}, lab_{lab}, header_{sheet_.header()} {
  moodle_ = !has_assignments(sheet_, header_) && read_as_moodle();
  if (!moodle_) read_as_canvas(column);
}

/// Its headers are in the user's language, so its columns are known by what they hold.
bool PlatformBook::read_as_moodle() {
  std::size_t first = 0;
  while (sheet_.text(header_, first).empty() && first < sheet_.columns(header_)) ++first;
  std::vector<std::size_t> rows;
  std::set<std::string> words;
  for (std::size_t row = header_ + 1; row < sheet_.rows(); ++row) {
    const auto [word, number] = participant(sheet_.text(row, first));
    if (number.empty() || 2 * sheet_.columns(row) < sheet_.columns(header_)) continue;
    words.insert(word);
    rows.push_back(row);
  }
  if (words.size() != 1 || words.begin()->size() < 4) return false;
  // The greatest grade is the same in every row. The grade is before it, and a yes or no after.
  for (std::size_t i = sheet_.columns(header_) - 1; i-- > first + 2;) {
    const double most = points_in(sheet_.text(rows[0], i)).value_or(0);
    const auto fits = [&](std::size_t row) {
      const std::string grade = sheet_.text(row, i - 1);
      return points_in(sheet_.text(row, i)) == most && (grade.empty() || points_in(grade));
    };
    if (most <= 0 || !std::all_of(rows.begin(), rows.end(), fits)) continue;
    rows_ = rows;
    points_ = most;
    identity_columns_ = marks_column_ = i - 1;
    return true;
  }
  return false;
}

std::size_t PlatformBook::column_for_lab(const std::string& wanted) const {
  const std::size_t width = sheet_.columns(header_);
  const bool canvas = has_assignments(sheet_, header_);
  std::vector<std::size_t> exact, near;
  Strings titles;
  for (std::size_t i = 0; i < width; ++i) {
    const std::string whole = sheet_.text(header_, i);
    const std::string title = canvas ? assignment_title(whole) : whole;
    if (title.empty()) continue;  // Canvas's totals cannot be imported.
    titles.push_back("'" + one_line(whole, 80) + "'");
    if (lower_case(wanted) == lower_case(title) || wanted == whole) exact.push_back(i);
    if (wanted.empty() ? names_lab(title, lab_) : contains(lower_case(whole), lower_case(wanted))) {
      near.push_back(i);
    }
  }
  const std::vector<std::size_t>& found = exact.empty() ? near : exact;
  if (found.size() == 1) return found[0];
  sheet_.refuse(header_, fmt::format("{} {}. Name one with --column: {}.",
                                     found.empty() ? "no column is for" : "several columns fit",
                                     wanted.empty() ? "lab " + lab_.id : "'" + wanted + "'",
                                     join(titles, ", ")));
}

void PlatformBook::read_as_canvas(const std::string& column) {
  const auto id =
      sheet_.column_named(header_, {"id", "studentid", "idnumber", "identifier", "sid", "student"});
  if (!id) {
    sheet_.refuse(header_,
                  "this is no export from Canvas, which has a column 'ID', and no grading "
                  "worksheet from Moodle with a greatest grade in points.");
  }
  marks_column_ = column_for_lab(column);
  identity_columns_ = *id + 1;
  while (identity_columns_ < marks_column_ &&
         assignment_title(sheet_.text(header_, identity_columns_)).empty()) {
    ++identity_columns_;
  }
  for (std::size_t row = header_ + 1; row < sheet_.rows(); ++row) {
    if (!sheet_.text(row, *id).empty()) {
      rows_.push_back(row);
    } else if (rows_.empty()) {
      const std::string cell = sheet_.text(row, marks_column_);
      points_ = points_in(cell).value_or(points_);
      if (points_in(cell) || cell.empty() || lower_case(sheet_.text(row, 0)) != "points possible")
        continue;
      sheet_.refuse(
          row, fmt::format("the points possible, '{}', are not a number.", one_line(cell, 80)));
    }
  }
}

/// By the one column that holds the most of them, so that no two kinds of id are mixed up.
std::map<std::string, std::size_t> PlatformBook::rows_of(const Strings& students) const {
  std::map<std::string, std::size_t> best;
  for (std::size_t column = 0; column < identity_columns_; ++column) {
    std::multimap<std::string, std::size_t> rows;
    for (const std::size_t row : rows_) {
      const std::string cell = sheet_.id(row, column);
      const bool numbered = moodle_ && column == 0;
      rows.emplace(lower_case(numbered ? participant(cell).second : cell), row);
    }
    std::map<std::string, std::size_t> found;
    for (const std::string& student : students) {
      if (rows.count(lower_case(student)) == 1)
        found[student] = rows.find(lower_case(student))->second;
    }
    if (found.size() > best.size()) best = std::move(found);
  }
  return best;
}

std::map<std::string, PlatformBook::Participant> PlatformBook::participants() const {
  std::map<std::string, Participant> all;
  if (!moodle_) return all;
  // After the grade come "Last modified (submission)", and later "Last modified (grade)".
  const auto is_dated = [&](std::size_t column) {
    return std::any_of(rows_.begin(), rows_.end(), [&](std::size_t row) {
      const std::string cell = sheet_.text(row, column);
      return contains(cell, "20") || cell == "-";
    });
  };
  std::size_t column = marks_column_ + 2;
  while (column < sheet_.columns(header_) && !is_dated(column)) ++column;
  for (const std::size_t row : rows_) {
    Strings cells;
    for (std::size_t i = 0; i < identity_columns_; ++i) {
      if (!sheet_.text(row, i).empty()) cells.push_back(sheet_.id(row, i));
    }
    const std::string text = sheet_.text(row, column);
    all[participant(cells.at(0)).second] = {
        {cells.begin() + 1, cells.end()}, moodle_date(text, lab_.terms.time_zone), text};
  }
  return all;
}

PlatformBook::Filled PlatformBook::filled(const Results& results) const {
  Sheet sheet = sheet_;
  Filled result{"", sheet.text(header_, marks_column_), points_};
  bool commas = false;
  for (std::size_t row = header_ + 1; row < sheet.rows(); ++row) {
    for (std::size_t i = identity_columns_; i < sheet.columns(row); ++i) {
      const std::string cell = sheet.text(row, i);
      const std::size_t mark = cell.find_last_of(".,");
      commas |= mark != std::string::npos && cell[mark] == ',' && cell.size() - mark < 4 &&
                points_in(cell);
    }
  }
  const auto key = [&](const Record& record) {
    return moodle_ && !record.participant.empty() ? record.participant : record.student;
  };
  Strings students;
  for (const Mark& mark : results.marks) students.push_back(key(mark.record));
  const std::map<std::string, std::size_t> rows = rows_of(students);
  std::set<std::size_t> unmet{rows_.begin(), rows_.end()};
  for (const Mark& mark : results.marks) {
    const std::string& student = mark.record.student;
    const auto remark = [&](std::string_view words) {
      result.remarks.push_back(fmt::format("{}: {}", student, words));
    };
    if (!rows.contains(key(mark.record))) {
      remark("has a submission, and no row of their own in the gradebook");
      continue;
    }
    const std::size_t row = rows.at(key(mark.record));
    unmet.erase(row);
    const std::string old = sheet.text(row, marks_column_);
    if (!mark.ungraded.empty() || lower_case(old) == "ex" || old == "N/A") {
      remark(mark.ungraded.empty() ? "is left at " + old
                                   : "is ungraded, so the cell is left as it was");
      continue;
    }
    double score =
        points_ > 0 && mark.max_score > 0 ? mark.score * points_ / mark.max_score : mark.score;
    if (moodle_ && score > points_) {
      remark(
          "has a bonus past the greatest grade, which Moodle would refuse, and gets the greatest");
      score = points_;
    }
    sheet.set(row, marks_column_,
              replace_all(fmt::format("{:.2f}", score + 1e-9), ".", commas ? "," : "."));
    ++result.count;
  }
  for (const std::size_t row : unmet) {
    result.remarks.push_back(fmt::format("{} {}: is in the gradebook, and has no submission",
                                         sheet.text(row, 0), sheet.text(row, 1)));
  }
  result.bytes = sheet.bytes();
  return result;
}

}  // namespace plab
