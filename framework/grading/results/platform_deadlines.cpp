#include "grading/results/platform_deadlines.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "runner/reports/verdict_json.hpp"

namespace plab {
namespace {

constexpr int deadlines_format = 1;

fs::path deadlines_file(const Project& project) {
  return project.state() / "deadlines.json";
}

}  // namespace

PlatformDeadlines read_platform_deadlines(const Project& project) {
  const fs::path file = deadlines_file(project);
  PlatformDeadlines deadlines;
  if (!fs::exists(file)) return deadlines;
  try {
    const Json json = Json::parse(read_file(file));
    if (json.at("format") != deadlines_format) throw InputError{"it is not of format 1"};
    for (const auto& lab : json.at("labs").items()) {
      for (const auto& folder : lab.value().items())
        deadlines[lab.key()][folder.key()] = parse_timestamp(folder.value().get<std::string>(), "");
    }
  } catch (const std::exception& error) {
    throw InputError{fmt::format(
        "{} cannot be used: {}. Remove it, and run `./plab results` on each open lab's folder.",
        file.string(), error.what())};
  }
  return deadlines;
}

void note_platform_deadline(const Project& project, const std::string& lab, const fs::path& folder,
                            Timestamp deadline) {
  PlatformDeadlines deadlines = read_platform_deadlines(project);
  deadlines[lab][printable(fs::canonical(folder).string())] = deadline;
  Json json{{"format", deadlines_format}};
  for (const auto& [id, folders] : deadlines) {
    for (const auto& [path, time] : folders) json["labs"][id][path] = format_timestamp(time);
  }
  write_file(deadlines_file(project), json_text(json));
}

}  // namespace plab
