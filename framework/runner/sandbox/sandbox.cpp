#include "runner/sandbox/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runner/sandbox/sandbox_workspace.hpp"
#include "runner/supervisor.hpp"

namespace plab {
namespace {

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

/// The outermost folders of `secrets` that lie inside one of the `system` folders.
std::vector<fs::path> secret_folders_among(std::vector<fs::path> secrets, const Strings& system) {
  std::sort(secrets.begin(), secrets.end());
  std::vector<fs::path> folders;
  for (const fs::path& secret : secrets) {
    const auto holds = [&](const std::string& folder) { return is_inside(secret, folder); };
    if (!fs::is_directory(secret) || std::none_of(system.begin(), system.end(), holds)) continue;
    if (folders.empty() || !is_inside(secret, folders.back())) folders.push_back(secret);
  }
  return folders;
}

/// The channel closes when this program ends, however it ends. The second removal takes what the
/// programs that were still running had left.
Command cleaner_of(const fs::path& folder) {
  return {.arguments = {"sh", "-c",
                        R"(exec >/dev/null 2>&1; trap '' HUP INT TERM; read -r line <&4
              rm -rf "$0"; sleep 3; chmod -R u+rwx "$0"; rm -rf "$0")",
                        folder},
          .watches_channel = true};
}

}  // namespace

std::string isolation_description(const std::string& name) {
  if (name == "bubblewrap") return "Code was isolated with bubblewrap.";
  if (name != "landlock" && name != "user") return "Code was trusted, and not isolated.";
  return fmt::format("Code ran without namespaces, as an unprivileged user with resource limits{}.",
                     name == "landlock" ? " and Landlock" : "");
}

Sandbox::Sandbox(const Project& project, const Course& course,
                 const std::vector<Isolation>& choices, std::vector<fs::path> secrets)
    : project_{project},
      cleaner_{cleaner_of(folder_.path())},
      secrets_{std::move(secrets)},
      system_{system_folders(project)} {
  constexpr auto passable = fs::perms::owner_all | fs::perms::group_exec | fs::perms::others_exec;
  for (const fs::path& folder : {folder_.path(), public_folder(), workspaces_folder()}) {
    fs::create_directory(folder);
    fs::permissions(folder, passable);
  }
  fs::create_directory(private_folder());
  fs::permissions(private_folder(), fs::perms::owner_all);
  std::erase_if(secrets_, [](const fs::path& secret) { return !fs::exists(secret); });
  for (fs::path& secret : secrets_) secret = fs::canonical(secret);
  covered_ = secret_folders_among(secrets_, system_);

  std::string reasons;
  for (const Isolation choice : choices) {
    isolation_ = choice;
    if (choice == Isolation::trusted) return;
    const std::string problem = isolation_problem();
    if (problem.empty()) {
      publish_headers(course);
      return;
    }
    reasons += fmt::format("  {:<11} {}\n", isolation_name(choice), problem);
  }
  throw InputError{
      "students' code cannot be kept from the solutions and hidden tests here, so nothing was "
      "graded.\n" +
      reasons + "Fix one of these, or add --trusted to run the code with your own rights."};
}

std::unique_ptr<Workspace> Sandbox::workspace() const {
  if (isolation_ == Isolation::trusted) return DirectExecutor{project_}.workspace();
  return std::make_unique<SandboxWorkspace>(*this);
}

fs::path Sandbox::publish(const fs::path& path) const {
  const fs::path original = fs::absolute(path).lexically_normal();
  const std::scoped_lock lock{mutex_};
  if (!published_.contains(original)) copy_beneath(public_folder(), original);
  published_.insert(original);
  return public_folder() / original.relative_path();
}

/// Of the folders that the compiler searches, only the headers that a stage may include are public.
void Sandbox::publish_headers(const Course& course) {
  const fs::path& root = project_.root;
  for (const auto& entry : fs::recursive_directory_iterator{root / "framework"}) {
    if (entry.path().extension() == ".hpp") publish(entry);
  }
  for (const std::string& header : course.interfaces()) {
    publish(root / header);
    published_.insert((root / header).parent_path());
  }
  published_.insert({root / "framework", root / "labs"});
}

std::string Sandbox::isolation_problem() const {
  if (isolation_ == Isolation::bubblewrap && !find_program("bwrap")) return "is not installed";
  if (isolation_ != Isolation::bubblewrap && !is_root_user()) return "needs root, to change user";
  Command probe{
      {"sh", "-c", R"(for f do if true <"$f"; then echo "$f"; exit; fi; done 2>&-)", "sh"}};
  for (const fs::path& secret : secrets_) {
    // bubblewrap covers a folder among the system's with an empty one, which does open.
    if (isolation_ != Isolation::bubblewrap || !fs::is_directory(secret)) {
      probe.arguments.push_back(secret);
    }
  }
  try {
    run_supervised({*workspace(), {{project_.tool("compiler"), "--version"}}});
    const SupervisedResult result = run_supervised({*workspace(), probe});
    if (result.status != 0) return "did not run a shell: " + printable(result.output, 200);
    if (result.output.empty()) return "";
    return fmt::format("would let it read {}. Close the folders above it, with chmod 700.",
                       trim(result.output));
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace plab
