#include "authoring/mutants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/random.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

void add_declaration_slips(const SourceCode& code, const Declaration& variable, Edits& edits) {
  const int name = variable.name;
  if (!code.is(name + 1, {"=", ":"}) || code[code.parent(name)] == "<") return;
  if (variable.type == "double" && !variable.is_reference &&
      variable.type_tokens.last + 1 == name &&
      code[variable.type_tokens.first - 1] != "constexpr") {
    edits.push_back(replacing(code, variable.type_tokens, "int", "an int for a double"));
  }
  if (variable.is_reference && !variable.is_const && code[name - 1] == "&") {
    edits.push_back(replacing(code, {name - 1, name - 1}, "", "a copy for a reference"));
  }
  if ((variable.is_real() || variable.is_integer()) && !variable.is_const &&
      code.text({name + 1, name + 3}) == "= 0;" && code[code.parent(name)] == "{") {
    edits.push_back(
        replacing(code, {name, name + 2}, std::string{code[name]}, "an unset variable"));
  }
}

void add_call_slips(const SourceCode& code, int open, Edits& edits) {
  const TokenRange call = code.operand_to(code.partner(open));
  const std::string function = code.text({call.first, open - 1});
  const std::vector<TokenRange> arguments = code.items(open);
  const auto add = [&](std::string text, const char* kind) {
    edits.push_back(replacing(code, call, std::move(text), kind));
  };
  if (function == "glm::length") {
    add(fmt::format("double(({}).length())", code.text(arguments.at(0))),
        "`.length()` of a vector");
  }
  if (function == "glm::dot" && arguments.size() == 2) {
    add(fmt::format("(({}) * ({}))", code.text(arguments[0]), code.text(arguments[1])),
        "`*` for a dot product");
  }
  if (function.ends_with(".uniform") && arguments.empty()) {
    add("(rand() / (RAND_MAX + 1.0))", "`rand()`");
  }
  if (function == "std::swap" && arguments.size() == 2) {
    add(fmt::format("{0}, {1} = {1}, {0}", code.text(arguments[0]), code.text(arguments[1])),
        "a comma for a tuple");
  }
  const bool is_divided = code[call.first - 1] == "/" || code[call.last + 1] == "/";
  if (is_divided && (function == "double" || function == "static_cast<double>")) {
    add("(" + code.text(arguments.at(0)) + ")", "an integer division");
  }
}

/// The slips of C++ that students who know Python or Java make.
Edits beginner_slips(const SourceCode& code) {
  Edits edits;
  for (const Declaration& variable : code.declarations()) {
    add_declaration_slips(code, variable, edits);
  }
  for (int i = 0; i < code.size(); ++i) {
    if (code.opens_call(i)) add_call_slips(code, i, edits);
    if (code[i] == "0.5")
      edits.push_back(replacing(code, {i, i}, "(1 / 2)", "an integer division"));
  }
  return edits;
}

/// The line that holds an offset, without indentation or comment.
std::string bare_line(const std::string& text, std::size_t offset) {
  const std::size_t start = text.rfind('\n', offset - 1) + 1;
  const std::string line = text.substr(start, text.find('\n', start) - start);
  return std::string{trim(std::string_view{line}.substr(0, line.find("//")))};
}

bool is_between_markers(const std::string& text, std::size_t offset) {
  const std::size_t begin = text.rfind("// BEGIN ", offset);
  return begin != std::string::npos && text.find("// END ", begin) > offset;
}

std::uint64_t rank(const Mutant& mutant, std::uint64_t seed) {
  for (const char letter : mutant.from + "\n" + mutant.to)
    seed = Random{seed, static_cast<unsigned char>(letter)}.bits();
  return seed;
}

}  // namespace

std::vector<Mutant> mutants_of(const SourceCode& solution) {
  Edits edits = basic_edits(solution);
  const Edits slips = beginner_slips(solution);
  edits.insert(edits.end(), slips.begin(), slips.end());
  std::stable_sort(edits.begin(), edits.end(), [](auto& a, auto& b) { return a.line < b.line; });
  const std::string& text = solution.text();
  std::vector<Mutant> mutants;
  for (const Edit& edit : edits) {
    if (!is_between_markers(text, edit.begin)) continue;
    mutants.push_back(
        {edit, bare_line(text, edit.begin), bare_line(edit.applied_to(text), edit.begin)});
  }
  return mutants;
}

std::vector<Mutant> sample_of(std::vector<Mutant> mutants, std::size_t count, std::uint64_t seed) {
  std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
  ranked.reserve(mutants.size());
  for (std::size_t i = 0; i < mutants.size(); ++i) ranked.emplace_back(rank(mutants[i], seed), i);
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(count, ranked.size()));
  std::sort(ranked.begin(), ranked.end(), [](auto a, auto b) { return a.second < b.second; });
  std::vector<Mutant> sample;
  sample.reserve(ranked.size());
  for (const auto& each : ranked) sample.push_back(std::move(mutants[each.second]));
  return sample;
}

}  // namespace plab
