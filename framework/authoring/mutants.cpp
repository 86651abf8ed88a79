#include "authoring/mutants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/random.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

struct Swap {
  std::string_view kind, from, to;
};

constexpr auto swaps = std::to_array<Swap>({
    {"sign", " + ", " - "},           {"sign", " - ", " + "},
    {"sign", " += ", " -= "},         {"sign", " -= ", " += "},
    {"operator", " * ", " / "},       {"operator", " / ", " * "},
    {"operator", " *= ", " /= "},     {"operator", " /= ", " *= "},
    {"operator", " && ", " || "},     {"operator", " || ", " && "},
    {"operator", "::min(", "::max("}, {"operator", "::max(", "::min("},
    {"comparison", " < ", " <= "},    {"comparison", " < ", " > "},
    {"comparison", " > ", " >= "},    {"comparison", " > ", " < "},
    {"comparison", " <= ", " < "},    {"comparison", " <= ", " >= "},
    {"comparison", " >= ", " > "},    {"comparison", " >= ", " <= "},
    {"comparison", " == ", " != "},   {"comparison", " != ", " == "},
});

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// A line without its comment, with blanks for what is in quotes, and with a space at its end.
std::string bare_code(std::string line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!quoted && line.compare(at, 2, "//") == 0) return line.substr(0, at) + " ";
    if (line[at] == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (line[at] == '\\' && at + 1 < line.size()) line[at++] = '_';
      line[at] = '_';
    }
  }
  return line + " ";
}

/// A whole number grows by one, and any other doubles.
std::string other_constant(const std::string& word) {
  if (word == "true" || word == "false") return word == "true" ? "false" : "true";
  const std::optional<double> value = parse_number(replace_all(word, "'", ""));
  if (!value) return "";
  if (word.find_first_of(".e") == std::string::npos) return fmt::format("{:.0f}", *value + 1);
  const std::string doubled = fmt::format("{}", *value == 0 ? 1 : 2 * *value);
  return doubled.find_first_of(".e") == std::string::npos ? doubled + ".0" : doubled;
}

/// A declaration cannot be dropped, and nor can a function's only `return`.
bool can_drop(std::string_view statement) {
  for (const char* start : {"if ", "for ", "while ", "++", "--", "*"}) {
    if (statement.starts_with(start)) return true;
  }
  const std::string_view head = statement.substr(0, statement.find_first_of("([.=;{"));
  const std::string_view name = trim(head.substr(0, head.find_first_of("+-*/|")));
  return !name.empty() && name != "return" && name != "auto" && name != "auto&" &&
         name.find_first_of(" <}") == std::string_view::npos;
}

class Mutator {
 public:
  explicit Mutator(std::string_view solution) : lines_{split(solution, '\n')} {
    bool inside = false;
    for (const std::string& line : lines_) {
      if (trim(line).starts_with("// BEGIN ")) inside = true;
      if (trim(line).starts_with("// END ")) inside = false;
      code_.push_back(inside && !line.starts_with("#") ? bare_code(line) : " ");
    }
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      swap_operators(row);
      change_words(row);
      drop_statement(row);
    }
  }

  std::vector<Mutant> mutants;

 private:
  std::string shown(std::size_t row) const { return lines_[row].substr(0, code_[row].size() - 1); }

  void replace(std::string_view kind, std::size_t row, std::size_t at, std::size_t size,
               std::string_view with) {
    Strings lines = lines_;
    lines[row] = (shown(row) + " ").replace(at, size, with);
    mutants.push_back({std::string{kind}, static_cast<int>(row + 1), std::string{trim(shown(row))},
                       std::string{trim(lines[row])}, join(lines, "\n") + "\n"});
  }

  void swap_operators(std::size_t row) {
    const std::string& code = code_[row];
    for (std::size_t at = 0; at + 1 < code.size(); ++at) {
      for (const Swap& swap : swaps) {
        if (code.compare(at, swap.from.size(), swap.from) != 0) continue;
        replace(swap.kind, row, at, swap.from.size(), swap.to);
      }
      const bool leads = at > 0 && contains(" ({[", code.substr(at - 1, 1)) &&
                         (is_name_letter(code[at + 1]) || code[at + 1] == '(');
      if (leads && code[at] == '-') replace("sign", row, at, 1, "");
      if (leads && code[at] == '!') replace("operator", row, at, 1, "");
    }
  }

  void change_words(std::size_t row) {
    const std::string& code = code_[row];
    for (std::size_t at = 0; at < code.size(); ++at) {
      const std::size_t start = at;
      const bool number = std::isdigit(static_cast<unsigned char>(code[at])) != 0;
      while (is_name_letter(code[at]) || (number && (code[at] == '.' || code[at] == '\'')) ||
             (number && code[at] == '-' && code[at - 1] == 'e')) {
        ++at;
      }
      const std::string word = code.substr(start, at - start);
      if (!number && word != "true" && word != "false") continue;
      const std::string other = other_constant(word);
      if (!other.empty()) replace("constant", row, start, word.size(), other);
    }
  }

  void drop_statement(std::size_t row) {
    if (trim(code_[row]).empty() || !can_drop(trim(code_[row]))) return;
    std::size_t before = row;
    while (before > 0 && trim(code_[before - 1]).empty()) --before;
    // A body's first statement follows a signature, which is outside the markers.
    if (before > 0 &&
        !contains(";{}", trim(code_[before - 1]).substr(trim(code_[before - 1]).size() - 1)))
      return;
    Strings lines = lines_;
    int depth = 0;
    for (std::size_t last = row; last < lines_.size(); ++last) {
      const std::string_view code = trim(code_[last]);
      if (code.ends_with("{") || code.empty()) return;
      for (const char letter : code) depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
      lines[last] = "";
      if (depth == 0 && code.ends_with(";")) break;
    }
    mutants.push_back({"dropped", static_cast<int>(row + 1), std::string{trim(shown(row))}, "",
                       join(lines, "\n") + "\n"});
  }

  Strings lines_;
  Strings code_;  ///< Of each line that may be changed.
};

std::uint64_t rank(const Mutant& mutant, std::uint64_t seed) {
  for (const char letter : mutant.from + "\n" + mutant.to)
    seed = Random{seed, static_cast<unsigned char>(letter)}.bits();
  return seed;
}

}  // namespace

std::vector<Mutant> mutants_of(std::string_view solution) {
  return Mutator{solution}.mutants;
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
