#include "grading/uploads/collection_file.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "course/student_id.hpp"

namespace plab {
namespace {

constexpr int collection_format = 1;

/// An earlier release began a second entry when the roster changed the spelling of an id. Entries
/// with different repositories are left apart, and so grading reports them as ambiguous.
Json with_one_entry_per_student(const Json& students) {
  Json merged = Json::object();
  std::map<std::string, std::string, IdLess> spellings;
  for (const auto& item : students.items()) {
    const Json& entry = item.value();
    const auto [first, is_new] = spellings.try_emplace(item.key(), item.key());
    if (is_new || merged[first->second].at("repository") != entry.at("repository")) {
      merged[item.key()] = entry;
      continue;
    }
    Json& kept = merged[first->second];
    const Json labs = entry.value("labs", Json::object());
    for (const auto& lab : labs.items()) {
      for (const Json& version : lab.value()) insert_version(kept["labs"][lab.key()], version);
    }
    for (const Json& time : entry.value("failed_at", Json::array()))
      kept["failed_at"].push_back(time);
    kept["error"] = entry.at("error");
  }
  return merged;
}

}  // namespace

void insert_version(Json& versions, const Json& version) {
  if (versions.is_null()) versions = Json::array();
  auto place = versions.end();
  while (place != versions.begin() && (place - 1)->at("time") > version.at("time")) --place;
  if (place == versions.begin() || (place - 1)->at("receipt") != version.at("receipt"))
    versions.insert(place, version);
}

void refuse_damaged(const fs::path& folder, const Json::exception& error) {
  throw InputError{
      fmt::format("{} is damaged: {}", (folder / "collected.json").string(), error.what())};
}

Json read_collection(const fs::path& folder) {
  const fs::path file = folder / "collected.json";
  if (!fs::exists(file)) return {{"format", collection_format}, {"students", Json::object()}};
  Json json = Json::parse(plain_lines(read_file(file, 256 << 20)), nullptr, false);
  if (json.is_object() && json["format"] == collection_format && json["students"].is_object()) {
    try {
      json["students"] = with_one_entry_per_student(json["students"]);
    } catch (const Json::exception& error) {
      refuse_damaged(folder, error);
    }
    return json;
  }
  throw InputError{file.string() + " is not a record of collections of format 1."};
}

fs::path version_file(const fs::path& folder, const std::string& receipt) {
  return folder / ".versions" / (receipt + ".zip");
}

bool is_collection(const fs::path& folder) {
  return fs::is_regular_file(folder / "collected.json");
}

std::optional<Timestamp> last_collection(const fs::path& folder) {
  const std::string last = read_collection(folder).value("last", "");
  return last.empty() ? std::nullopt : std::optional{parse_timestamp(last, "")};
}

bool is_on_time(const Lab& lab, Timestamp at) {
  return lab.policy.days_after(lab.policy.due, at) == 0;
}

}  // namespace plab
