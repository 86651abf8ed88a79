#include "grading/batch/similarity.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "support/text.hpp"
#include "support/token_runs.hpp"

namespace plab {
namespace {

constexpr std::size_t run_length = 8;
constexpr std::size_t min_runs = 100;

/// Words that give code its shape. Types, `const` and braces are as easy to change as names.
Tokens shape_of(std::string_view code) {
  static const std::set<std::string_view> kept{"for",    "while", "if",       "else",
                                               "return", "break", "continue", "switch"};
  const auto in_word = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
  };
  Tokens tokens;
  while (!code.empty()) {
    std::size_t size = 1;
    if (code.starts_with("//") || code.starts_with("#")) {
      size = code.find('\n');
    } else if (code.starts_with("/*")) {
      size = std::min(code.find("*/", 2), code.size() - 2) + 2;
    } else if (code.starts_with(" : ")) {
      size = 3;
      tokens.emplace_back(";");  // The name after a range-for's colon is not a member.
    } else if (in_word(code[0])) {
      size = std::find_if_not(code.begin(), code.end(), in_word) - code.begin();
      const std::string_view word = code.substr(0, size);
      const bool member = !tokens.empty() && (tokens.back() == "." || tokens.back() == ":");
      const bool fixed = member || kept.contains(word) || std::isdigit(word[0]) != 0;
      if (word != "const") tokens.emplace_back(fixed ? word : "name");
    } else if (!contains(" \t\r\n{}", code.substr(0, 1))) {
      tokens.emplace_back(code.substr(0, 1));
    }
    code.remove_prefix(std::min(size, code.size()));
  }
  return tokens;
}

}  // namespace

double similarity(std::string_view answer, std::string_view reference, std::string_view starter) {
  TokenRunIndex index{run_length, {shape_of(starter)}};
  index.add(shape_of(reference), min_runs);
  return index.shares_in(shape_of(answer))[0];
}

}  // namespace plab
