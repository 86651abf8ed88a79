#include "course/cpp_definitions.hpp"

#include <algorithm>
#include <span>

#include "course/cpp_tokens.hpp"

namespace plab {
namespace {

using TokenSpan = std::span<const Token>;

/// An index before the first token or after the last gives an empty token.
Token token_at(TokenSpan tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index] : Token{};
}

/// The number of items in the parentheses that open at `open`.
std::size_t count_items(TokenSpan tokens, std::size_t open, bool are_parameters) {
  std::size_t commas = 0;
  int depth = 0;
  for (const Token token : tokens.subspan(open)) {
    if (is_one_of(token, {"(", "[", "{"}) || (are_parameters && token == "<")) ++depth;
    if (is_one_of(token, {")", "]", "}"}) || (are_parameters && token == ">")) --depth;
    if (depth == 0) break;
    if (depth == 1 && token == ",") ++commas;
  }
  return token_at(tokens, open + 1) == ")" ? 0 : commas + 1;
}

/// Whether the token at `last` can be the end of a type, as in `Vec3` and `vector<int>`.
bool ends_type(TokenSpan tokens, std::size_t last) {
  const Token token = token_at(tokens, last);
  if (token != ">") {
    return is_identifier(token) &&
           !is_one_of(token, {"return", "else", "do", "throw", "new", "case", "and", "or", "not",
                              "const", "constexpr"});
  }
  for (std::size_t i = last; i-- > 0;) {
    if (tokens[i] == "<") return true;
    if (!is_word_character(tokens[i][0]) && !is_one_of(tokens[i], {"::", ",", ">"})) break;
  }
  return false;
}

/// Whether the identifier at `index` declares a variable or a parameter.
bool declares_variable(TokenSpan tokens, std::size_t index) {
  const Token before = token_at(tokens, index - 1), after = token_at(tokens, index + 1);
  if (before == "&" || before == "*") return after != "(" && ends_type(tokens, index - 2);
  if (before == ",") return is_one_of(after, {"=", ";", "]"});
  if (before == "[") return is_one_of(after, {"=", ",", "]"});
  return ends_type(tokens, index - 1);
}

/// The names that a definition uses, apart from its own name at `name_index`.
std::vector<NameUse> uses_in(TokenSpan tokens, std::size_t name_index) {
  std::vector<NameUse> uses;
  std::vector<std::vector<Token>> scopes(1);  // The local variables of each open block.
  bool returning = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token token = tokens[i], before = token_at(tokens, i - 1);
    if (token == "{") scopes.emplace_back();
    if (token == "}" && scopes.size() > 1) scopes.pop_back();
    // Students often write `return ...;` and leave the call of not_written() below it.
    if (scopes.size() == 2 && token == "return" && is_one_of(before, {";", "{", "}"})) {
      returning = true;
    }
    if (scopes.size() == 2 && token == ";" && returning) break;
    if (!is_identifier(token) || i == name_index || before == "." || before == "->") continue;

    const auto declares_it = [&](const auto& scope) { return contains(scope, token); };
    if (declares_variable(tokens, i)) {
      scopes.back().push_back(token);
    } else if (before == "::" || std::none_of(scopes.begin(), scopes.end(), declares_it)) {
      uses.push_back(
          {std::string{token}, std::string{before == "::" ? token_at(tokens, i - 2) : ""}, {}});
      if (token_at(tokens, i + 1) == "(")
        uses.back().argument_count = count_items(tokens, i + 1, false);
    }
  }
  return uses;
}

/// Adds the definition that these tokens hold, unless they only declare something.
void add_definition(TokenSpan tokens, std::vector<Definition>& definitions) {
  const auto ends_name = [](Token token) { return is_one_of(token, {"(", "=", "{", ":"}); };
  std::size_t end = 0;
  for (int depth = 0; end < tokens.size() && (depth > 0 || !ends_name(tokens[end])); ++end) {
    if (tokens[end] == "<" && token_at(tokens, end - 1) != "operator") ++depth;
    if (tokens[end] == ">") --depth;
  }
  const bool is_function = token_at(tokens, end) == "(";
  if (end == 0 || end == tokens.size() || (is_function && tokens.back() != "}")) return;
  definitions.push_back({std::string{tokens[end - 1]},
                         is_function ? count_items(tokens, end, true) : 0,
                         uses_in(tokens, end - 1)});
  // A use of a class counts as a use of all its methods, wherever they are defined.
  if (token_at(tokens, end - 2) == "::") {
    definitions.push_back({std::string{token_at(tokens, end - 3)}, 0, definitions.back().uses});
  }
}

}  // namespace

std::vector<Definition> find_definitions(std::string_view code) {
  std::vector<Definition> definitions;
  std::vector<Token> current;
  int depth = 0;
  for (const Token token : tokenize(code)) {
    if (token.starts_with("#define")) {
      std::vector<Token> macro = tokenize(token.substr(7));
      if (macro.empty()) continue;
      macro.insert(macro.begin() + 1, "=");  // It then reads like the definition of a variable.
      add_definition(macro, definitions);
    }
    if (token.starts_with("#")) continue;
    const bool opens_namespace = depth == 0 && token == "{" && contains(current, "namespace");
    if (opens_namespace || (depth == 0 && token == "}")) {
      current.clear();
      continue;
    }
    current.push_back(token);
    if (token == "(" || token == "{") ++depth;
    if ((token == ")" || token == "}") && depth > 0) --depth;
    if (depth == 0 && (token == ";" || token == "}")) {
      add_definition(current, definitions);
      current.clear();
    }
  }
  return definitions;
}

Strings quoted_includes(std::string_view code) {
  Strings names;
  for (const Token token : tokenize(code)) {
    if (!token.starts_with("#") || !trim(token.substr(1)).starts_with("include")) continue;
    if (const Strings parts = split(token, '"'); parts.size() > 1) names.push_back(parts[1]);
  }
  return names;
}

}  // namespace plab
