#include "runner/written_functions.hpp"

#include <map>
#include <typeinfo>

#include "core/not_written.hpp"
#include "course/call_graph.hpp"
#include "course/work.hpp"

namespace plab {
namespace {

/// The compiler drops a call of not_written() that cannot be reached, such as one after an endless
/// loop. A library in which none is left does not mention the exception's type.
bool can_throw_not_written(const StageLibrary& stage) {
  return contains(read_file(stage.library, fs::file_size(stage.library)),
                  typeid(NotWritten).name());
}

std::string lab_header_text(const Project& project, const Stage& stage) {
  return plain_lines(read_file(project.root / "labs" / stage.lab / (stage.lab.substr(3) + ".hpp")));
}

}  // namespace

std::vector<FunctionEntry> make_function_table(const Project& project, const Course& course,
                                               const Stages& stages,
                                               const std::vector<StageLibrary>& libraries) {
  CallGraph graph{course};
  std::map<const Stage*, std::string> paths;
  std::set<const Stage*> unfinished;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    // The lab's header may define inline functions that call the stages' functions.
    const std::string header = lab_header_text(project, *stages[i]);
    graph.add(*stages[i], with_local_headers(libraries[i].source) + header,
              starter_text(project, *stages[i]) + header);
    paths[stages[i]] = libraries[i].library;
    if (can_throw_not_written(libraries[i])) unfinished.insert(stages[i]);
  }

  std::vector<FunctionEntry> table;
  for (const CallGraph::Function& function : graph.functions()) {
    if (!function.is_exported) continue;
    FunctionEntry entry{paths[function.stage], function.stage->id, function.definition.name,
                        function.definition.parameter_count};
    for (const CallGraph::Function* reached : graph.reachable_from(function)) {
      if (!reached->calls_not_written() || !unfinished.contains(reached->stage)) continue;
      entry.missing_stage = reached->stage->id;
      entry.missing_name = reached->definition.name;
      break;
    }
    entry.withheld = function.stage->withheld;
    table.push_back(entry);
  }
  return table;
}

}  // namespace plab
