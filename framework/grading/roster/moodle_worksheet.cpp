#include "grading/roster/moodle_worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "grading/roster/column_order.hpp"
#include "grading/roster/moodle_date.hpp"

namespace plab {
namespace {

/// Moodle writes any number of decimals, after a point or a comma, and no thousands separator.
std::optional<double> moodle_number(const std::string& cell) {
  return parse_number(replace_all(cell, ",", "."));
}

/// "Participant 12" as its words and its number.
std::pair<std::string, std::string> split_identifier(const std::string& cell) {
  const std::size_t end = cell.find_last_of("0123456789") + 1;
  if (end == 0) return {cell, ""};
  const std::size_t start = cell.find_last_not_of("0123456789", end - 1) + 1;
  return {cell.substr(0, start) + cell.substr(end), cell.substr(start, end - start)};
}

/// Whether a status is "Draft (not submitted)", as Moodle's language packs translate it.
bool is_draft_status(const std::string& cell) {
  static const Strings words{"draft",     "entwurf",  "brouillon",  "borrador",
                             "esborrany", "bozza",    "concept",    "kladwerk",
                             "rascunho",  "utkast",   "taslak",     "trabalho em curso",
                             "черновик",  "чорновик", "προσχέδιο",  "versión preliminar",
                             "下書き",    "草稿",     "juodraštis", "zirriborroa",
                             "초안",      "مسودة",    "مسودہ"};
  const std::string status = fold_case(cell);
  const std::size_t bracket = status.find('(');
  return bracket != std::string::npos &&
         std::ranges::count(words, trim(status.substr(0, bracket))) > 0;
}

/// The columns are, in order: the identifier; the name and other identities, unless marking is
/// anonymous; the status; three dates, if anyone has dates of their own; the group and the marker,
/// if they are used; the grade and its maximum; one or two states; the time of submission; online
/// text, if it is used; the time of grading; and feedback.
class WorksheetReader {
 public:
  explicit WorksheetReader(const CsvFile& csv) : csv_{csv}, header_{csv.header()} {}

  std::optional<MoodleWorksheet> read() {
    if (!find_participants() || !find_grade_column()) return std::nullopt;
    find_damaged_rows();
    read_identities();
    read_deadlines();
    read_times();
    return result_;
  }

 private:
  std::string cell(const Participant& participant, std::size_t column) const {
    return csv_.text(participant.row, column);
  }
  template <class Test>
  std::size_t count_cells(std::size_t column, Test test) const {
    return std::ranges::count_if(result_.participants,
                                 [&](const Participant& each) { return test(cell(each, column)); });
  }

  bool find_participants() {
    std::size_t& first = result_.identifier_column;
    while (csv_.text(header_, first).empty() && first < csv_.columns(header_)) ++first;
    std::set<std::string> labels;
    for (std::size_t row = header_ + 1; row < csv_.rows(); ++row) {
      const auto [label, number] = split_identifier(csv_.text(row, first));
      if (number.empty() || 2 * csv_.columns(row) < csv_.columns(header_)) continue;
      labels.insert(label);
      result_.participants.push_back({.row = row, .number = number, .label = label});
    }
    return labels.size() == 1 && labels.begin()->size() >= 4;
  }

  /// The maximum is the same in every row. The grade is before it, and a yes or no is after it.
  bool find_grade_column() {
    const std::vector<Participant>& all = result_.participants;
    for (std::size_t i = csv_.columns(header_) - 1; i-- > result_.identifier_column + 2;) {
      const double most = moodle_number(cell(all[0], i)).value_or(0);
      const auto fits = [&](const Participant& each) {
        const std::string grade = cell(each, i - 1);
        return moodle_number(cell(each, i)) == most && (grade.empty() || moodle_number(grade));
      };
      if (most <= 0 || !std::ranges::all_of(all, fits)) continue;
      result_.points = most;
      result_.grade_column = i - 1;
      return true;
    }
    return false;
  }

  void find_damaged_rows() {
    for (std::size_t row = header_ + 1; row < csv_.rows(); ++row) {
      if (split_identifier(csv_.text(row, result_.identifier_column)).second.empty() &&
          moodle_number(csv_.text(row, result_.grade_column + 1)) == result_.points) {
        result_.damaged_rows.push_back(row);
      }
    }
  }

  void read_identities() {
    const std::size_t first = result_.identifier_column, grade = result_.grade_column;
    for (std::size_t column = first + 1; column < grade; ++column) {
      std::map<std::string, int> counts;
      for (const Participant& each : result_.participants) ++counts[cell(each, column)];
      for (Participant& each : result_.participants) {
        const std::string text = cell(each, column);
        each.is_draft |= is_draft_status(text);
        if (column > first + 1 && column + 2 >= grade) each.group_cells.push_back(text);
        // The column before the grade is never about the person, and a shared value identifies
        // nobody. A group called "7" must not be taken for the student with that id.
        if (text.empty() || column + 1 == grade) continue;
        if (column == first + 1) each.name = text;
        if (counts[text] == 1) each.identities.push_back(csv_.id(each.row, column));
      }
    }
  }

  void read_deadlines() {
    const auto is_date = [](const std::string& text) {
      return !contains(replace_all(text, "–", "-"), " - ") && looks_like_date(text);
    };
    const auto is_filled = [](const std::string& text) { return !text.empty(); };
    const std::size_t first = result_.identifier_column, grade = result_.grade_column;
    // The three dates are the opening, the due date and the cut-off. Any may be empty throughout.
    std::size_t dates = first + 2;
    while (dates < grade && count_cells(dates, is_date) == 0) ++dates;
    const bool has_dates = dates < grade;
    while (has_dates && dates > first + 2 && count_cells(dates - 1, is_filled) == 0) --dates;
    for (Participant& each : result_.participants) {
      if (has_dates && dates + 2 < grade) each.due = cell(each, dates + 1);
      // The status is a list, such as "Submitted - Extension granted until: DATE".
      for (std::size_t column = first + 1; column < grade; ++column) {
        const std::string text = replace_all(cell(each, column), "–", "-");
        for (std::size_t at = text.find(" - "); at != std::string::npos;) {
          const std::size_t start = at + 3;
          at = text.find(" - ", start - 1);
          const std::string item = text.substr(start, std::max(at, start) - start);
          if (looks_like_date(item)) each.due = item;
        }
      }
    }
  }

  void read_times() {
    const auto is_time = [](const std::string& text) {
      return text == "-" || looks_like_date(text) || text.find_first_of("0123456789") == 0;
    };
    const std::size_t width = csv_.columns(header_);
    std::size_t column = result_.grade_column + 2;
    while (column < width && count_cells(column, is_time) == 0) ++column;
    for (Participant& each : result_.participants) each.submitted = cell(each, column);
    while (++column < width && !result_.graded_at_column) {
      if (count_cells(column, is_time) == result_.participants.size())
        result_.graded_at_column = column;
    }
  }

  const CsvFile& csv_;
  std::size_t header_;
  MoodleWorksheet result_;
};

/// In any language, the title of the time of grading ends with the grade's title in brackets, as
/// "Last modified (grade)" does, and that of the time of submission starts with the same words.
std::optional<std::size_t> grade_column_by_title(const CsvFile& csv) {
  const std::size_t header = csv.header();
  if (csv.column_named(header, {"gradecanbechanged"})) return csv.column_named(header, {"grade"});
  Strings titles;
  for (std::size_t i = 0; i < csv.columns(header); ++i)
    titles.push_back(fold_case(csv.text(header, i)));
  for (const std::string& title : titles) {
    const std::size_t open = title.find('(');
    if (open == std::string::npos || !title.ends_with(')')) continue;
    const auto starts_alike = [&](const std::string& other) {
      return other.starts_with(title.substr(0, open + 1));
    };
    const std::string inside = title.substr(open + 1, title.size() - open - 2);
    if (std::ranges::count_if(titles, starts_alike) == 2 && std::ranges::count(titles, inside) == 1)
      return std::ranges::find(titles, inside) - titles.begin();
  }
  return std::nullopt;
}

/// Names the cell that keeps a worksheet from being read, or else the other possible causes.
[[noreturn]] void refuse_worksheet(const CsvFile& csv, std::size_t grade) {
  const std::size_t header = csv.header();
  std::vector<std::size_t> rows;
  for (std::size_t row = header + 1; row < csv.rows(); ++row) {
    if (!split_identifier(csv.text(row, 0)).second.empty()) rows.push_back(row);
  }
  // Counts the cells of each kind, and names the first that is not of the commonest kind.
  const auto refuse_odd_cell = [&](std::size_t column, const auto& kind_of, std::string_view rule) {
    std::map<std::string, std::size_t> counts;
    for (const std::size_t row : rows) ++counts[kind_of(csv.text(row, column))];
    counts.erase("");  // Of cells that are invalid in themselves.
    if (counts.empty()) return;
    const auto usual =
        std::ranges::max_element(counts, {}, [](auto& entry) { return entry.second; });
    for (const std::size_t row : rows) {
      const std::string cell = csv.text(row, column);
      if (kind_of(cell) == usual->first) continue;
      csv.refuse(row,
                 fmt::format("the column '{}' has '{}' here, but {}.",
                             one_line(csv.text(header, column), 80), one_line(cell, 80), rule));
    }
  };
  refuse_odd_cell(
      0, [](const std::string& cell) { return split_identifier(cell).first; },
      "it must be the same word and a number in every row");
  refuse_odd_cell(
      grade + 1,
      [](const std::string& cell) {
        const std::optional<double> number = moodle_number(cell);
        return number ? std::to_string(*number) : "";
      },
      "it must be the same number in every row");
  for (const std::size_t row : rows) {
    const std::string cell = csv.text(row, grade);
    if (cell.empty() || moodle_number(cell) || !moodle_number(csv.text(row, grade + 1))) continue;
    csv.refuse(row, fmt::format("the column '{}' has '{}' here, but it must be a number or empty.",
                                one_line(csv.text(header, grade), 80), one_line(cell, 80)));
  }
  csv.refuse(header,
             "this worksheet from Moodle must have a maximum grade in points, and unless it is in "
             "English, its columns must be in the original order. Download it again, and if the "
             "assignment uses a scale, change it to points.");
}

}  // namespace

bool Participant::has_name(const std::string& folder_name) const {
  const std::string key = moodle_folder_key(folder_name);
  if (key == moodle_folder_key(label)) return true;
  // A site can show a name in two formats, such as with and without the middle name.
  const auto words_of = [](const std::string& text) {
    const Strings words = split(moodle_folder_key(replace_all(text, ",", " ")), ' ');
    return std::set<std::string>{words.begin(), words.end()};
  };
  const std::set<std::string> own = words_of(name), folder = words_of(folder_name);
  return !own.empty() && !folder.empty() &&
         (std::ranges::includes(own, folder) || std::ranges::includes(folder, own));
}

std::optional<MoodleWorksheet> read_moodle_worksheet(CsvFile& csv) {
  restore_moodle_order(csv);
  std::optional<MoodleWorksheet> worksheet = WorksheetReader{csv}.read();
  const std::optional<std::size_t> grade = grade_column_by_title(csv);
  if (grade && (!worksheet || worksheet->grade_column != *grade)) refuse_worksheet(csv, *grade);
  return worksheet;
}

std::string moodle_folder_key(const std::string& name) {
  std::string key = replace_all(replace_all(fold_case(name), "amp;", ""), "_", " ");
  std::erase_if(key, [](char letter) { return contains(R"(&<>"`|':\/)", {&letter, 1}); });
  Strings words = split(key, ' ');
  std::erase(words, "");
  return join(words, " ");
}

}  // namespace plab
