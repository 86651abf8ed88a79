#pragma once

#include <nlohmann/json.hpp>

#include "runner/verdict.hpp"

namespace plab {

/// Keeps keys in the order in which they are written.
using Json = nlohmann::ordered_json;

/// `score`, `max_score` and `stages`, as `test --json` and `grades.json` hold them.
Json verdicts_json(const Verdicts& verdicts);

/// Indented, and ending in a newline. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

}  // namespace plab
