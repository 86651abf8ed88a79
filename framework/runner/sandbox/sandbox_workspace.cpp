#include "runner/sandbox/sandbox_workspace.hpp"

#include <algorithm>
#include <random>
#include <thread>

namespace plab {
namespace {

void extend(Strings& list, const Strings& more) {
  list.insert(list.end(), more.begin(), more.end());
}

}  // namespace

fs::path copy_beneath(const fs::path& root, const fs::path& path) {
  // Permissions are set explicitly, since the umask may be strict.
  constexpr auto readable = fs::perms::all & ~(fs::perms::group_write | fs::perms::others_write);
  fs::path copy = root;
  for (const fs::path& part : fs::absolute(path).lexically_normal().relative_path()) {
    if (fs::create_directory(copy)) fs::permissions(copy, readable);
    copy /= part;
  }
  if (fs::is_directory(path)) {
    for (const fs::path& entry : folder_entries(path)) copy_beneath(root, entry);
  } else if (fs::copy_file(path, copy, fs::copy_options::skip_existing)) {
    fs::permissions(copy, readable);
  }
  return copy;
}

SandboxWorkspace::SandboxWorkspace(const Sandbox& sandbox)
    : Workspace{sandbox.workspaces_folder()}, sandbox_{sandbox} {
  if (!is_root_user()) return;
  const std::scoped_lock lock{sandbox.mutex_};
  std::random_device entropy;
  // A container may have no ids past 65535.
  while (user_ == 0 || sandbox.users_.contains(user_) || user_exists(user_)) {
    user_ = static_cast<int>(50'000 + entropy() % 10'000);
  }
  if (!change_owner(path(), 0, user_) || !change_owner(work(), user_, user_)) {
    throw MachineError{"cannot give files to another user"};
  }
  sandbox.users_.insert(user_);
  fs::permissions(path(), fs::perms::owner_all | fs::perms::group_read | fs::perms::group_exec);
}

SandboxWorkspace::~SandboxWorkspace() {
  const std::scoped_lock lock{sandbox_.mutex_};
  sandbox_.users_.erase(user_);
}

std::string SandboxWorkspace::with_original_paths(std::string text) const {
  // A library may name the workspace in which it was compiled. All their names have one length.
  const std::string start = sandbox_.workspaces_folder().string() + "/";
  const std::size_t length = files().string().size();
  for (std::size_t at = 0; (at = text.find(start, at)) != std::string::npos;) {
    const bool is_copy = std::string_view{text}.substr(at, length).ends_with("/files");
    text.erase(at, is_copy ? length : path().string().size() + 1);
  }
  return replace_all(std::move(text), sandbox_.public_folder().string(), "");
}

Strings SandboxWorkspace::bubblewrap() const {
  Strings arguments{*find_program("bwrap"), "--unshare-pid", "--unshare-net",    "--unshare-ipc",
                    "--unshare-uts",        "--new-session", "--die-with-parent"};
  // Bubblewrap's own first process would be left as a zombie, which many containers never reap.
  arguments.emplace_back("--as-pid-1");
  // plab_sandbox_init, which is root there, changes the program's user, watches it and kills it.
  if (user_ != 0) extend(arguments, {"--cap-drop", "ALL"});
  for (const char* right : {"CAP_SETUID", "CAP_SETGID", "CAP_KILL", "CAP_DAC_READ_SEARCH"}) {
    if (user_ != 0) extend(arguments, {"--cap-add", right});
  }
  // --dir makes the folders on the way passable, as a mount point's are not.
  for (const fs::path folder : sandbox_.system_) {
    extend(arguments, {"--dir", folder.parent_path(), "--ro-bind", folder, folder});
  }
  for (const fs::path& secret : sandbox_.covered_) {
    extend(arguments, {"--tmpfs", secret, "--remount-ro", secret});
  }
  extend(arguments, {"--dir", path().parent_path()});
  extend(arguments, {"--ro-bind", sandbox_.public_folder(), sandbox_.public_folder()});
  extend(arguments, {"--ro-bind", path(), path()});
  extend(arguments, {"--bind", work(), work()});
  extend(arguments, {"--proc", "/proc", "--dev", "/dev"});
  extend(arguments, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"});
  return arguments;
}

Command SandboxWorkspace::supervised(const Command& command, const SupervisorLimits& limits) {
  const Project& project = sandbox_.project_;
  Confinement confinement{.user = user_, .filters_calls = true};
  // The host enforces the rule on threads, and this limit stops code that evades it. Before Linux
  // 5.14, all of the grader's own processes would count against a compiler's.
  if (user_ != 0 || limits.is_test) {
    confinement.tasks =
        limits.threads + 2 * static_cast<int>(std::thread::hardware_concurrency()) + 4;
  }
  if (sandbox_.isolation_ == Isolation::landlock) {
    confinement.readable = sandbox_.system_;
    extend(confinement.readable, {sandbox_.public_folder(), path()});
  }
  // The grader's environment may hold a CI job's tokens.
  Command result{
      .arguments = {}, .environment = command.environment, .inherits_environment = false};
  extend(result.environment,
         {"PATH=" + fs::path{project.tool("compiler")}.parent_path().string() + ":/usr/bin:/bin",
          "TMPDIR=" + work().string(),
          "LD_LIBRARY_PATH=" +
              (sandbox_.public_folder() / project.built.relative_path() / "lib").string()});
  if (sandbox_.isolation_ == Isolation::bubblewrap) result.arguments = bubblewrap();
  result.arguments.push_back(share_public(project.program("plab_sandbox_init")));
  result.add(sandbox_init_arguments(command, limits, work(), confinement));
  return result;
}

}  // namespace plab
