#include "authoring/needs_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/call_graph.hpp"
#include "course/work.hpp"
#include "support/folders.hpp"

namespace plab {
namespace {

/// All the C++ files under a folder, at any depth, whose names start with `prefix`.
std::string code_under(const Project& project, const std::string& folder,
                       const std::string& prefix) {
  std::string code;
  for (const fs::path path : files_under(project.root, folder)) {
    if (path.extension() != ".cpp" && !is_header(path)) continue;
    if (path.filename().string().starts_with(prefix))
      code += with_local_headers(project.root / path);
  }
  return code;
}

/// The stages that a stage's reference, alternatives or tests call, or that its hints name.
std::set<const Stage*> stages_used(const Project& project, const CallGraph& graph,
                                   const Stage& stage) {
  const std::string prefix = stage.file_prefix();
  std::set<const Stage*> used =
      graph.stages_used_by(code_under(project, "solutions/" + stage.lab, prefix) +
                               code_under(project, "tests/" + stage.lab, prefix),
                           stage.lab);
  const std::string hints = join(stage.hints, "\n");
  for (const CallGraph::Function& function : graph.functions()) {
    if (contains(hints, function.definition.name + "(")) used.insert(function.stage);
  }
  return used;
}

}  // namespace

Strings find_needs_of_scenes(const Project& project, const Course& course, const Lab& lab) {
  CallGraph graph{course};
  for (const Stage* stage : course.scene_stages(lab)) {
    const std::string starter = starter_text(project, *stage);
    graph.add(*stage, starter, starter);
  }
  const std::set<const Stage*> used_by_scenes =
      graph.stages_used_by(code_under(project, "labs/" + lab.id + "/scenes", ""), lab.id);

  Strings problems;
  for (const Stage& stage : lab.stages) {
    const std::set<const Stage*> used = stages_used(project, graph, stage);
    for (const std::string& id : stage.needs) {
      const Stage* need = &course.stage(id);
      if (need->lab == lab.id || used.contains(need) || !used_by_scenes.contains(need)) continue;
      // It costs nothing to list a stage that another need brings along.
      const auto brings_it = [&](const std::string& other) {
        return other != id && contains(course.with_needs({&course.stage(other)}), need);
      };
      if (std::any_of(stage.needs.begin(), stage.needs.end(), brings_it)) continue;
      problems.push_back(fmt::format(
          "stage {} needs {}, but only the scenes call that. Move it to the lab's scene_needs. If "
          "a right answer could call it, add such an alternative, or name the function in a hint.",
          stage.id, id));
    }
  }
  return problems;
}

}  // namespace plab
