/// \file
/// Splits C++ source into words, literals and symbols.
#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>
#include <vector>

namespace plab {

using Token = std::string_view;

inline bool is_one_of(Token token, std::initializer_list<Token> choices) {
  return std::find(choices.begin(), choices.end(), token) != choices.end();
}

inline bool is_word_character(unsigned char character) {
  return std::isalnum(character) != 0 || character == '_' || character > 127;
}

inline bool is_identifier(Token token) {
  return !token.empty() && is_word_character(token[0]) && (token[0] < '0' || token[0] > '9');
}

/// Leaves out spaces, comments and whatever `#if 0` disables. A directive is one token. Apart from
/// `::` and `->`, every symbol is one character.
std::vector<Token> tokenize(std::string_view code);

}  // namespace plab
