#include <fmt/format.h>

#include <array>

#include "runner/diagnosis/edits.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

constexpr auto operator_swaps = std::to_array<TokenSwap>({
    {"a sign", "+", "-"},         {"a sign", "-", "+"},         {"a sign", "+=", "-="},
    {"a sign", "-=", "+="},       {"an operator", "*", "/"},    {"an operator", "/", "*"},
    {"an operator", "*=", "/="},  {"an operator", "/=", "*="},  {"an operator", "&&", "||"},
    {"an operator", "||", "&&"},  {"a comparison", "<", "<="},  {"a comparison", "<", ">"},
    {"a comparison", ">", ">="},  {"a comparison", ">", "<"},   {"a comparison", "<=", "<"},
    {"a comparison", "<=", ">="}, {"a comparison", ">=", ">"},  {"a comparison", ">=", "<="},
    {"a comparison", "==", "!="}, {"a comparison", "!=", "=="},
});

/// An integer grows by one, and any other number doubles.
std::string other_constant(Token word) {
  if (word == "true" || word == "false") return word == "true" ? "false" : "true";
  const std::optional<double> value = parse_number(replace_all(std::string{word}, "'", ""));
  if (!value) return "";
  if (word.find_first_of(".e") == Token::npos) return fmt::format("{:.0f}", *value + 1);
  const std::string doubled = fmt::format("{}", *value == 0 ? 1 : 2 * *value);
  return doubled.find_first_of(".e") == std::string::npos ? doubled + ".0" : doubled;
}

}  // namespace

Edits basic_edits(const SourceCode& code) {
  Edits edits;
  for (int i = 0; i < code.size(); ++i) {
    const auto add = [&](const char* kind, Token text) {
      edits.push_back(replacing(code, {i, i}, std::string{text}, kind));
    };
    for (const TokenSwap& swap : operator_swaps) {
      if (code.is_binary(i, {swap.from})) add(swap.kind, swap.to);
    }
    if (code.is(i, {"min", "max"}) && code.is(i + 1, {"("}) && !code.is(i + 2, {")"})) {
      add("an operator", code[i] == "min" ? "max" : "min");
    }
    if (code.is(i, {"-"}) && !code.is_binary(i, {"-"})) add("a sign", "");
    if (code.is(i, {"!"})) add("an operator", "");
    if (code.is_number(i) || code.is(i, {"true", "false"})) {
      if (const std::string other = other_constant(code[i]); !other.empty()) {
        add("a constant", other);
      }
    }
  }
  for (const Statement& statement : code.statements()) {
    if (!statement.in_block || code.declares(statement) || code.is(statement.first, {"return"}) ||
        contains(code.text(statement), "{\n")) {
      continue;
    }
    edits.push_back(replacing(code, statement, "", "a whole statement"));
  }
  return edits;
}

}  // namespace plab
