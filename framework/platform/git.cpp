#include "platform/git.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "platform/process.hpp"
#include "support/file_transaction.hpp"
#include "support/folders.hpp"

namespace plab {
namespace {

std::string null_terminated(const Strings& paths) {
  std::string text;
  for (const std::string& path : paths) text += path + '\0';
  return text;
}

}  // namespace

std::string Git::run(const Strings& arguments, std::string_view input) const {
  // Input and output go through the child's channel, so that a query needs no disk space.
  Command command{{"sh", "-c", fmt::format(R"(exec git "$@" <&{0} >&{0})", channel_descriptor),
                   "sh", "-C", folder_},
                  environment_};
  command.add(arguments);
  ChildProcess child{command};
  child.send(input);
  child.finish_sending();
  while (child.pump(1)) {
  }
  if (child.result().status != 0) {
    throw InputError{fmt::format("git {} failed in {}{}: {}", arguments.front(), folder_.string(),
                                 is_disk_full(folder_) ? ", whose disk is full" : "",
                                 trim(child.result().output_tail))};
  }
  return std::move(child.received());
}

std::optional<std::string> Git::try_run(const Strings& arguments) const {
  try {
    return std::string{trim(run(arguments))};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Git::start() const {
  try {
    run({"init", "-q"});
    run({"symbolic-ref", "HEAD", "refs/heads/main"});
  } catch (const InputError&) {
    fs::remove_all(folder_ / ".git");  // Git could not use a half-made one.
    throw;
  }
}

Git Git::with_index(const fs::path& file) const {
  Git other = *this;
  other.environment_.push_back("GIT_INDEX_FILE=" + file.string());
  return other;
}

Git::Tree Git::tree(const std::string& commit) const {
  Tree files;
  // "MODE KIND ID\tPATH"
  for (const std::string& entry : split(run({"ls-tree", "-r", "-z", commit}), '\0')) {
    const std::size_t tab = entry.find('\t');
    const Strings fields = split(entry.substr(0, tab), ' ');
    if (fields.at(1) == "blob") files[entry.substr(tab + 1)] = fields.at(2);
  }
  return files;
}

void Git::export_files(const std::string& commit, const Strings& paths,
                       const fs::path& folder) const {
  const TemporaryFolder scratch;
  const Git separate = with_index(scratch.path() / "index");
  separate.run({"read-tree", commit});
  separate.run({"checkout-index", "--prefix=" + folder.string() + "/", "-z", "--stdin"},
               null_terminated(paths));
}

void Git::commit(const Strings& paths, const std::string& message,
                 const std::string& merged) const {
  const Strings add{"update-index", "--add", "--remove", "--replace", "-z", "--stdin"};
  const TemporaryFolder scratch;
  // This index holds nothing that the user has staged.
  Git separate = with_index(scratch.path() / "index");
  FileTransaction transaction;
  transaction.track(folder_ / trim(run({"rev-parse", "--git-path", "index"})));
  for (const std::string role : {"AUTHOR", "COMMITTER"}) {
    if (try_run({"var", "GIT_" + role + "_IDENT"})) continue;
    separate.environment_.push_back("GIT_" + role + "_NAME=plab");
    separate.environment_.push_back("GIT_" + role + "_EMAIL=plab@localhost");
  }
  const std::optional<std::string> parent = head();
  separate.run({"read-tree", parent.value_or("--empty")});
  for (const Git* index : std::initializer_list<const Git*>{&separate, this}) {
    index->run(add, null_terminated(paths));
    // Some file systems keep no modes.
    if (!parent) index->try_run({"update-index", "--chmod=+x", "plab"});
  }
  const std::string contents{trim(separate.run({"write-tree"}))};
  const auto holds = [&](const std::string& id) {
    return try_run({"rev-parse", id + "^{tree}"}) == contents;
  };
  if (parent && merged.empty() && holds(*parent)) {
    transaction.commit();
    return;
  }

  std::string made = merged;
  if (merged.empty() || !holds(merged) || (parent && !is_ancestor(*parent, merged))) {
    Strings arguments{"commit-tree", contents};
    for (const std::string& id : {parent.value_or(""), merged}) {
      if (!id.empty()) arguments.insert(arguments.end(), {"-p", id});
    }
    made = trim(separate.run(arguments, message + "\n"));
  }
  separate.run({"update-ref", "-m", "plab", "HEAD", made, parent.value_or("")});
  transaction.commit();
}

std::string without_credentials(std::string text) {
  for (std::size_t at = 0; (at = text.find("://", at)) != std::string::npos;) {
    const bool is_ssh = std::string_view{text}.substr(0, at).ends_with("ssh");
    at += 3;
    const std::string host = text.substr(at, text.find_first_of("/ ", at) - at);
    const std::size_t end = host.rfind('@');
    if (end != std::string::npos && (!is_ssh || host.find(':') < end)) text.erase(at, end + 1);
  }
  return text;
}

}  // namespace plab
