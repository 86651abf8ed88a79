#include "publish/material/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"

namespace plab {
namespace {

std::size_t indent_of(const std::string& line) {
  return line.find_first_not_of(' ');
}

/// The space at which to wrap: of those that fit, the last among the least nested.
std::size_t wrap_point(const std::string& line) {
  std::size_t best = 0;
  int depth = 0;
  int least = 0;
  for (std::size_t at = indent_of(line); at <= excerpt_columns; ++at) {
    depth += line[at] == '(' ? 1 : line[at] == ')' ? -1 : 0;
    if (line[at] != ' ' || !contains("=,+-?:)", line.substr(at - 1, 1))) continue;
    if (best != 0 && depth > least) continue;
    best = at;
    least = depth;
  }
  return best;
}

std::string wrapped(std::string line) {
  std::string text;
  const std::string margin(indent_of(line) + 4, ' ');
  while (line.size() > excerpt_columns) {
    const std::size_t at = wrap_point(line);
    if (at <= margin.size()) break;
    text += line.substr(0, at) + "\n";
    line.replace(0, line.find_first_not_of(' ', at), margin);
  }
  return text + line + "\n";
}

}  // namespace

std::string excerpt(std::string_view source, const Strings& starts) {
  Strings lines = split(source, '\n');
  std::erase_if(lines, [](const std::string& line) {
    return trim(line).empty() || trim(line).starts_with("// BEGIN ") ||
           trim(line).starts_with("// END ");
  });
  Strings chosen;
  auto next = lines.begin();
  bool after_ellipsis = false;
  for (const std::string& start : starts) {
    if (trim(start) == "...") {
      after_ellipsis = !chosen.empty();
      continue;
    }
    const auto found = std::find_if(next, lines.end(), [&](const std::string& line) {
      return trim(line).starts_with(trim(start));
    });
    if (found == lines.end()) {
      throw InputError{fmt::format("no {}line starts with '{}'", chosen.empty() ? "" : "later ",
                                   printable(trim(start), 200))};
    }
    chosen.insert(chosen.end(), after_ellipsis ? next : found, found + 1);
    next = found + 1;
    after_ellipsis = false;
  }
  if (chosen.empty()) throw InputError{"the block names no line to take"};
  std::size_t margin = std::string::npos;
  for (const std::string& line : chosen) margin = std::min(margin, indent_of(line));
  std::string text;
  for (const std::string& line : chosen) text += wrapped(line.substr(margin));
  return text;
}

}  // namespace plab
