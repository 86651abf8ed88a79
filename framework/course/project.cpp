#include "course/project.hpp"

#include "core/error.hpp"
#include "core/process.hpp"

namespace plab {

Project::Project(const fs::path& build_folder, const fs::path& work_folder) : build{build_folder} {
  for (const std::string& line : split(read_file(build / "toolchain.txt"), '\n')) {
    const std::size_t equals = line.find('=');
    toolchain_.emplace(line.substr(0, equals), line.substr(equals + 1));
  }
  root = tool("root");
  work = work_folder.empty() ? root : fs::absolute(work_folder);
}

Strings Project::flags(const std::string& name) const {
  Strings values;
  const auto [first, last] = toolchain_.equal_range(name);
  for (auto entry = first; entry != last; ++entry) values.push_back(entry->second);
  return values;
}

void Project::build_targets(const Strings& targets) const {
  Command command{{"sh", root / "framework/cmake/build.sh", tool("cmake"), build}};
  command.arguments.insert(command.arguments.end(), targets.begin(), targets.end());
  if (run_attached(command) != 0) {
    throw InputError{
        "the course's own code did not build; the errors are above. Stage files cannot cause this. "
        "If you changed another file, `git status` names it; if not, try `./plab doctor`."};
  }
}

}  // namespace plab
