#include "grading/results/identical.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/digest.hpp"

namespace plab {
namespace {

constexpr std::size_t max_named = 5;

std::string without_white_space(std::string text) {
  std::erase_if(text, [](char letter) { return contains(" \t\r\n", {&letter, 1}); });
  return text;
}

bool has_started(const GradeRecord& record) {
  return std::any_of(record.verdicts.begin(), record.verdicts.end(),
                     [](const StageVerdict& each) { return each.status != Status::not_started; });
}

}  // namespace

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
      std::sort(others.begin(), others.end());
      const std::size_t unnamed = others.size() - std::min(others.size(), max_named);
      others.resize(others.size() - unnamed);
      record->flags.push_back(
          {"identical", fmt::format("The code is identical to that of {}{}.", join(others, ", "),
                                    unnamed > 0 ? fmt::format(" and {} more", unnamed) : "")});
    }
  }
}

}  // namespace plab
