#include "grading/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/digest.hpp"
#include "course/work.hpp"

namespace plab {
namespace {

constexpr std::size_t max_inner_zips = 8;

bool is_skipped(const fs::path& name) {
  const std::string text = name.string();
  return text == "framework" || text == "build" || text == "__MACOSX" ||
         (text.starts_with(".") && text != ".");
}

/// A checkout has the stages' names under `solutions/LAB` and `tests` too. A folder of the
/// student's own may be called `solutions`, but it has no `labs` beside it.
void drop_course_files(FileSet& files) {
  const FileSet all = files;
  std::erase_if(files, [&](const auto& file) {
    const std::string path = "/" + file.first;
    const std::size_t at = path.find("/solutions/");
    if (at == std::string::npos) return contains(path, "/tests/");
    const std::string labs = path.substr(1, at) + "labs/";
    const auto beside = all.lower_bound(labs);
    return beside != all.end() && beside->first.starts_with(labs);
  });
}

/// How well a path fits a stage's file, from worst to best.
enum class Fit { none, renamed, named, in_place };

Fit fit(const Stage& stage, const fs::path& file) {
  if (("/" + file.string()).ends_with("/" + stage.file())) return Fit::in_place;
  std::string name = lower_case(file.filename().string());
  if (name == lower_case(stage.name)) return Fit::named;

  // Browsers, editors and course sites make "1_a (2).cpp", "1_a.cpp.txt" and "kim_7_1_a-1.cpp".
  if (name.ends_with(".txt")) name.resize(name.size() - 4);
  const std::string stem = lower_case(fs::path{stage.name}.stem().string());
  const std::size_t at = name.rfind(stem);
  if (at == std::string::npos || (at > 0 && name[at - 1] != '_')) return Fit::none;
  const std::size_t end = name.find_first_not_of(" -()0123456789", at + stem.size());
  return end != std::string::npos && name.substr(end) == ".cpp" ? Fit::renamed : Fit::none;
}

FileSet read_folder(const fs::path& folder, const Wanted& wanted) {
  FileSet files;
  std::size_t count = 0;
  std::size_t taken = 0;
  for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
    if (is_skipped(entry->path().filename())) entry.disable_recursion_pending();
    const fs::path relative = entry->path().lexically_relative(folder);
    if (!entry->is_symlink() && entry->is_regular_file() && wanted.path(relative)) {
      taken += (files[relative] = read_file(entry->path(), wanted.most_bytes)).size();
    }
    if (++count > max_entries || taken > max_taken_bytes) {
      throw InputError{fmt::format(
          "{} is too large for a submission: the limits are {} files, and {} bytes of code",
          folder.string(), max_entries, max_taken_bytes)};
    }
  }
  return files;
}

FileSet read_folder_or_zip(const fs::path& path, const Wanted& wanted) {
  return fs::is_directory(path) ? read_folder(path, wanted)
                                : read_zip(path, read_file(path, max_zip_bytes), wanted);
}

/// The wanted files of the zips that lie in a folder or zip, as "ZIP/PATH".
FileSet read_inner_zips(const fs::path& path, const Wanted& wanted) {
  const auto is_zip = [](const fs::path& file) {
    return lower_case(file.extension().string()) == ".zip" &&
           std::none_of(file.begin(), file.end(), is_skipped);
  };
  const FileSet zips = read_folder_or_zip(path, {is_zip, max_taken_bytes});
  if (zips.size() > max_inner_zips) {
    throw InputError{fmt::format("{} holds {} zips. Give one student's submission at a time.",
                                 path.string(), zips.size())};
  }
  FileSet files;
  for (const auto& [zip, bytes] : zips) {
    for (const auto& [name, text] : read_zip(path / zip, bytes, wanted)) {
      files[fmt::format("{}/{}", zip, name)] = text;
    }
  }
  return files;
}

/// The path of a stage's file among `files`, or "".
std::string best_fit(const FileSet& files, const Stage& stage) {
  Fit best = Fit::renamed;
  for (const auto& [path, bytes] : files) best = std::max(best, fit(stage, path));
  std::string chosen;
  for (const auto& [path, bytes] : files) {
    if (fit(stage, path) != best) continue;
    if (chosen.empty()) chosen = path;
    if (plain_lines(bytes) == plain_lines(files.at(chosen))) continue;
    throw InputError{fmt::format("{} and {} differ, and either could be stage {}. Remove one.",
                                 chosen, path, stage.id)};
  }
  return chosen;
}

/// The same, but a starter that was never touched counts only if there is nothing else.
std::string choose(const FileSet& files, const Stage& stage, const FileSet& starters) {
  FileSet worked = files;
  if (starters.contains(stage.name)) {
    std::erase_if(worked, [&](const auto& file) {
      return plain_lines(file.second) == starters.at(stage.name);
    });
  }
  const std::string chosen = best_fit(worked, stage);
  return chosen.empty() ? best_fit(files, stage) : chosen;
}

Submission gather(const Lab& lab, FileSet found, const FileSet& starters) {
  drop_course_files(found);
  Submission submission;
  for (const Stage& stage : lab.stages) {
    const fs::path chosen = choose(found, stage, starters);
    if (chosen.empty()) continue;
    submission.files[stage.name] = plain_lines(found.at(chosen));
    for (const auto& [name, bytes] : found) {
      const fs::path header = name;
      if (is_header(header) && header.parent_path() == chosen.parent_path() &&
          lower_case(header.filename().string()) != lab.header()) {
        submission.files[header.filename()] = plain_lines(bytes);
      }
    }
  }
  return submission;
}

}  // namespace

std::string Submission::receipt() const {
  std::string listing;
  for (const auto& [name, text] : files) listing += fmt::format("{}  {}\n", digest(text), name);
  return digest(listing).substr(0, 16);
}

Submission read_submission(const Lab& lab, const fs::path& path, const FileSet& starters,
                           Search search) {
  const bool top_only = search == Search::top_only;
  const Wanted code{[&](const fs::path& file) {
    if (top_only && file.has_parent_path()) return false;
    if (std::any_of(file.begin(), file.end(), is_skipped)) return false;
    return is_header(file) ||
           std::any_of(lab.stages.begin(), lab.stages.end(), [&](const Stage& stage) {
             return fit(stage, file) >= (top_only ? Fit::named : Fit::renamed);
           });
  }};
  Submission outer = gather(lab, read_folder_or_zip(path, code), starters);
  const bool worked = std::any_of(lab.stages.begin(), lab.stages.end(), [&](const Stage& stage) {
    const auto file = outer.files.find(stage.name);
    return file != outer.files.end() &&
           !(starters.contains(stage.name) && starters.at(stage.name) == file->second);
  });
  if (worked || top_only) return outer;
  Submission inner = gather(lab, read_inner_zips(path, code), starters);
  return inner.files.empty() ? std::move(outer) : std::move(inner);
}

}  // namespace plab
