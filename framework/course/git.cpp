#include "course/git.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/process.hpp"

namespace plab {
namespace {

std::string null_ended(const Strings& paths) {
  std::string text;
  for (const std::string& path : paths) text += path + '\0';
  return text;
}

}  // namespace

std::string Git::run(const Strings& arguments, std::string_view input) const {
  const TemporaryFolder scratch;
  write_file(scratch.path() / "in", input);
  // A Child has no input, and mixes its two outputs.
  Command command{
      {"sh", "-c", R"(exec git "$@" <"$0/in" >"$0/out")", scratch.path(), "-C", folder_},
      environment_};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  if (const Outcome outcome = run_captured(command); outcome.status != 0) {
    throw InputError{fmt::format("git {} failed in {}: {}", arguments.front(), folder_.string(),
                                 trim(outcome.output_tail))};
  }
  return read_file(scratch.path() / "out", 256 << 20);
}

std::optional<std::string> Git::ask(const Strings& arguments) const {
  try {
    return std::string{trim(run(arguments))};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Git::start() const {
  run({"init", "-q"});
  run({"symbolic-ref", "HEAD", "refs/heads/main"});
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

void Git::check_out(const std::string& commit, const Strings& paths) const {
  if (paths.empty()) return;
  run({"checkout", "-q", commit, "--pathspec-from-file=-", "--pathspec-file-nul"},
      null_ended(paths));
}

bool Git::commit(const Strings& paths, const std::string& message,
                 const std::string& merged) const {
  const Strings add{"update-index", "--add", "--remove", "--replace", "-z", "--stdin"};
  const TemporaryFolder scratch;
  Git apart = *this;  // With an index of its own, which holds nothing that the user has staged.
  apart.environment_.push_back("GIT_INDEX_FILE=" + (scratch.path() / "index").string());
  for (const std::string role : {"AUTHOR", "COMMITTER"}) {
    if (ask({"var", "GIT_" + role + "_IDENT"})) continue;
    apart.environment_.push_back("GIT_" + role + "_NAME=plab");
    apart.environment_.push_back("GIT_" + role + "_EMAIL=plab@localhost");
  }
  const std::optional<std::string> parent = head();
  apart.run({"read-tree", parent.value_or("--empty")});
  for (const Git* index : std::initializer_list<const Git*>{&apart, this}) {
    index->run(add, null_ended(paths));
    // Some file systems keep no modes.
    if (!parent) index->ask({"update-index", "--chmod=+x", "plab"});
  }
  const std::string contents{trim(apart.run({"write-tree"}))};
  const auto holds = [&](const std::string& id) {
    return ask({"rev-parse", id + "^{tree}"}) == contents;
  };
  if (parent && merged.empty() && holds(*parent)) return false;

  std::string made = merged;
  if (merged.empty() || !holds(merged) || (parent && !is_ancestor(*parent, merged))) {
    Strings arguments{"commit-tree", contents};
    for (const std::string& id : {parent.value_or(""), merged}) {
      if (!id.empty()) arguments.insert(arguments.end(), {"-p", id});
    }
    made = trim(apart.run(arguments, message + "\n"));
  }
  apart.run({"update-ref", "-m", "plab", "HEAD", made, parent.value_or("")});
  return true;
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
