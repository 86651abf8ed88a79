#include "grading/results/similarity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "support/digest.hpp"
#include "support/token_runs.hpp"

namespace plab {
namespace {

constexpr std::size_t run_length = 8;
constexpr std::size_t min_runs = 100;
constexpr std::size_t max_named = 5;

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

std::string without_white_space(std::string text) {
  std::erase_if(text, [](char letter) { return contains(" \t\r\n", {&letter, 1}); });
  return text;
}

bool has_started(const GradeRecord& record) {
  return std::ranges::any_of(
      record.verdicts, [](const StageVerdict& each) { return each.status != Status::not_started; });
}

}  // namespace

double similarity(std::string_view answer, std::string_view reference, std::string_view starter) {
  TokenRunIndex index{run_length, {shape_of(starter)}};
  index.add(shape_of(reference), min_runs);
  return index.shares_in(shape_of(answer))[0];
}

std::string work_digest(const Submission& submission, const FileSet& starters) {
  std::string work;
  for (const auto& [name, text] : submission.files) {
    const std::string code = without_white_space(text);
    if (!starters.contains(name) || code != without_white_space(starters.at(name)))
      work.append(name).append("\n").append(code).append("\n");
  }
  return digest(work).substr(0, 16);
}

void flag_identical_work(std::vector<Mark>& marks) {
  std::map<std::string, std::vector<GradeRecord*>> by_work;
  for (Mark& mark : marks) {
    GradeRecord& record = mark.record;
    if (has_started(record))
      by_work[record.work_digest.empty() ? record.receipt : record.work_digest].push_back(&record);
  }
  for (const auto& [work, records] : by_work) {
    for (GradeRecord* record : records) {
      Strings others;
      for (const GradeRecord* other : records) {
        const bool partner = !record->group.empty() && same_id(record->group, other->group);
        if (other != record && !partner) others.push_back(other->student);
      }
      if (others.empty()) continue;
      std::ranges::sort(others);
      const std::size_t unnamed = others.size() - std::min(others.size(), max_named);
      others.resize(others.size() - unnamed);
      record->flags.push_back(
          {"identical", fmt::format("The code is identical to that of {}{}.", join(others, ", "),
                                    unnamed > 0 ? fmt::format(" and {} more", unnamed) : "")});
    }
  }
}

}  // namespace plab
