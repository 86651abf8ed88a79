#include "support/text.hpp"

#include <algorithm>
#include <locale>
#include <numeric>
#include <sstream>

namespace plab {
namespace {

/// The Damerau–Levenshtein distance.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1), above, two_above;
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above = above;
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
      // Swapping two neighbours is one edit, so "tset" is nearer to "test" than to "reset".
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

Strings split(std::string_view text, char separator) {
  Strings pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string join(const Strings& pieces, std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) text += separator;
    text += piece;
  }
  return text;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
  return lower;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (from.empty()) return text;
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

std::string indent(std::string_view text, std::string_view prefix) {
  std::string result;
  for (const std::string& line : split(text, '\n')) {
    if (!line.empty()) result.append(prefix).append(line);
    result += '\n';
  }
  return result;
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::string plain_lines(std::string text) {
  if (is_utf16(text)) text = convert_encoding(text, "UTF-16", "UTF-8");
  if (text.starts_with(utf8_bom)) text.erase(0, utf8_bom.size());
  return replace_all(std::move(text), "\r\n", "\n");
}

std::optional<double> parse_number(std::string_view text) {
  // Apple's standard library has no from_chars for doubles.
  std::istringstream stream{std::string{trim(text)}};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (stream >> value && stream.eof()) return value;
  return std::nullopt;
}

std::string suggestion(std::string_view unknown, const Strings& names) {
  const std::string wanted = lower_case(unknown.substr(0, 200));
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(2, wanted.size() / 3) + 1;
  for (const std::string& name : names) {
    const std::string whole = lower_case(name);
    const std::string last = whole.substr(whole.rfind('/') + 1);  // "flag" of "cloth/flag"
    const bool part = wanted.size() >= 3 && contains(whole, wanted);
    const std::size_t distance = std::min(
        {edit_distance(wanted, whole), edit_distance(wanted, last), part ? 2 : std::string::npos});
    if (distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  if (nearest != nullptr) return "Did you mean '" + *nearest + "'?";
  return names.empty() ? "There are none." : "Choose from: " + join(names, ", ") + ".";
}

}  // namespace plab
