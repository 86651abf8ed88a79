#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// Runs git in one folder. Paths are taken literally, and from that folder.
class Git {
 public:
  explicit Git(fs::path folder) : folder_{std::move(folder)} {}

  /// Its standard output. Throws InputError with git's error message.
  std::string run(const Strings& arguments, std::string_view input = "") const;
  /// One line of output, or nothing if it fails.
  std::optional<std::string> try_run(const Strings& arguments) const;

  /// Whether the folder is the top of a repository, and not merely inside one.
  bool is_repository() const { return fs::exists(folder_ / ".git"); }
  /// Makes a folder that is not a repository into one, whose branch is `main`.
  void start() const;
  /// The current commit, unless there is none yet.
  std::optional<std::string> head() const {
    return try_run({"rev-parse", "-q", "--verify", "HEAD"});
  }
  bool is_ancestor(const std::string& older, const std::string& newer) const {
    return try_run({"merge-base", "--is-ancestor", older, newer}).has_value();
  }

  /// The id of each file's contents, by its path.
  using Tree = std::map<std::string, std::string>;
  Tree tree(const std::string& commit) const;
  /// Writes these files, as `commit` has them, under another folder.
  void export_files(const std::string& commit, const Strings& paths, const fs::path& folder) const;

  /// Commits these files as they are in the folder, or their removal, and nothing else that is
  /// changed or staged. `merged` becomes a second parent. It needs no identity, and runs no hook.
  /// It makes no empty commit. If it fails, the branch and the index are as they were.
  void commit(const Strings& paths, const std::string& message,
              const std::string& merged = "") const;

 private:
  Git with_index(const fs::path& file) const;

  fs::path folder_;
  Strings environment_{"GIT_LITERAL_PATHSPECS=1"};
};

/// `text` without the secrets in its addresses, as in "https://NAME:TOKEN@host/...". SSH's user
/// stays.
std::string without_credentials(std::string text);

}  // namespace plab
