#include "support/table_numbers.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace plab {
namespace {

/// The whole part of a number without the marks between its thousands, if those are in place.
std::optional<std::string> ungrouped(std::string_view whole, char mark) {
  std::string digits;
  for (std::size_t i = 0, group = 0; i <= whole.size(); ++i) {
    if (i < whole.size() && whole[i] != mark && whole[i] != ' ' && whole[i] != '\'') {
      digits += whole[i];
      ++group;
      continue;
    }
    const bool first = digits.size() == group;
    if (first && i == whole.size()) break;
    if (first ? group == 0 || group > 3 || digits[0] == '0' : group != 3) return std::nullopt;
    group = 0;
  }
  return digits;
}

std::optional<double> read_with(std::string_view cell, char decimal) {
  constexpr std::size_t longest = 64;
  if (cell.size() > longest) return std::nullopt;
  std::string plain = replace_all(std::string{cell}, "\u2212", "-");
  for (const char* space : {"\u00a0", "\u202f", "\u2019"}) plain = replace_all(plain, space, " ");
  std::string_view text = trim(plain);
  const bool percent = text.ends_with('%');
  if (percent) text = trim(text.substr(0, text.size() - 1));
  const std::string sign{text.substr(0, text.starts_with('-') || text.starts_with('+') ? 1 : 0)};
  text.remove_prefix(sign.size());
  const std::size_t end = std::min({text.find(decimal), text.find_first_of("eE"), text.size()});
  const auto whole = ungrouped(text.substr(0, end), decimal == '.' ? ',' : '.');
  std::string rest{text.substr(end)};
  if (!whole || contains(rest, decimal == '.' ? "," : ".")) return std::nullopt;
  if (rest.starts_with(decimal)) rest[0] = '.';
  const std::optional<double> value = parse_number(sign + *whole + rest);
  return value && percent ? *value / 100 : value;
}

}  // namespace

void NumberStyle::note(std::string_view cell) {
  if (cell.find_first_of(".,") == std::string_view::npos) return;
  const bool with_point = read_with(cell, '.').has_value();
  if (with_point != read_with(cell, ',').has_value()) (with_point ? points_ : commas_) = true;
}

std::optional<double> NumberStyle::read(std::string_view cell) const {
  const std::optional<double> with_point = read_with(cell, '.');
  const std::optional<double> with_comma = read_with(cell, ',');
  if (!with_point || !with_comma || with_point == with_comma)
    return with_point ? with_point : with_comma;
  if (points_ != commas_) return points_ ? with_point : with_comma;
  return assumes_point_ && !commas_ && contains(cell, ".") ? with_point : std::nullopt;
}

bool NumberStyle::is_number(std::string_view cell) {
  return read_with(cell, '.') || read_with(cell, ',');
}

}  // namespace plab
