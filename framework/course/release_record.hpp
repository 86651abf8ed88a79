/// \file
/// The description of a students' release, in `.release/`. docs/releases.md has the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "course/course.hpp"

namespace plab {

inline constexpr const char* release_record_file = ".release/release.toml";
inline constexpr const char* release_listing_file = ".release/files.txt";

struct ReleaseRecord {
  int number = 0;               ///< Counts the releases into one folder.
  std::string address;          ///< Where students fetch the next one, or "".
  Strings labs, solutions;      ///< The ids of labs.
  Strings published;            ///< The ids of all the stages whose solution it holds.
  std::vector<Stage> supplied;  ///< Those of them whose lab it lacks.
  Strings headers;              ///< The interfaces that it holds of labs that it lacks.
  /// The course file that it was made with, or "" for none. Older releases do not record this.
  std::optional<std::string> course_file{};
  /// The stages of labs that it lacks which only scenes call. It holds their starters, so that the
  /// scenes can be loaded, and not their solutions.
  std::vector<Stage> withheld{};
};

inline bool is_release(const fs::path& root) {
  return fs::exists(root / release_record_file);
}

/// Nothing if `root` is not a release. Throws InputError if the record is damaged, or too new.
std::optional<ReleaseRecord> read_release_record(const fs::path& root);
std::string release_record_text(const ReleaseRecord& record);

/// The digest of each file that a release wrote, by its path.
using ReleaseListing = std::map<std::string, std::string>;
/// Empty if `root` is not a release. Throws InputError if a path leads out of it.
ReleaseListing read_release_listing(const fs::path& root);
/// The same from any file of release_listing_text().
ReleaseListing read_listing(const fs::path& file);
std::string release_listing_text(const ReleaseListing& listing);

/// Where a release keeps the newest starter of a file under `labs/` that students edit.
std::string stored_starter(const std::string& file);
/// Where it keeps the starter of a withheld stage.
inline std::string withheld_starter(const Stage& stage) {
  return ".release/withheld/" + stage.lab + "/" + stage.name;
}
/// Where it keeps the starter that students were given, if that is another.
inline std::string first_starter(const std::string& file) {
  return stored_starter(file) + ".first";
}

}  // namespace plab
