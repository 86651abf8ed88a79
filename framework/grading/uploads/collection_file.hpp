/// \file
/// `collected.json`, which records what each repository held at each collection.
#pragma once

#include "grading/uploads/upload.hpp"
#include "runner/reports/verdict_json.hpp"

namespace plab {

bool is_collection(const fs::path& folder);
std::optional<Timestamp> last_collection(const fs::path& folder);

/// The record, which is empty if the folder has none yet. Throws InputError if it cannot be read.
Json read_collection(const fs::path& folder);
[[noreturn]] void refuse_damaged(const fs::path& folder, const Json::exception& error);

/// Adds a version in the order of time, unless the version before it has the same files.
void insert_version(Json& versions, const Json& version);
/// Where the files of a version are kept.
fs::path version_file(const fs::path& folder, const std::string& receipt);

/// Whether a collection is within the class's deadline and its grace period.
bool is_on_time(const Lab& lab, Timestamp at);

/// Every version of each student's work on a lab, from a folder that `collect` has filled.
Uploads collected_uploads(const fs::path& folder, const Lab& lab);

}  // namespace plab
