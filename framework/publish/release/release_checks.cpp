#include "publish/release/release_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/cpp_definitions.hpp"
#include "course/starter.hpp"

namespace plab {
namespace {

/// For a release that does not record its course file: whether `course` lacks the title or a due
/// date that it has, or has no course file to give the points that it has.
bool loses_released_terms(const Course& course, const fs::path& folder) {
  if (!fs::exists(folder / "course.toml")) return false;
  const Course released{folder, folder / "course.toml"}, plain{folder};
  if (released.title() != plain.title() && course.title() == plain.title()) return true;
  for (const Lab& lab : released.labs()) {
    if (lab.policy.due && !course.lab(lab.id).policy.due) return true;
    if (!course.file().empty()) continue;
    if (lab.hidden_share != plain.lab(lab.id).hidden_share) return true;
    for (const Stage& stage : lab.stages) {
      if (stage.points != plain.stage(stage.id).points) return true;
    }
  }
  return false;
}

bool uses_function(const std::string& code, const std::string& name) {
  for (const Definition& definition : find_definitions(code)) {
    for (const NameUse& use : definition.uses) {
      if (use.name == name) return true;
    }
  }
  return false;
}

}  // namespace

std::string course_file_name(const Project& project, const Course& course) {
  if (course.file().empty()) return "";
  const fs::path folder = fs::canonical(fs::absolute(course.file()).parent_path());
  for (const fs::path& top : {project.work, project.root}) {
    if (!is_inside(folder, top)) continue;
    return (folder / course.file().filename()).lexically_relative(fs::canonical(top));
  }
  return ".../" + course.file().filename().string();
}

void require_same_course_file(const Project& project, const Course& course,
                              const fs::path& folder) {
  const std::optional<ReleaseRecord> earlier = read_release_record(folder);
  if (!earlier) return;
  const std::optional<std::string>& last = earlier->course_file;
  const std::string now = course_file_name(project, course);
  if (last ? last->empty() || *last == now : !loses_released_terms(course, folder)) return;
  throw InputError{fmt::format(
      "nothing is written. Release {} was made with {}, and this one has {}, so students could "
      "lose its title, due dates and points.\nName that file with --course FILE. If the change is "
      "intended, add --new-course-file.",
      earlier->number, last ? "the course file " + *last : "another course file",
      now.empty() ? "none" : now)};
}

void require_removed_stages_unused(const Course& course, const fs::path& folder,
                                   const FileSet& files) {
  for (const auto& [path, sum] : read_release_listing(folder)) {
    if (!path.starts_with("labs/") || !path.ends_with(".cpp") || files.contains(path)) continue;
    if (!fs::exists(folder / stored_starter(path))) continue;
    Stage stage;
    stage.lab = fs::path{path}.parent_path().filename();
    stage.name = fs::path{path}.filename();
    const std::string number = stage.name.substr(0, stage.name.find('_'));
    stage.id = stage.lab.substr(0, 2) + "." + number;
    for (const std::string& function :
         stage_functions(stage, plain_lines(read_file(folder / stored_starter(path))))) {
      const auto is_caller = [&](const auto& file) {
        return file.first.starts_with("labs/" + stage.lab + "/scenes/") &&
               file.first.ends_with("pp") && uses_function(file.second, function);
      };
      const auto defines_it = [&](const Stage& other) {
        return contains(files.at(stored_starter(other.file())), "\"" + function + "\"");
      };
      const auto caller = std::find_if(files.begin(), files.end(), is_caller);
      const std::vector<Stage>& others = course.lab(stage.lab).stages;
      if (caller == files.end() || std::any_of(others.begin(), others.end(), defines_it)) continue;
      throw InputError{fmt::format(
          "nothing is written. Stage {0} is no longer in lab.toml, but {1} still calls its {2}(), "
          "so none of the lab's scenes would load.\nTo drop the stage, leave it in lab.toml and "
          "write `points = {{ {3} = 0 }}` under [lab.{4}] in the course file. To delete it, take "
          "it "
          "out of the scenes too.",
          stage.short_id(), caller->first, function, number, stage.lab)};
    }
  }
}

}  // namespace plab
