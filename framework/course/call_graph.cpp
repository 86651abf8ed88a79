#include "course/call_graph.hpp"

#include <algorithm>
#include <functional>

namespace plab {
namespace {

/// Keeps the items that are `preferred`, unless there are none.
template <class Item, class Predicate>
void prefer(std::vector<Item>& items, const Predicate& preferred) {
  if (std::any_of(items.begin(), items.end(), preferred)) {
    std::erase_if(items, std::not_fn(preferred));
  }
}

}  // namespace

std::string with_local_headers(const fs::path& file) {
  std::vector<fs::path> files{file};
  std::string code;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!fs::is_regular_file(files[i])) continue;
    const std::string text = plain_lines(read_file(files[i]));
    code += text + "\n";
    for (const std::string& name : quoted_includes(text)) {
      const fs::path header = file.parent_path() / fs::path{name}.filename();
      if (!contains(files, header)) files.push_back(header);
    }
  }
  return code;
}

bool CallGraph::Function::calls_not_written() const {
  return std::any_of(definition.uses.begin(), definition.uses.end(),
                     [](const NameUse& use) { return use.name == "not_written"; });
}

void CallGraph::add(const Stage& stage, std::string_view code, std::string_view starter) {
  std::set<std::string> exported;
  for (const Definition& definition : find_definitions(starter)) exported.insert(definition.name);
  for (const Definition& definition : find_definitions(code)) {
    functions_.push_back({&stage, definition, exported.contains(definition.name)});
  }
}

/// The functions that a name can mean in code of `lab`. If `caller` is given, the code is that
/// stage's, so it sees its own helpers and only the stages that it needs.
std::vector<const CallGraph::Function*> CallGraph::resolve(const NameUse& use,
                                                           const std::string& lab,
                                                           const Stage* caller) const {
  std::vector<const Function*> found;
  if (use.qualifier == "std" || use.qualifier == "glm") return found;
  for (const Function& function : functions_) {
    if (function.definition.name != use.name) continue;
    if (function.is_exported || function.stage == caller) found.push_back(&function);
  }
  if (caller != nullptr && !found.empty()) {
    const Stages visible = course_.with_needs({caller});
    std::erase_if(found, [&](const Function* each) { return !contains(visible, each->stage); });
  }
  // A lab's namespace is its name, as in "04_integration".
  const std::string scope = use.qualifier.empty() ? lab.substr(3) : use.qualifier;
  prefer(found, [&](const Function* function) { return function->stage->lab.substr(3) == scope; });
  prefer(found, [&](const Function* function) {
    return function->definition.parameter_count == use.argument_count;
  });
  return found;
}

std::set<const CallGraph::Function*> CallGraph::reachable_from(const Function& function) const {
  std::set<const Function*> reached{&function};
  std::vector<const Function*> waiting{&function};
  while (!waiting.empty()) {
    const Function& caller = *waiting.back();
    waiting.pop_back();
    for (const NameUse& use : caller.definition.uses) {
      for (const Function* callee : resolve(use, caller.stage->lab, caller.stage)) {
        if (reached.insert(callee).second) waiting.push_back(callee);
      }
    }
  }
  return reached;
}

std::set<const Stage*> CallGraph::stages_used_by(std::string_view code,
                                                 const std::string& lab) const {
  const std::vector<Definition> definitions = find_definitions(code);
  std::set<const Stage*> stages;
  for (const Definition& definition : definitions) {
    for (const NameUse& use : definition.uses) {
      for (const Function* callee : resolve(use, lab, nullptr)) stages.insert(callee->stage);
    }
  }
  return stages;
}

}  // namespace plab
