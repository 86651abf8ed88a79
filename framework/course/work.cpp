#include "course/work.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "core/error.hpp"
#include "course/starter.hpp"

namespace plab {

std::string solution_text(const Project& project, const Stage& stage) {
  return plain_lines(read_file(project.root / stage.solution_file()));
}

std::string starter_text(const Project& project, const Stage& stage) {
  return make_starter(stage, solution_text(project, stage));
}

std::string student_text(const Project& project, const Stage& stage) {
  try {
    return plain_lines(read_file(project.work / stage.file()));
  } catch (const InputError&) {
    return "";
  }
}

bool is_untouched(const Project& project, const Stage& stage) {
  return student_text(project, stage) == starter_text(project, stage);
}

const Lab* last_started_lab(const Project& project, const Course& course) {
  const Lab* last = nullptr;
  for (const Stage* stage : course.select("")) {
    if (!is_untouched(project, *stage)) last = &course.lab(stage->lab);
  }
  return last;
}

fs::path replace_keeping_copy(const Project& project, const fs::path& file,
                              std::string_view bytes) {
  fs::path copy;
  if (fs::is_regular_file(file)) {
    if (fs::file_size(file) == bytes.size() && read_file(file, bytes.size()) == bytes) return copy;
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d_%H%M%S", std::localtime(&now));
    for (int n = 1; copy.empty() || fs::exists(copy); ++n) {
      copy = project.state() / "backups" / fmt::format("{}_{}", stamp.data(), n) / file.filename();
    }
    fs::create_directories(copy.parent_path());
    fs::copy_file(file, copy);
  }
  write_file(file, bytes);
  return copy;
}

}  // namespace plab
