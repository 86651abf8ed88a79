/// \file
/// Brings a newer release into a student's repository.
#pragma once

#include <map>
#include <string>

#include "course/release_record.hpp"

namespace plab {

struct Update {
  std::string source;     ///< The address or the remote that was fetched.
  bool is_guess = false;  ///< It was `origin`, which may be the student's fork.
  bool is_new = false;
  ReleaseRecord before, after;
  std::map<std::string, fs::path> copies;  ///< Of the course's files that the student had edited.
  Strings newer_starters;                  ///< Stage files whose starter has changed.
};

/// Fetches from `address`, which is remembered, or else from the one that is known, and commits the
/// release as a merge. It cannot conflict: a stage file that is there is never written, and any
/// other file that the release changes is replaced, with a copy kept if it was edited. Work that is
/// not committed stays so. If it fails, as on a full disk, it throws InputError and leaves the
/// files, the index and the branch as they were.
Update update_release(const fs::path& root, const std::string& address);

}  // namespace plab
