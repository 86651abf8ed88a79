#include "grading/batch/answer_cache.hpp"

#include <fmt/format.h>

#include <set>

#include "course/work.hpp"
#include "grading/results/grade_record.hpp"
#include "support/digest.hpp"
#include "support/folders.hpp"

namespace plab {
namespace {

FileSet texts_under(const fs::path& folder) {
  FileSet files = read_files(folder);
  for (auto& [path, text] : files) text = plain_lines(text);
  return files;
}

/// A lab's tests are one unit, so a stage's may use the helpers in another's file.
std::string without_test_bodies(const std::string& text) {
  std::string rest;
  bool inside = false;
  for (const std::string& line : split(text, '\n')) {
    const bool starts = line.starts_with("TEST(") && line.ends_with("{");
    if (!inside && !starts && !line.empty()) rest += line + "\n";
    inside = starts || (inside && line != "}");
  }
  return rest;
}

}  // namespace

AnswerCache::AnswerCache(fs::path folder, const Project& project, const Course& course,
                         const Lab& lab, bool trusted)
    : folder_{std::move(folder)}, lab_{lab}, trusted_{trusted} {
  const CourseLimits& limits = course.limits();
  std::string common = fmt::format("{} {} {} {} {} {} {} {}\n", limits.cpu_seconds,
                                   limits.wall_seconds, limits.megabytes, limits.output_megabytes,
                                   limits.disk_megabytes, limits.threads, limits.compile_seconds,
                                   project.tool("compiler_version") + project.tool("compile"));
  for (const char* part :
       {"core", "support", "platform", "geometry", "check", "course", "runner"}) {
    for (const auto& [name, text] : texts_under(project.root / "framework" / part))
      common += digest(text);
  }
  std::set<std::string> labs;
  for (const Stage* stage : course.with_needs(lab.all_stages())) labs.insert(stage->lab);
  for (const std::string& id : labs) {
    for (const std::string& header : course.lab(id).headers()) {
      common += digest(plain_lines(read_file(project.root / "labs" / id / header)));
    }
  }
  const FileSet tests = texts_under(project.root / "tests" / lab.id);
  for (const Stage& stage : lab.stages) {
    std::string own = common + stage.id + starter_text(project, stage);
    for (const Stage* need : course.with_needs({&stage})) {
      if (need != &stage) own += digest(solution_text(project, *need));
    }
    for (const auto& [name, text] : tests) {
      const bool its_own = fs::path{name}.filename() == stage.name;
      own += name + digest(its_own ? text : without_test_bodies(text));
    }
    digests_[stage.id] = digest(own);
  }
}

std::string AnswerCache::key(const Answer& answer) const {
  std::string all = fmt::format("{} {} {}", digests_.at(answer.stage->id), answer.seed, trusted_);
  for (const auto& [name, text] : answer.files) all += digest(name) + digest(text);
  return digest(all).substr(0, 32);
}

std::string AnswerCache::tests_digest() const {
  std::string all;
  for (const auto& [stage, each] : digests_) all += each;
  return digest(all).substr(0, 16);
}

std::optional<AnswerResult> AnswerCache::find(const std::string& key, const Stage& stage) const {
  try {
    const Json json = Json::parse(read_file(folder_ / (key + ".json")));
    return AnswerResult{verdict_from_json(json.at("stage"), stage, lab_),
                        json.at("unusual_calls"),
                        {},
                        json.at("isolation")};
  } catch (const std::exception&) {
    return std::nullopt;  // It is not there, or is damaged, and so is graded again.
  }
}

void AnswerCache::store(const std::string& key, const AnswerResult& result) const {
  if (!result.faulty_tests.empty()) return;  // The reference may have failed only this once.
  if (result.ran_out_of_time) return;
  write_file(folder_ / (key + ".json"), json_text({{"stage", verdict_in_full(result.verdict)},
                                                   {"unusual_calls", result.unusual_calls},
                                                   {"isolation", result.isolation}}));
}

}  // namespace plab
