#include "course/cpp_tokens.hpp"

#include "support/text.hpp"

namespace plab {
namespace {

/// The length of the word, literal, comment, directive or symbol at the start of `code`.
std::size_t token_length(std::string_view code) {
  const auto through = [&](std::string_view end) {
    const std::size_t at = code.find(end, 2);
    return at == std::string_view::npos ? code.size() : at + end.size();
  };
  if (code.starts_with("//")) return through("\n");
  if (code.starts_with("/*")) return through("*/");
  if (code.starts_with("R\"(")) return through(")\"");
  if (code.starts_with("::") || code.starts_with("->")) return 2;
  std::size_t length = 1;
  if (code[0] == '"' || code[0] == '\'' || code[0] == '#') {
    const char end = code[0] == '#' ? '\n' : code[0];
    while (length < code.size() && code[length] != end && code[length] != '\n') {
      length += code[length] == '\\' ? 2 : 1;
    }
    return std::min(length + 1, code.size());
  }
  const bool is_number = code[0] >= '0' && code[0] <= '9';
  while (is_word_character(code[0]) && length < code.size() &&
         (is_word_character(code[length]) || (is_number && code[length] == '\''))) {
    ++length;
  }
  return length;
}

}  // namespace

std::vector<Token> tokenize(std::string_view code) {
  std::vector<Token> tokens;
  int disabled_depth = 0;
  while (!code.empty()) {
    const Token token = code.substr(0, token_length(code));
    code.remove_prefix(token.size());
    if (token.starts_with("#if") && (disabled_depth > 0 || token.starts_with("#if 0"))) {
      ++disabled_depth;
    } else if (disabled_depth > 0) {
      if (token.starts_with("#endif") || (disabled_depth == 1 && token.starts_with("#el"))) {
        --disabled_depth;
      }
    } else if (!trim(token).empty() && !token.starts_with("//") && !token.starts_with("/*")) {
      tokens.push_back(token);
    }
  }
  return tokens;
}

}  // namespace plab
