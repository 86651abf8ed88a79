/// \file
/// A student with fresh starters, who types commands and edits files.
#pragma once

#include "course/work.hpp"
#include "framework/helpers.hpp"
#include "platform/process.hpp"
#include "runner/reports/verdict_json.hpp"

namespace plab {

/// What a command left behind.
struct Result {
  int status = -1;
  std::string out, err;

  Json json() const { return Json::parse(out); }
};

inline void PrintTo(const Result& result, std::ostream* stream) {
  *stream << "status " << result.status << "\n" << result.out << result.err;
}

/// Matches a Result with this status, whose standard output holds all the parts.
template <class... Parts>
auto prints(int status, const Parts&... parts) {
  return testing::AllOf(testing::Field("status", &Result::status, status),
                        testing::Field("out", &Result::out, says(parts...)));
}

/// The same for standard error.
template <class... Parts>
auto warns(int status, const Parts&... parts) {
  return testing::AllOf(testing::Field("status", &Result::status, status),
                        testing::Field("err", &Result::err, says(parts...)));
}

/// Runs a command in a folder, and keeps its two outputs apart.
inline Result run_in(const fs::path& folder, Command command) {
  const TemporaryFolder scratch;
  const fs::path errors = scratch.path() / "errors";
  command.arguments.insert(
      command.arguments.begin(),
      {"sh", "-c", R"(cd "$1" && exec 2>"$2" && shift 2 && exec "$@")", "sh", folder, errors});
  const ProcessResult outcome = run_captured(command);
  return {outcome.status, outcome.output, read_file(errors)};
}

class Student : public testing::Test {
 protected:
  Student() {
    for (const Stage* stage : course.select("")) save(stage->id, starter_text(project, *stage));
  }

  Command command(Strings arguments) const {
    arguments.insert(arguments.begin(), project.program("plab"));
    Command result{arguments, variables};
    result.environment.insert(result.environment.end(),
                              {"PLAB_WORK=" + home.path().string(), "DISPLAY="});
    return result;
  }
  Result plab(const Strings& arguments) const { return run_in(home.path(), command(arguments)); }

  fs::path file(const std::string& stage) const { return home / course.stage(stage).file(); }
  void save(const std::string& stage, std::string_view text) const {
    write_file(file(stage), text);
  }
  std::string solution(const std::string& stage) const {
    return solution_text(project, course.stage(stage));
  }
  /// Saves the right answer to a stage, or to each stage of a lab.
  void solve(const std::string& selection) const {
    for (const Stage* stage : course.select(selection)) save(stage->id, solution(stage->id));
  }
  void edit(const std::string& stage, const std::string& from, const std::string& to) const {
    save(stage, edited(read_file(file(stage)), from, to));
  }

  /// Stage 1.0, right but for speed(), whose body is on line 4. `before` is on line 3.
  static std::string warm_up(const std::string& speed, const std::string& before = "") {
    return "#include \"bouncing.hpp\"\n#include <unistd.h>\n" + before +
           "\nnamespace plab::bouncing { double speed(Vec3 v) { " + speed + " }\n" + R"(
Vec3 point_between(Vec3 a, Vec3 b, double share) { return a + share * (b - a); }
Vec3 centre_of(std::span<const Vec3> points) {
  Vec3 mean{0};
  for (const Vec3& point : points) mean += point / double(points.size());
  return mean;
}
}
)";
  }

  static Strings statuses(const Json& result) {
    Strings list;
    for (const Json& stage : result.at("stages")) list.push_back(stage.at("status"));
    return list;
  }
  Json grades(const std::string& folder) const {
    return Json::parse(read_file(home / folder / "grades.json"));
  }

  Scratch home;
  Project project{PLAB_BUILD_FOLDER, home.path()};
  Course course{project.root};
  Strings variables;  ///< Of the student's shell.
};

}  // namespace plab
