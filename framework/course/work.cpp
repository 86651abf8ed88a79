#include "course/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "core/error.hpp"
#include "course/release_record.hpp"
#include "course/starter.hpp"
#include "support/digest.hpp"
#include "support/file_transaction.hpp"
#include "support/folders.hpp"
#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr int borrowed_format = 1;

/// Not under `.plab/`, which git ignores: the student's CI must see it.
fs::path borrowed_file(const Project& project) {
  return project.work / "borrowed.toml";
}

std::string header_and_needs_digest(const Project& project, const Lab& lab, bool is_private) {
  const std::string header = is_private ? lab.private_header : lab.header();
  std::string text = plain_lines(read_file(project.root / "labs" / lab.id / header));
  for (const Stage& stage : lab.stages) {
    if (stage.is_private == is_private) text += join(stage.needs, " ") + "\n";
  }
  return digest(text);
}

}  // namespace

std::string solution_text(const Project& project, const Stage& stage) {
  return plain_lines(read_file(project.root / stage.solution_file()));
}

std::string starter_text(const Project& project, const Stage& stage) {
  if (stage.withheld) return plain_lines(read_file(project.root / withheld_starter(stage)));
  if (is_release(project.root) && !stage.supplied) {
    return plain_lines(read_file(project.root / stored_starter(stage.file())));
  }
  return make_starter(stage, solution_text(project, stage));
}

std::vector<fs::path> alternative_files(const Project& project, const Stage& stage) {
  std::vector<fs::path> files =
      folder_entries(project.root / "solutions" / stage.lab / "alternatives");
  std::erase_if(files, [&](const fs::path& file) {
    return !file.filename().string().starts_with(stage.file_prefix());
  });
  return files;
}

bool has_solution(const Project& project, const Stage& stage) {
  return fs::exists(project.root / stage.solution_file());
}

void require_solutions(const Project& project, const Stages& stages, std::string_view instead) {
  if (!is_release(project.root)) return;
  Strings labs;
  for (const Stage* stage : stages) {
    if (has_solution(project, *stage) || (!labs.empty() && labs.back() == stage->lab)) continue;
    labs.push_back(stage->lab);
  }
  if (labs.empty()) return;
  throw InputError{fmt::format("this needs the solution of {}, which is not published.\n{}",
                               join(labs, " and of "), instead)};
}

Strings borrowed_labs(const Project& project) {
  if (!fs::exists(borrowed_file(project))) return {};
  return Toml::load(borrowed_file(project), borrowed_format)["labs"].texts();
}

void save_borrowed_labs(const Project& project, Strings labs) {
  std::sort(labs.begin(), labs.end());
  write_file(borrowed_file(project),
             fmt::format("# Written by `./plab borrow`. Commit it, so that your CI borrows too.\n"
                         "format = {}\nlabs = {}\n",
                         borrowed_format, toml_list(labs)));
}

bool uses_solution(const Project& project, const Stage& stage) {
  if (stage.supplied) return true;
  return contains(borrowed_labs(project), stage.lab) && has_solution(project, stage);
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
  const std::string text = student_text(project, stage);
  const fs::path first = project.root / first_starter(stage.file());
  return stage.supplied || text == starter_text(project, stage) ||
         (fs::exists(first) && text == plain_lines(read_file(first)));
}

const Lab* last_started_lab(const Project& project, const Course& course) {
  const Lab* last = nullptr;
  for (const Stage* stage : course.select("")) {
    if (!is_untouched(project, *stage)) last = &course.lab(stage->lab);
  }
  return last;
}

FileSet interface_digest_files(const Project& project, const Lab& lab) {
  const std::string file = "labs/" + lab.id + "/.given";
  FileSet records{{file, header_and_needs_digest(project, lab, false) + "\n"}};
  if (!lab.private_header.empty()) {
    records[file + "_private"] = header_and_needs_digest(project, lab, true) + "\n";
  }
  return records;
}

bool is_interface_changed(const Project& project, const Lab& lab) {
  const FileSet records = interface_digest_files(project, lab);
  return std::any_of(records.begin(), records.end(), [&](const auto& record) {
    const fs::path file = project.root / record.first;
    return fs::exists(file) && trim(read_file(file)) != trim(record.second);
  });
}

fs::path back_up(const fs::path& state, const fs::path& file) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d_%H%M%S", std::localtime(&now));
  fs::path copy;
  for (int n = 1; copy.empty() || fs::exists(copy); ++n) {
    copy = state / "backups" / fmt::format("{}_{}", stamp.data(), n) / file.filename();
  }
  FileTransaction transaction;  // A partial copy must not pass for a backup.
  if (!fs::is_directory(file)) transaction.copy(fs::canonical(file), copy);
  for (const std::string& name : files_under(file, "")) transaction.copy(file / name, copy / name);
  transaction.commit();
  return copy;
}

fs::path write_with_backup(const Project& project, const fs::path& file, std::string_view bytes) {
  fs::path copy;
  if (fs::is_regular_file(file)) {
    if (fs::file_size(file) == bytes.size() && read_file(file, bytes.size()) == bytes) return copy;
    copy = back_up(project.state(), file);
  }
  write_file(file, bytes);
  return copy;
}

}  // namespace plab
