#include "grading/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/digest.hpp"

namespace plab {
namespace {

/// A whole checkout has the stages' names under `solutions` and `tests` too.
bool is_skipped_folder(const fs::path& name) {
  const std::string text = name.string();
  return text == "solutions" || text == "tests" || text == "framework" || text == "build" ||
         text == "__MACOSX" || (text.starts_with(".") && text != ".");
}

bool is_header(const fs::path& file) {
  return (file.extension() == ".hpp" || file.extension() == ".h") &&
         !file.filename().string().starts_with(".");
}

const Stage* stage_of(const Lab& lab, const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  const auto stage = std::find_if(lab.stages.begin(), lab.stages.end(),
                                  [&](const Stage& each) { return each.name == name; });
  return stage == lab.stages.end() ? nullptr : &*stage;
}

FileSet read_folder(const fs::path& folder, const std::function<bool(const fs::path&)>& wanted) {
  FileSet files;
  std::size_t count = 0;
  std::size_t taken = 0;
  for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
    if (is_skipped_folder(entry->path().filename())) entry.disable_recursion_pending();
    const fs::path relative = entry->path().lexically_relative(folder);
    if (!entry->is_symlink() && entry->is_regular_file() && wanted(relative)) {
      taken += (files[relative] = read_file(entry->path())).size();
    }
    if (++count > max_entries || taken > max_taken_bytes) {
      throw InputError{
          fmt::format("{} is too large for a submission: the limits are {} files, and "
                      "{} bytes of code",
                      folder.string(), max_entries, max_taken_bytes)};
    }
  }
  return files;
}

/// The path of a stage's file among `files`, or "".
std::string choose(const FileSet& files, const Lab& lab, const Stage& stage) {
  Strings paths;
  for (const auto& [path, bytes] : files) {
    if (stage_of(lab, path) == &stage) paths.push_back(path);
  }
  const auto is_astray = [&](const std::string& path) {
    return !("/" + path).ends_with("/" + stage.file());
  };
  if (!std::all_of(paths.begin(), paths.end(), is_astray)) std::erase_if(paths, is_astray);
  for (const std::string& path : paths) {
    if (plain_lines(files.at(path)) == plain_lines(files.at(paths[0]))) continue;
    throw InputError{fmt::format("{} and {} differ, and either could be stage {}. Remove one.",
                                 paths[0], path, stage.id)};
  }
  return paths.empty() ? "" : paths[0];
}

}  // namespace

std::string Submission::receipt() const {
  std::string listing;
  for (const auto& [name, text] : files) listing += fmt::format("{}  {}\n", digest(text), name);
  return digest(listing).substr(0, 16);
}

Submission read_submission(const Lab& lab, const fs::path& path, Search search) {
  const auto wanted = [&](const fs::path& file) {
    if (search == Search::top_only && file.has_parent_path()) return false;
    return (is_header(file) || stage_of(lab, file) != nullptr) &&
           std::none_of(file.begin(), std::prev(file.end()), is_skipped_folder);
  };
  const FileSet found = fs::is_directory(path) ? read_folder(path, wanted) : read_zip(path, wanted);

  Submission submission;
  for (const Stage& stage : lab.stages) {
    const fs::path chosen = choose(found, lab, stage);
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

}  // namespace plab
