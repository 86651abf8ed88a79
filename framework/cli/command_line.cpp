#include "cli/command_line.hpp"

#include "course/course_file.hpp"
#include "platform/system.hpp"

namespace plab::cli {

void CommandLine::parse() {
  if (command_.audience != Audience::students)
    add("--course FILE", course_file_, "The course file. Default: course.toml");
  const std::string name = "./plab " + command_.name;
  if (asks_for_help(arguments_)) {
    fmt::print("{}\n\n{}", command_.summary, help(name));
    throw HelpShown{};
  }
  Options::parse(name, arguments_);
}

CourseContext CommandLine::load_course() {
  course_.emplace(project_.root, find_course_file(project_, course_file_));
  if (course_file_.empty()) course_file_ = environment_value("PLAB_COURSE");
  return {project_, *course_, course_file_};
}

}  // namespace plab::cli
