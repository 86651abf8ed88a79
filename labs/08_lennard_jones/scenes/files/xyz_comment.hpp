// The second line of an extended XYZ file, which holds its box and names its columns.
#pragma once

#include <map>

#include "support/text.hpp"

namespace plab::lennard_jones {

/// The pieces of `text` between runs of any of the `gaps`.
inline Strings words_of(std::string_view text, std::string_view gaps = " \t") {
  Strings words;
  for (std::size_t at = text.find_first_not_of(gaps); at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(gaps, at), text.size());
    words.emplace_back(text.substr(at, end - at));
    at = text.find_first_not_of(gaps, end);
  }
  return words;
}

/// Takes a word from the front of `line`, or all that is in one pair of quotes or brackets.
inline std::string take_item(std::string_view& line) {
  const char first = line.front();
  const char last = first == '[' ? ']' : first == '{' ? '}' : first;
  if (!contains("\"'[{", {&first, 1})) {
    std::string item{line.substr(0, line.find_first_of(" \t=", 1))};
    line = trim(line.substr(item.size()));
    return item;
  }
  std::size_t end = 1;
  for (int depth = 1; end < line.size(); ++end) {
    if (line[end] == '\\') {
      ++end;
    } else if (line[end] == last && --depth == 0) {
      break;
    } else if (line[end] == first) {
      ++depth;
    }
  }
  std::string item{line.substr(1, end - 1)};
  line = trim(line.substr(std::min(end + 1, line.size())));
  return item;
}

/// Each `key=value` of a line, with the key in lower case. Other words are passed over.
inline std::map<std::string, std::string> keyed_values(std::string_view line) {
  std::map<std::string, std::string> values;
  for (line = trim(line); !line.empty();) {
    const std::string key = lower_case(take_item(line));
    if (!line.starts_with('=')) continue;
    line = trim(line.substr(1));
    values[key] = line.empty() ? "" : take_item(line);
  }
  return values;
}

}  // namespace plab::lennard_jones
