#include "runner/reports/verdict_json.hpp"

namespace plab {

Json verdicts_json(const Verdicts& verdicts) {
  Json stages = Json::array();
  for (const StageVerdict& verdict : verdicts) {
    Json tests = Json::array();
    for (const TestVerdict& test : verdict.tests) {
      tests.push_back({{"name", test.name},
                       {"status", status_name(test.status)},
                       {"message", test.message},
                       {"hidden", test.hidden}});
      if (test.in_process) tests.back()["in_process"] = true;
    }
    stages.push_back({{"id", verdict.stage->id},
                      {"status", status_name(verdict.status)},
                      {"score", verdict.score},
                      {"max_score", verdict.stage->points},
                      {"extension", verdict.stage->extension},
                      {"message", verdict.note},
                      {"tests", tests}});
  }
  return {
      {"score", total_score(verdicts)}, {"max_score", total_points(verdicts)}, {"stages", stages}};
}

std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace plab
