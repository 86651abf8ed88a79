#include "runner/executor.hpp"

namespace plab {
namespace {

class DirectWorkspace : public Workspace {
 public:
  DirectWorkspace(const fs::path& parent, std::string init)
      : Workspace{parent}, init_{std::move(init)} {}

  std::string share(const fs::path& path) override { return fs::absolute(path); }
  std::string share_public(const fs::path& path) override { return share(path); }
  std::string with_original_paths(std::string text) const override { return text; }

  Command supervised(const Command& command, const SupervisorLimits& limits) override {
    Command result{sandbox_init_arguments(command, limits, work(), {}), command.environment};
    result.arguments.insert(result.arguments.begin(), init_);
    result.environment.push_back("TMPDIR=" + work().string());
    // A test gets as few variables as it does in grading. A compiler may need the user's.
    result.inherits_environment = !limits.is_test;
    for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
      const std::string value = environment_value(name);
      if (!value.empty()) result.environment.push_back(name + ("=" + value));
    }
    return result;
  }

 private:
  std::string init_;
};

}  // namespace

Workspace::Workspace(const fs::path& parent) : folder_{parent} {
  fs::create_directory(work());
}

Workspace::~Workspace() {
  std::error_code error;
  fs::remove_all(work(), error);
  // The program may have taken away the permissions of a folder that it made.
  if (error) run_captured({{"sh", "-c", R"(chmod -R u+rwx "$0"; rm -rf "$0")", work()}});
}

std::unique_ptr<Workspace> DirectExecutor::workspace() const {
  return std::make_unique<DirectWorkspace>(private_folder(), project_.program("plab_sandbox_init"));
}

Strings sandbox_init_arguments(const Command& command, const SupervisorLimits& limits,
                               const fs::path& work, const Confinement& confinement) {
  Strings arguments;
  for (const int number :
       {limits.cpu_seconds, limits.user_seconds, limits.megabytes, limits.disk_megabytes,
        confinement.tasks, confinement.user, int{limits.is_test}, int{confinement.filters_calls}}) {
    arguments.push_back(std::to_string(number));
  }
  arguments.push_back(work);
  arguments.insert(arguments.end(), confinement.readable.begin(), confinement.readable.end());
  arguments.emplace_back("--");
  arguments.insert(arguments.end(), command.arguments.begin(), command.arguments.end());
  return arguments;
}

}  // namespace plab
