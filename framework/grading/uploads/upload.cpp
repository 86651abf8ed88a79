#include "grading/uploads/upload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "core/error.hpp"
#include "course/work.hpp"
#include "grading/roster/roster.hpp"
#include "grading/uploads/canvas_names.hpp"

namespace plab {
namespace {

/// An entry of the class's folder, and whose it is.
struct UploadPart {
  fs::path entry;
  std::string student{}, name{};
  std::string file{};  ///< The name that the student gave it. Empty if it is a whole submission.
  bool late = false;
  UploadSource source = UploadSource::folder;
};

using PartsByStudent = std::map<std::string, std::vector<UploadPart>, IdLess>;

bool is_hidden_entry(const fs::path& entry) {
  const std::string name = entry.filename();
  return name.starts_with(".") || name == "__MACOSX";
}

/// The number is a participant's or a group's. Moodle's default group has none.
std::optional<UploadPart> as_moodle(const fs::path& entry) {
  static const std::regex pattern{R"((.*?)(?:_(\d+))?_assignsubmission_(file|onlinetext)_?(.*))"};
  const std::string name = entry.filename();
  std::smatch match;
  if (!std::regex_match(name, match, pattern)) return std::nullopt;
  const std::string key = match[match[2].matched ? 2 : 1];
  if (match[3] == "onlinetext")
    return UploadPart{{}, key, match[1], "text", false, UploadSource::moodle};
  return UploadPart{entry, key, match[1], match[4], false, UploadSource::moodle};
}

std::optional<UploadPart> as_canvas(const fs::path& entry, const CanvasNames& names) {
  const std::optional<CanvasName> name = names.read(entry);
  if (!name) return std::nullopt;
  return UploadPart{
      entry,       name->user,
      name->owner, name->file,
      name->late,  name->anonymous ? UploadSource::anonymous_canvas : UploadSource::canvas};
}

/// A folder, an archive, or a lone file such as "kim_1_free_fall.cpp".
std::optional<UploadPart> as_plain(const fs::path& entry, const Lab& lab) {
  const std::string name = entry.filename();
  if (fs::is_directory(entry)) return UploadPart{entry, name};
  if (is_archive(entry)) return UploadPart{entry, replace_all(entry.stem(), ".tar", "")};
  for (const Stage& stage : lab.stages) {
    const std::size_t at = lower_case(name).rfind(fs::path{stage.name}.stem());
    if (at == std::string::npos || at < 2 || !contains("_- ", name.substr(at - 1, 1))) continue;
    return UploadPart{entry, name.substr(0, at - 1), "", name.substr(at)};
  }
  return std::nullopt;
}

/// "kim_my.hpp", where "kim_1_free_fall.cpp" is known.
std::optional<UploadPart> as_lone_header(const fs::path& entry, const PartsByStudent& by_student) {
  const std::string name = entry.filename();
  for (std::size_t at = name.size(); is_header(entry) && at-- > 1;) {
    const auto owner = by_student.find(name.substr(0, at));
    if (!contains("_- ", name.substr(at, 1)) || owner == by_student.end()) continue;
    if (!owner->second[0].file.empty())
      return UploadPart{entry, owner->first, "", name.substr(at + 1)};
  }
  return std::nullopt;
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> entries = folder_entries(folder);
  std::erase_if(entries, is_hidden_entry);
  return entries;
}

/// A zip of a folder, or an unpacked download, has the class one level down.
fs::path class_folder(const fs::path& folder, const Lab& lab, bool zipped) {
  const std::vector<fs::path> entries = visible_entries(folder);
  if (entries.size() != 1 || !fs::is_directory(entries[0]) || as_moodle(entries[0])) return folder;
  const std::vector<fs::path> inner = visible_entries(entries[0]);
  const CanvasNames canvas{inner, lab};
  const auto from_platform = [&](const fs::path& each) {
    return as_moodle(each) || canvas.read(each);
  };
  const auto of_one_student = [&](const fs::path& each) {
    return each.filename() == "labs" || each.stem() == lab.id || each.extension() == ".cpp";
  };
  const bool is_class =
      std::any_of(inner.begin(), inner.end(), from_platform) ||
      (zipped && inner.size() > 1 && std::none_of(inner.begin(), inner.end(), of_one_student));
  return is_class ? entries[0] : folder;
}

Upload make_upload(const std::string& student, std::vector<UploadPart> parts, const fs::path& shown,
                   const fs::path& copy_folder) {
  Upload upload{student, one_line(parts[0].name), printable(shown.string()), {{}}};
  Version& version = upload.versions[0];
  upload.source = parts[0].source;
  if (upload.source == UploadSource::moodle && parts[0].student != parts[0].name)
    upload.participant = student;
  upload.marked_late =
      std::any_of(parts.begin(), parts.end(), [](const UploadPart& part) { return part.late; });
  std::erase_if(parts, [](const UploadPart& part) { return part.entry.empty(); });
  Strings names;
  for (const UploadPart& part : parts) names.push_back(part.entry.filename());
  if (parts.size() == 1) upload.path = printable((shown / names[0]).string());
  const auto whole = [](const UploadPart& part) { return part.file.empty(); };
  for (const UploadPart& part : parts) {
    if (!fs::is_symlink(part.entry)) continue;
    version.problem = part.entry.filename().string() + " is a link, and links are not followed.";
    return upload;
  }
  if (std::any_of(parts.begin(), parts.end(), whole)) {
    version.location = parts[0].entry;
    if (parts.size() > 1) {
      version.problem = join(names, " and ") + " are all this student's. Remove all but one.";
    }
    return upload;
  }
  version.location = copy_folder;
  fs::create_directories(copy_folder);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    fs::path target = copy_folder / parts[i].file;
    if (fs::exists(target)) target = copy_folder / std::to_string(i) / parts[i].file;
    fs::create_directories(target.parent_path());
    std::error_code error;
    fs::copy(parts[i].entry, target, fs::copy_options::recursive | fs::copy_options::skip_symlinks,
             error);
    if (error) version.problem = fmt::format("cannot read {}: {}", names[i], error.message());
  }
  return upload;
}

}  // namespace

VersionFiles read_version(const Upload& upload, const Version& version, const Lab& lab,
                          const FileSet& starters) try {
  if (!version.problem.empty() || version.location.empty()) return {.problem = version.problem};
  return {read_submission(lab, version.location, starters)};
} catch (const UnreadableSubmission& error) {
  return {.problem = replace_all(error.what(), version.location.string(), upload.path)};
}

Uploads find_uploads(const fs::path& path, const Lab& lab, const fs::path& scratch) {
  const bool zipped = !fs::is_directory(path);
  if (zipped) {
    unpack_zip(path, scratch / "unpacked", [](const fs::path& file) {
      return is_archive(file) || is_header(file) || contains(lower_case(file.string()), ".cpp");
    });
  }
  const fs::path top = zipped ? scratch / "unpacked" : path;
  const fs::path folder = class_folder(top, lab, zipped);
  const fs::path shown = (fs::canonical(path) / folder.lexically_relative(top)).lexically_normal();
  const std::vector<fs::path> entries = visible_entries(folder);
  const CanvasNames canvas{entries, lab};
  // One name such as "team_1_2_final.zip" does not make a download from Canvas.
  const std::size_t like_canvas = std::count_if(
      entries.begin(), entries.end(), [&](const fs::path& each) { return canvas.read(each); });

  Uploads uploads;
  PartsByStudent by_student;
  for (const fs::path& entry : entries) {
    std::optional<UploadPart> part = as_moodle(entry);
    if (!part && 2 * like_canvas > entries.size()) part = as_canvas(entry, canvas);
    if (!part) part = as_plain(entry, lab);
    if (part && !student_key(part->student).empty()) {
      by_student[student_key(part->student)].push_back(*part);
    } else {
      uploads.ignored.push_back(entry.filename());
    }
  }
  std::erase_if(uploads.ignored, [&](const std::string& name) {
    const std::optional<UploadPart> part = as_lone_header(folder / name, by_student);
    if (part) by_student[part->student].push_back(*part);
    return part.has_value();
  });
  if (by_student.empty() || by_student.size() > max_students) {
    throw InputError{fmt::format(
        "{} holds {} submissions, and a class has 1 to {}: a folder or zip for each student, or a "
        "download from Canvas or Moodle.",
        path.string(), by_student.size(), max_students)};
  }
  for (const auto& [student, parts] : by_student) {
    uploads.all.push_back(make_upload(student, parts, shown, scratch / "gathered" / student));
  }
  return uploads;
}

}  // namespace plab
