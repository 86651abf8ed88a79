#include "publish/release/handout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/marking.hpp"

namespace plab {
namespace {

constexpr std::string_view marks_label = "**Marks.** ";
constexpr std::string_view share_words = "Hidden tests decide ";

/// The text between a table row's bars. The first piece is what stands before the first bar.
Strings row_cells(const std::string& row) {
  Strings cells{""};
  for (const char letter : row) {
    if (letter == '|' && !cells.back().ends_with("\\")) {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  return cells;
}

/// The index of the cell "Points" if the line heads a table of stages, or else 0.
std::size_t points_column(const std::string& line) {
  const Strings cells = row_cells(line);
  if (!line.starts_with("|") || trim(cells[1]) != "Stage") return 0;
  for (std::size_t i = 2; i < cells.size(); ++i) {
    if (trim(cells[i]) == "Points") return i;
  }
  return 0;
}

/// A row whose first cell starts with a stage's number, as "[1.2 Impact](#...)", with its points.
std::string row_with_points(const std::string& row, std::size_t column, const Lab& lab) {
  Strings cells = row_cells(row);
  if (column >= cells.size()) return row;
  std::string id = cells[1].substr(std::min(cells[1].find_first_not_of(" [*0"), cells[1].size()));
  id = id.substr(0, id.find_first_not_of("0123456789."));
  if (!id.starts_with(fmt::format("{}.", lab.number()))) return row;
  cells[column] = " dropped ";
  for (const Stage& stage : lab.stages) {
    if (stage.short_id() == id && !stage.dropped)
      cells[column] = fmt::format(" {:g} ", stage.points);
  }
  return join(cells, "|");
}

std::string line_with_share(std::string line, const Lab& lab) {
  const std::size_t words = line.find(share_words);
  if (words == std::string::npos) return line;
  const std::size_t start = words + share_words.size();
  const std::size_t end = line.find_first_not_of("0123456789.", start);
  if (end == std::string::npos || line[end] != '%') return line;
  return line.replace(start, end - start, fmt::format("{:g}", 100 * lab.hidden_share));
}

}  // namespace

std::string with_current_points(const std::string& markdown, const Lab& lab) {
  std::string text;
  std::size_t column = 0;
  for (const std::string& line : split(markdown, '\n')) {
    if (column > 0 && line.starts_with("|")) {
      text += row_with_points(line, column, lab) + "\n";
      continue;
    }
    column = points_column(line);
    text += line_with_share(line, lab) + "\n";
  }
  return text;
}

std::string with_current_marking(const std::string& handout, const Lab& lab) {
  Strings lines = split(with_current_points(handout, lab), '\n');
  const std::string paragraph =
      fmt::format("{}{}\n{}", marks_label, total_text(lab), hidden_share_text(lab));
  auto start = std::find_if(lines.begin(), lines.end(),
                            [](const std::string& line) { return line.starts_with(marks_label); });
  const bool has_paragraph = start != lines.end();
  if (!has_paragraph) start = std::find_if(lines.begin(), lines.end(), points_column);
  const auto end = std::find(start, lines.end(), "");
  if (has_paragraph) {
    lines.insert(lines.erase(start, end), paragraph);
  } else {
    lines.insert(end, {"", paragraph});
  }
  return join(lines, "\n") + "\n";
}

}  // namespace plab
