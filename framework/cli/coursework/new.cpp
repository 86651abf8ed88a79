/// \file
/// Command: new
/// Summary: Start a scene of your own
/// Audience: students
#include "cli/command_line.hpp"
#include "runtime/own_scenes.hpp"
#include "support/file_transaction.hpp"

namespace plab::cli {

int new_command(CommandLine& line) {
  std::string given;
  line.add("NAME", given, "It will be called mine/NAME").required();
  const CourseContext context = line.load();

  constexpr std::size_t longest = 40;
  const std::string name =
      given.starts_with(own_scene_prefix) ? given.substr(own_scene_prefix.size()) : given;
  if (name.empty() || name.size() > longest || name[0] < 'a' ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    throw InputError{
        fmt::format("a scene's name is a small letter and then small letters, digits and _, up to "
                    "{} in all, not '{}'.",
                    longest, given)};
  }
  const Project& project = context.project;
  const Strings extensions{".cpp", ".toml"};
  const auto file = [&](const std::string& extension) {
    return own_folder(project.work) / (name + extension);
  };
  for (const std::string& extension : extensions) {
    if (!fs::exists(fs::symlink_status(file(extension)))) continue;
    throw InputError{file(extension).string() + " exists already. Choose another name."};
  }
  FileTransaction transaction;
  for (const std::string& extension : extensions) {
    const std::string text = read_file(project.root / "framework/cli/coursework/templates" /
                                       ("scene" + extension + ".in"));
    transaction.write(file(extension), replace_all(text, "@NAME@", name));
  }
  transaction.commit();
  for (const std::string& extension : extensions) {
    fmt::print("Wrote {}\n", file(extension).lexically_relative(project.work).string());
  }
  fmt::print("Open it, and keep it open as you edit: ./plab watch --scene {}{}\n", own_scene_prefix,
             name);
  return exit_done;
}

}  // namespace plab::cli
