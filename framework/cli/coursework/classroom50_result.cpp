/// \file
/// Command: classroom50-result
/// Summary: Grade the work folder on the visible tests, for the autograder.py of a bundle
/// Audience: scripts
#include "cli/command_line.hpp"
#include "grading/classroom50.hpp"
#include "grading/grader.hpp"

namespace plab::cli {
namespace {

/// The checkout's files of a lab. What cannot be read is not handed in, and no fault of the
/// grader's.
Submission checkout_submission(const Project& project, const Lab& lab) {
  try {
    return read_submission(lab, project.work / "labs" / lab.id, {}, Search::top_only);
  } catch (const InputError&) {
    fmt::print("The files of labs/{} cannot be read.\n", lab.id);
    return {};
  }
}

}  // namespace

/// It prints none of the student's text, which a CI log could take for a command.
int classroom50_result_command(CommandLine& line) {
  std::string file, lab_name;
  line.add("FILE", file, "The result.json to write").required();
  line.add("--lab LAB", lab_name, "Default: the last");
  line.parse();
  const CourseContext context = line.load_course();

  const Classroom50Identity identity = classroom50_identity_from_environment();
  classroom50_result({}, identity, {});  // It refuses now what it could not write later.
  // A bundle's other labs are those that its own needs.
  const Lab& lab = lab_name.empty() ? context.course.labs().back() : context.course.lab(lab_name);
  const Verdicts verdicts =
      plab::grade(context.project, context.course, lab, checkout_submission(context.project, lab));
  const Json result = classroom50_result(verdicts, identity, lab.policy.extension_stages);
  write_file(file, json_text(result));
  fmt::print("{} of {} points on the visible tests of {}.\n", result["score"].dump(),
             result["max-score"].dump(), lab.id);
  return exit_done;
}

}  // namespace plab::cli
