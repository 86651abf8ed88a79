/// \file
/// An instructor with a folder of submissions, and the answers that students might put in it.
#pragma once

#include <fmt/format.h>

#include "student.hpp"

namespace plab {

class Instructor : public Student {
 protected:
  Result grade_class(const std::string& path, Strings more = {},
                     const std::string& out = "marks") const {
    more.insert(more.begin(), {"grade", path, "--class", "--lab", "1", "--out", out});
    return plab(more);
  }

  /// Lab 1 is due at noon on 1 March 2020, and a late day costs 10%.
  void set_terms(const std::string& more = "") const {
    home.write(
        "course.toml",
        "time_zone = 'UTC'\n[late]\npercent_per_day = 10\n[lab.1]\ndue = 2020-03-01 12:00:00\n" +
            more);
  }

  /// Every mark of a folder of results, by student. The ungraded have -1.
  using Marks = std::map<std::string, double>;
  Marks marks(const std::string& folder = "marks") const {
    Marks all;
    const Json json = grades(folder);
    for (const Json& each : json.at("submissions")) all[each.at("student")] = each.at("score");
    for (const Json& each : json.at("ungraded")) all[each.at("student")] = -1;
    return all;
  }
  std::string feedback(const std::string& student, const std::string& folder = "marks") const {
    return read_file(home / folder / "feedback" / (student + ".txt"));
  }

  /// The reference without its markers.
  std::string answer(const std::string& stage) const {
    return replace_all(replace_all(solution(stage), "// BEGIN ", "// "), "// END ", "// ");
  }
  /// Stage 1.5, for 10 points, with statements that run as it is loaded.
  std::string shadow_with(const std::string& statements, const std::string& includes = "") const {
    return answer("1.5") +
           "#include <unistd.h>\n#include <csignal>\n#include <cstdio>\n#include "
           "<stdexcept>\n#include <string>\n" +
           includes + "\nstatic const int loaded = [] { " + statements + "; return 0; }();\n";
  }
  /// Stage 1.5, with statements that run in one of its three visible tests and in no hidden one. If
  /// they fail it, 10 × (0.75 × 2/3 + 0.25) = 7.5 points are left.
  std::string shadow_failing_once(const std::string& statements) const {
    const std::string start = "double floor_gap(Vec3 centre, double radius) {";
    return edited(answer("1.5"), start,
                  start + " if (centre == Vec3(2, 3, -1)) { " + statements + "; }");
  }
  /// Stage 1.1 with one of its three functions wrong. That fails one visible test of four and one
  /// hidden test of two, which leaves 10 × (0.75 × 3/4 + 0.25 × 1/2) = 6.88 points.
  std::string aims_straight() const {
    return edited(answer("1.1"), " - 0.5 * gravity * duration", "");
  }

  Result git(const fs::path& folder, Strings words,
             const std::string& date = "2001-01-01T00:00:00Z") const {
    words.insert(words.begin(),
                 {"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
    Result result =
        run_in(home / folder, {words, {"GIT_AUTHOR_DATE=" + date, "GIT_COMMITTER_DATE=" + date}});
    EXPECT_EQ(result.status, 0) << result.err;
    return result;
  }
  /// Commits a file to a student's repository, under a date long past, and returns the commit.
  std::string push(const std::string& repository, const std::string& name,
                   const std::string& text) const {
    home.write(fs::path{repository} / name, text);
    git(repository, {"init", "-q"});
    git(repository, {"add", "-A"});
    git(repository, {"commit", "-qm", "Work"});
    return std::string{trim(git(repository, {"rev-parse", "HEAD"}).out)};
  }
};

}  // namespace plab
