#include "grading/isolation/jail.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <random>
#include <sstream>
#include <thread>

#include "core/error.hpp"

namespace plab {
namespace {

constexpr auto passable = fs::perms::owner_all | fs::perms::group_exec | fs::perms::others_exec;

void extend(Strings& list, const Strings& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// The system's own folders, and those of a compiler or library that lies elsewhere.
Strings system_folders(const Project& project) {
  Strings folders{"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
  std::vector<fs::path> others{fs::path{project.tool("compiler")}.parent_path().parent_path()};
  for (const std::string& flag : project.flags("compile")) {
    if (flag.starts_with("-isystem/")) others.emplace_back(flag.substr(8));
  }
  for (const fs::path& other : others) {
    const auto holds = [&](const std::string& folder) { return is_inside(other, folder); };
    if (other.has_relative_path() && std::none_of(folders.begin(), folders.end(), holds)) {
      folders.push_back(other);
    }
  }
  std::erase_if(folders, [](const std::string& folder) { return !fs::exists(folder); });
  return folders;
}

void read_wardens_word(const std::string& word, const Allowance& allowance, CellOutcome& outcome) {
  if (word.starts_with("fault ")) throw GraderFault{split(word, '\n').at(0).substr(6)};
  std::istringstream fields{word};
  std::string ended, why;
  int cpu_seconds = 0;
  if (!(fields >> ended >> outcome.status >> outcome.signal >> cpu_seconds >> why)) {
    throw GraderFault{"the sandbox did not start, or was killed. " +
                      printable(trim(outcome.output), 200)};
  }
  outcome.filled_disk = why == "disk" || outcome.signal == SIGXFSZ;
  outcome.timed_out = why == "asleep";
  if (outcome.signal != SIGKILL || why != "-") return;
  if (cpu_seconds <= allowance.cpu_seconds) {
    throw GraderFault{"the system killed a program, most likely because memory ran out."};
  }
  outcome.signal = SIGXCPU;  // It ignored the warning.
}

}  // namespace

std::string isolation_words(const std::string& name) {
  if (name == "bubblewrap") return "Code was isolated with bubblewrap.";
  if (name != "landlock" && name != "user") return "Code was trusted, and not isolated.";
  return fmt::format("Code ran without namespaces, as an unprivileged user with resource limits{}.",
                     name == "landlock" ? " and Landlock" : "");
}

void open_to_readers(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
    fs::permissions(entry, passable | fs::perms::group_read | fs::perms::others_read);
  }
}

Jail::Jail(const Project& project, const std::vector<Isolation>& choices,
           std::vector<fs::path> secrets)
    : secrets_{std::move(secrets)},
      system_{system_folders(project)},
      compiler_{project.tool("compiler")} {
  fs::create_directories(commons() / "bin");
  fs::create_directories(folder_.path() / "cells");
  fs::create_directories(vault());
  fs::copy_file(project.program("plab_warden"), commons() / "bin/plab_warden");
  open_to_readers(folder_.path());
  fs::permissions(vault(), fs::perms::owner_all);
  fs::permissions(folder_.path() / "cells", passable);
  fs::permissions(folder_.path(), passable);
  std::erase_if(secrets_, [](const fs::path& secret) { return !fs::exists(secret); });
  for (fs::path& secret : secrets_) secret = fs::canonical(secret);

  std::string reasons;
  for (const Isolation choice : choices) {
    isolation_ = choice;
    const std::string problem = trial();
    if (problem.empty()) return;
    reasons += fmt::format("  {:<11} {}\n", isolation_name(choice), problem);
  }
  throw InputError{
      "students' code cannot be kept from the solutions and hidden tests here, so nothing was "
      "graded.\n" +
      reasons + "Mend one of these, or add --trusted to run the code with your own rights."};
}

std::string Jail::trial() const {
  if (isolation_ == Isolation::trusted) return "";
  if (isolation_ == Isolation::bubblewrap && !find_program("bwrap")) return "is not installed";
  if (isolation_ != Isolation::bubblewrap && geteuid() != 0) return "needs root, to change user";
  Command probe{
      {"sh", "-c", R"(for f do if true <"$f"; then echo "$f"; exit; fi; done 2>&-)", "sh"}};
  for (const fs::path& secret : secrets_) {
    // bubblewrap covers a folder among the system's with an empty one, which does open.
    if (isolation_ != Isolation::bubblewrap || !fs::is_directory(secret)) {
      probe.arguments.push_back(secret);
    }
  }
  try {
    const Cell cell{*this};
    cell.run({{compiler_, "--version"}}, {});
    const CellOutcome outcome = cell.run(probe, {});
    if (outcome.status != 0) return "did not run a shell: " + printable(outcome.output, 200);
    if (outcome.output.empty()) return "";
    return fmt::format("would let it read {}. Close the folders above it, with chmod 700.",
                       trim(outcome.output));
  } catch (const std::exception& error) {
    return error.what();
  }
}

Cell::Cell(const Jail& jail) : jail_{jail}, folder_{jail.folder_.path() / "cells"} {
  if (geteuid() != 0 || jail.isolation_ == Isolation::trusted) return;
  const std::scoped_lock lock{jail.users_mutex_};
  std::random_device entropy;
  // A container may have no ids past 65535.
  while (user_ == 0 || jail.users_.contains(user_) || getpwuid(user_) != nullptr) {
    user_ = static_cast<int>(50'000 + entropy() % 10'000);
  }
  if (chown(path().c_str(), 0, user_) != 0) throw GraderFault{"cannot give files to another user"};
  jail.users_.insert(user_);
  fs::permissions(path(), fs::perms::owner_all | fs::perms::group_read | fs::perms::group_exec);
}

Cell::~Cell() {
  const std::scoped_lock lock{jail_.users_mutex_};
  jail_.users_.erase(user_);
}

Strings Cell::bubblewrap() const {
  Strings words{*find_program("bwrap"), "--unshare-pid", "--unshare-net",    "--unshare-ipc",
                "--unshare-uts",        "--new-session", "--die-with-parent"};
  // Bubblewrap's own first process would be left as a zombie, which many containers never reap.
  words.emplace_back("--as-pid-1");
  // The warden, which is root there, changes the program's user, watches it and kills it.
  if (user_ != 0) extend(words, {"--cap-drop", "ALL"});
  for (const char* right : {"CAP_SETUID", "CAP_SETGID", "CAP_KILL", "CAP_DAC_READ_SEARCH"}) {
    if (user_ != 0) extend(words, {"--cap-add", right});
  }
  // --dir makes the folders on the way passable, as a mount point's are not.
  for (const fs::path folder : jail_.system_) {
    extend(words, {"--dir", folder.parent_path(), "--ro-bind", folder, folder});
  }
  fs::path covered;
  for (const fs::path& secret : std::set<fs::path>{jail_.secrets_.begin(), jail_.secrets_.end()}) {
    const auto holds = [&](const std::string& folder) { return is_inside(secret, folder); };
    if (std::none_of(jail_.system_.begin(), jail_.system_.end(), holds)) continue;
    if (!fs::is_directory(secret) || (!covered.empty() && is_inside(secret, covered))) continue;
    extend(words, {"--tmpfs", secret, "--remount-ro", secret});
    covered = secret;
  }
  extend(words, {"--dir",
                 path().parent_path(),
                 "--ro-bind",
                 jail_.commons(),
                 jail_.commons(),
                 "--ro-bind",
                 path(),
                 path(),
                 "--bind",
                 work(),
                 work(),
                 "--proc",
                 "/proc",
                 "--dev",
                 "/dev",
                 "--remount-ro",
                 "/dev",
                 "--remount-ro",
                 "/",
                 "--chdir",
                 "/",
                 "--"});
  return words;
}

Command Cell::wrapped(const Command& command, const Allowance& allowance) const {
  const Isolation isolation = jail_.isolation_;
  // The grader's environment may hold a CI job's tokens.
  Strings words{"env",
                "-i",
                "PATH=" + jail_.compiler_.parent_path().string() + ":/usr/bin:/bin",
                "TMPDIR=" + work().string(),
                "LD_LIBRARY_PATH=" + (jail_.commons() / "lib").string(),
                "MALLOC_ARENA_MAX=2"};
  extend(words, command.environment);
  if (isolation == Isolation::bubblewrap) extend(words, bubblewrap());
  words.push_back(jail_.commons() / "bin/plab_warden");
  const bool trusted = isolation == Isolation::trusted;
  // Before Linux 5.14, all of the grader's own processes would count against a compiler's.
  const bool counted = !trusted && (user_ != 0 || !allowance.may_fork);
  const int tasks = allowance.threads + static_cast<int>(std::thread::hardware_concurrency());
  for (const int number : {allowance.cpu_seconds, allowance.asleep_seconds, allowance.megabytes,
                           allowance.disk_megabytes, counted ? tasks : 0, user_}) {
    words.push_back(std::to_string(number));
  }
  extend(words, {trusted ? "all" : allowance.may_fork ? "tool" : "test", work()});
  if (isolation == Isolation::landlock) {
    extend(words, jail_.system_);
    extend(words, {jail_.commons(), path()});
  }
  words.emplace_back("--");
  extend(words, command.arguments);
  return {words};
}

CellOutcome Cell::run(const Command& command, const Allowance& allowance) const {
  std::error_code error;
  fs::remove_all(work(), error);
  // A program may have locked what it wrote.
  if (error) run_captured({{"sh", "-c", R"(chmod -R u+rwx "$0"; rm -rf "$0")", work()}});
  open_to_readers(path());
  fs::create_directory(work());
  if (user_ != 0 && chown(work().c_str(), user_, user_) != 0) {
    throw GraderFault{"cannot give files to another user"};
  }

  Child child{wrapped(command, allowance)};
  const double patience = 5.0 * (allowance.cpu_seconds + allowance.asleep_seconds) + 60;
  const Stopwatch clock;
  bool flooded = false;
  while (child.pump(0.1)) {
    if (!flooded && child.outcome().printed >> 20U >= std::size_t(allowance.output_megabytes)) {
      flooded = true;
      child.send("!");
    }
    if (clock.seconds() < patience) continue;
    throw GraderFault{fmt::format(
        "a program was within its limits and not done after {} s. The machine may be overloaded.",
        patience)};
  }
  CellOutcome outcome{std::move(child.outcome())};
  outcome.flooded = flooded;
  read_wardens_word(child.received(), allowance, outcome);
  return outcome;
}

}  // namespace plab
