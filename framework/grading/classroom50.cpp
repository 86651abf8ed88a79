#include "grading/classroom50.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "platform/process.hpp"

namespace plab {
namespace {

/// Rounds each of a run of numbers so that the errors do not add up. A half goes down.
class RunningRound {
 public:
  long next(double value) {
    const long before = rounded();
    hundredths_ += std::lround(100 * value);
    return rounded() - before;
  }

 private:
  long rounded() const { return (hundredths_ + 49) / 100; }

  long hundredths_ = 0;
};

std::string first_visible_problem(const StageVerdict& verdict) {
  for (const TestVerdict& test : verdict.tests) {
    if (!test.hidden && test.status != Status::passed) return test.name + "\n" + test.message;
  }
  return "";
}

}  // namespace

Classroom50Identity classroom50_identity_from_environment() {
  const auto either = [](const char* name, const std::string& otherwise) {
    const std::string value = environment_value(name);
    return value.empty() ? otherwise : value;
  };
  return {environment_value("CLASSROOM"),
          environment_value("ASSIGNMENT"),
          either("OWNER", environment_value("USERNAME")),
          environment_value("SUBMISSION_TAG"),
          environment_value("COMMIT_URL"),
          environment_value("RELEASE_URL"),
          current_time(),
          environment_value("REVIEW_URL"),
          either("ASSIGNMENT_TYPE", "individual")};
}

Json classroom50_result(const Verdicts& verdicts, const Classroom50Identity& identity,
                        ExtensionRule extension_stages) {
  Json result{{"schema", "classroom50/result/v1"},
              {"classroom", identity.classroom},
              {"assignment", identity.assignment},
              {"assignment_type", identity.assignment_type},
              {"owner", identity.owner},
              {"submission", identity.submission},
              {"commit", identity.commit},
              {"release", identity.release},
              {"review", identity.review.empty() ? identity.commit : identity.review},
              {"datetime", format_timestamp(identity.handed_in).substr(0, 19) + "Z"}};
  for (const auto& item : result.items()) {
    if (!item.value().get<std::string>().empty()) continue;
    throw InputError{fmt::format("a result for Classroom 50 needs its '{}'.", item.key())};
  }
  if (!identity.submission.starts_with("submit/")) {
    throw InputError{"Classroom 50's tags start with submit/, unlike " + identity.submission};
  }
  const std::string& type = identity.assignment_type;
  if (type != "individual" && type != "group" && type != "team") {
    throw InputError{"an assignment of Classroom 50 is individual, group or team, not " + type};
  }

  Json tests = Json::array();
  RunningRound points, losses;
  long score = 0;
  long most = 0;
  for (const StageVerdict& verdict : verdicts) {
    const Stage& stage = *verdict.stage;
    if (stage.points <= 0 || (stage.extension && extension_stages == ExtensionRule::ignored))
      continue;
    // It is the loss that is rounded, so that a stage that passes has all its points.
    const long worth = points.next(stage.points);
    const long lost = losses.next(stage.points - verdict.score);
    const long earned = verdict.score > 0 ? std::clamp(worth - lost, 0L, worth) : 0;
    tests.push_back({{"test-name", stage.id + " " + stage.title},
                     {"passed", verdict.status == Status::passed},
                     {"score", earned},
                     {"max-score", worth},
                     {"status", status_name(verdict.status)},
                     {"message", first_visible_problem(verdict)}});
    score += earned;
    if (!stage.extension || extension_stages == ExtensionRule::counted) most += worth;
  }
  result["score"] = std::min(score, most);
  result["max-score"] = most;
  result["tests"] = tests;
  return result;
}

}  // namespace plab
