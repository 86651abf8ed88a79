#include "runner/stage_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/work.hpp"
#include "support/digest.hpp"

namespace plab {
namespace {

/// The names in a source's #include lines, whether in quotes or in brackets.
Strings included_names(std::string_view text) {
  Strings names;
  for (std::size_t at = 0; (at = text.find("include", at)) != std::string_view::npos; ++at) {
    const std::string_view line = text.substr(at, text.find('\n', at) - at);
    const std::size_t start = line.find_first_of("\"<") + 1;
    if (start == 0) continue;
    names.emplace_back(line.substr(start, line.find_first_of("\">", start) - start));
  }
  return names;
}

}  // namespace

const StageInputs::Source& StageInputs::source(const fs::path& file) {
  const auto [entry, is_new] = sources_.try_emplace(file);
  Source& source = entry->second;
  if (!is_new) return source;
  std::string text;
  try {
    text = plain_lines(read_file(file));
  } catch (const InputError&) {
    return source;  // Building it will say why it cannot be read.
  }
  source.digest = digest(text);
  const fs::path beside = file.parent_path(), labs = project_.root / "labs";
  for (const std::string& name : included_names(text)) {
    if (!is_header(name)) continue;
    // The compiler searches these folders, in this order.
    for (const fs::path& folder : {beside, beside.parent_path(), labs / beside.filename(), labs}) {
      std::error_code error;
      if (!fs::is_regular_file(folder / name, error)) continue;
      source.includes.push_back((folder / name).lexically_normal());
      break;
    }
  }
  return source;
}

std::string StageInputs::digest_for(const Stage& stage) {
  std::vector<fs::path> files{project_.root / "tests" / stage.lab / stage.name};
  for (const Stage* need : course_.with_needs({&stage})) {
    const bool borrowed = need->lab != stage.lab && uses_solution(project_, *need);
    files.push_back(borrowed ? project_.root / need->solution_file()
                             : project_.work / need->file());
  }
  const CourseLimits& limits = course_.limits();
  std::string digests =
      fmt::format("{} {} {} {} {} {}", limits.compile_seconds, limits.cpu_seconds,
                  limits.wall_seconds, limits.megabytes, limits.disk_megabytes, limits.threads);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Source& each = source(files[i]);
    digests.append(" ").append(each.digest);
    for (const fs::path& include : each.includes) {
      const auto is_same = [&](const fs::path& file) { return file.native() == include.native(); };
      if (std::none_of(files.begin(), files.end(), is_same)) files.push_back(include);
    }
  }
  return digest(digests);
}

}  // namespace plab
