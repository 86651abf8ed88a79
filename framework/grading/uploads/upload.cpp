#include "grading/uploads/upload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "core/error.hpp"
#include "course/work.hpp"
#include "grading/roster/roster.hpp"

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

/// The name of a file in a download from Canvas: OWNER[_LATE]_USER_ATTACHMENT_FILE.
struct CanvasName {
  std::string owner;  ///< The student's or the group's name, without spaces or punctuation.
  std::string user;   ///< The id of the student, or of one member of the group.
  std::string file;   ///< The name that the student gave it.
  bool late = false;
  bool anonymous = false;  ///< If so, `user` is an anonymous id, and there is no owner.
  double attachment = 0;   ///< Canvas's id of the file, or 0 for text that was typed in.
};

/// Reads the names in one download. An owner's name can end in a number and a file's name can start
/// with one, so "tue_1_4711_9001_x.cpp" has two readings. Files that were uploaded for one
/// assignment have similar attachment ids, so the other names show which reading is right.
class CanvasNames {
 public:
  CanvasNames(const std::vector<fs::path>& entries, const Lab& lab);

  /// Returns nothing if the entry is not named as Canvas names files.
  std::optional<CanvasName> read(const fs::path& entry) const;

 private:
  std::vector<CanvasName> readings(const fs::path& entry) const;
  bool starts_with_stage(const std::string& file) const;

  const Lab& lab_;
  std::optional<double> typical_attachment_;
};

CanvasNames::CanvasNames(const std::vector<fs::path>& entries, const Lab& lab) : lab_{lab} {
  std::vector<double> attachments;
  for (const fs::path& entry : entries) {
    const std::vector<CanvasName> all = readings(entry);
    if (all.size() == 1 && all[0].attachment > 0) attachments.push_back(all[0].attachment);
  }
  std::ranges::sort(attachments);
  if (!attachments.empty()) typical_attachment_ = attachments[attachments.size() / 2];
}

bool CanvasNames::starts_with_stage(const std::string& file) const {
  return std::ranges::any_of(lab_.stages, [&](const Stage& stage) {
    return lower_case(file).starts_with(fs::path{stage.name}.stem().string());
  });
}

std::vector<CanvasName> CanvasNames::readings(const fs::path& entry) const {
  static const std::regex anonymous{
      R"((LATE_)?anon_([A-Za-z0-9]+)_(?:\d+_(.+)|(text|link)\.html))"};
  static const std::regex typed_in{R"((.*?)(_LATE|_late)?_(\d+)_(text|link)\.html)"};
  static const std::regex uploaded{R"((.*?)(_LATE|_late)?_(\d+)_(\d+)_(.+))"};
  static const std::regex numbered{R"(([1-9]\d*)_(.+))"};
  const std::string name = entry.filename();
  std::smatch match;
  if (fs::is_directory(entry)) return {};
  if (std::regex_match(name, match, anonymous))
    return {{"", match[2], match[match[3].matched ? 3 : 4], match[1].matched, true}};
  if (std::regex_match(name, match, typed_in))
    return {{match[1], match[3], match[4], match[2].matched}};
  if (!std::regex_match(name, match, uploaded)) return {};
  // In "kim_4711_1_springs.cpp" the second number is a stage's, and no attachment's.
  if (starts_with_stage(name.substr(match.position(4)))) return {};

  const auto number = [](const std::string& digits) { return parse_number(digits).value_or(0); };
  const CanvasName first{match[1], match[3], match[5], match[2].matched, false, number(match[4])};
  std::smatch more;
  if (first.late || starts_with_stage(first.file) || first.file.starts_with(lab_.id) ||
      !std::regex_match(first.file, more, numbered))
    return {first};
  return {first,
          {first.owner + "_" + first.user, match[4], more[2], false, false, number(more[1])}};
}

std::optional<CanvasName> CanvasNames::read(const fs::path& entry) const {
  const std::vector<CanvasName> all = readings(entry);
  if (all.size() < 2) return all.empty() ? std::nullopt : std::optional{all[0]};
  // With nothing to compare with, a number of one or two digits is taken for part of the name.
  if (!typical_attachment_) return all[all[0].user.size() <= 2 && all[1].attachment >= 100 ? 1 : 0];
  const auto distance = [&](const CanvasName& name) {
    return std::abs(std::log(name.attachment / *typical_attachment_));
  };
  return all[distance(all[1]) < distance(all[0]) ? 1 : 0];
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
  const bool is_class = std::ranges::any_of(inner, from_platform) ||
                        (zipped && inner.size() > 1 && std::ranges::none_of(inner, of_one_student));
  return is_class ? entries[0] : folder;
}

Upload make_upload(const std::string& student, std::vector<UploadPart> parts, const fs::path& shown,
                   const fs::path& copy_folder) {
  Upload upload{student, one_line(parts[0].name), printable(shown.string()), {{}}};
  Version& version = upload.versions[0];
  upload.source = parts[0].source;
  if (upload.source == UploadSource::moodle && parts[0].student != parts[0].name)
    upload.participant = student;
  upload.marked_late = std::ranges::any_of(parts, &UploadPart::late);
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
  if (std::ranges::any_of(parts, whole)) {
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
  const std::size_t like_canvas = std::ranges::count_if(
      entries, [&](const fs::path& each) { return canvas.read(each).has_value(); });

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
