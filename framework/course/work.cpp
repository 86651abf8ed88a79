#include "course/work.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "core/error.hpp"
#include "course/digest.hpp"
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

bool is_header(const fs::path& file) {
  return file.extension() == ".hpp" || file.extension() == ".h";
}

std::string headers_text(const fs::path& folder) {
  std::string text;
  for (const fs::path& file : folder_entries(folder)) {
    if (!is_header(file)) continue;
    try {
      text += read_file(file);
    } catch (const InputError&) {
      continue;  // An editor is replacing it.
    }
  }
  return text;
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

std::string given_digest(const Project& project, const Lab& lab) {
  std::string text = plain_lines(read_file(project.root / "labs" / lab.id / lab.header()));
  for (const Stage& stage : lab.stages) text += join(stage.needs, " ") + "\n";
  return digest(text);
}

fs::path given_file(const Project& project, const Lab& lab) {
  return project.root / "labs" / lab.id / ".given";
}

bool is_given_changed(const Project& project, const Lab& lab) {
  const fs::path record = given_file(project, lab);
  return fs::exists(record) && trim(read_file(record)) != given_digest(project, lab);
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
