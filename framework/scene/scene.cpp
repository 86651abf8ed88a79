#include "scene/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/function_table.hpp"

namespace plab {

bool Setup::are_written(std::initializer_list<StageFunction> functions) {
  bool all = true;
  for (const StageFunction& function : functions) {
    const auto [answer, is_new] = known_.try_emplace(function.address, true);
    const FunctionEntry* entry =
        is_new ? find_function(function.address, function.parameter_count) : nullptr;
    if (entry != nullptr && !entry->missing_stage.empty()) {
      note_missing(entry->missing_stage, entry->missing_name);
      answer->second = false;
    }
    all = all && answer->second;
  }
  return all;
}

bool Setup::written(const std::function<void()>& trial) {
  try {
    trial();
    return true;
  } catch (const NotWritten& signal) {
    note_missing(signal.stage(), signal.function());
    return false;
  }
}

void Setup::note_missing(const std::string& stage, const std::string& function) {
  unwritten_.insert(stage);
  const std::vector<FunctionEntry>& table = loaded_function_table();
  const bool withheld = std::any_of(table.begin(), table.end(), [&](const FunctionEntry& entry) {
    return entry.stage == stage && entry.withheld;
  });
  if (withheld) {
    withheld_labs_.insert("lab " + stage.substr(0, 2));
  } else if (earliest_stage_.empty() || is_earlier_stage(stage, earliest_stage_)) {
    earliest_stage_ = stage;
    earliest_function_ = function;
  }
}

std::string Setup::missing() const {
  Strings sentences;
  if (!withheld_labs_.empty()) {
    sentences.push_back(fmt::format("This scene needs {}, which your course has not released",
                                    join({withheld_labs_.begin(), withheld_labs_.end()}, " and ")));
  }
  if (!earliest_stage_.empty()) {
    sentences.push_back(
        fmt::format("Stage {}: {} is not written yet", earliest_stage_, earliest_function_));
  }
  return join(sentences, ". ");
}

}  // namespace plab
