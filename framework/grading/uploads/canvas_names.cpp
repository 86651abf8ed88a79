#include "grading/uploads/canvas_names.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

namespace plab {

CanvasNames::CanvasNames(const std::vector<fs::path>& entries, const Lab& lab) : lab_{lab} {
  std::vector<double> attachments;
  for (const fs::path& entry : entries) {
    const std::vector<CanvasName> all = readings(entry);
    if (all.size() == 1 && all[0].attachment > 0) attachments.push_back(all[0].attachment);
  }
  std::sort(attachments.begin(), attachments.end());
  if (!attachments.empty()) typical_attachment_ = attachments[attachments.size() / 2];
}

bool CanvasNames::starts_with_stage(const std::string& file) const {
  return std::any_of(lab_.stages.begin(), lab_.stages.end(), [&](const Stage& stage) {
    return lower_case(file).starts_with(fs::path{stage.name}.stem().string());
  });
}

std::vector<CanvasName> CanvasNames::readings(const fs::path& entry) const {
  static const std::regex anonymous{
      R"((LATE_)?anon_([A-Za-z0-9]+)_(?:\d+_(.+)|(text|link)\.html))"};
  static const std::regex typed_in{R"((.*?)(_LATE|_late)?_(\d+)_(text|link)\.html)"};
  static const std::regex uploaded{R"((.*?)(_LATE|_late)?_(\d+)_(\d+)_(.+))"};
  static const std::regex numbered{R"(([1-9]\d*)_(.+))"};
  const std::string name = entry.filename();
  std::smatch match;
  if (fs::is_directory(entry)) return {};
  if (std::regex_match(name, match, anonymous))
    return {{"", match[2], match[match[3].matched ? 3 : 4], match[1].matched, true}};
  if (std::regex_match(name, match, typed_in))
    return {{match[1], match[3], match[4], match[2].matched}};
  if (!std::regex_match(name, match, uploaded)) return {};
  // In "kim_4711_1_springs.cpp" the second number is a stage's, and no attachment's.
  if (starts_with_stage(name.substr(match.position(4)))) return {};

  const auto number = [](const std::string& digits) { return parse_number(digits).value_or(0); };
  const CanvasName first{match[1], match[3], match[5], match[2].matched, false, number(match[4])};
  std::smatch more;
  if (first.late || starts_with_stage(first.file) || first.file.starts_with(lab_.id) ||
      !std::regex_match(first.file, more, numbered))
    return {first};
  return {first,
          {first.owner + "_" + first.user, match[4], more[2], false, false, number(more[1])}};
}

std::optional<CanvasName> CanvasNames::read(const fs::path& entry) const {
  const std::vector<CanvasName> all = readings(entry);
  if (all.size() < 2) return all.empty() ? std::nullopt : std::optional{all[0]};
  // With nothing to compare with, a number of one or two digits is taken for part of the name.
  if (!typical_attachment_) return all[all[0].user.size() <= 2 && all[1].attachment >= 100 ? 1 : 0];
  const auto distance = [&](const CanvasName& name) {
    return std::abs(std::log(name.attachment / *typical_attachment_));
  };
  return all[distance(all[1]) < distance(all[0]) ? 1 : 0];
}

}  // namespace plab
