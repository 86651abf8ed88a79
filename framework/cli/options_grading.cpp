#include "cli/command_line.hpp"

namespace plab::cli {
namespace {

void add_isolation_options(CLI::App& app, IsolationArguments& given) {
  CLI::Option* trusted =
      app.add_flag("--trusted", given.trusted, "Run the code with your own rights, not isolated");
  app.add_option("--isolation", given.kind, "Insist on one kind. Default: the first that works")
      ->check(CLI::IsMember({"bubblewrap", "landlock", "user"}))
      ->excludes(trusted);
}

void add_report_options(CLI::App& app, ReportArguments& given) {
  app.add_option("--gradebook", given.gradebook,
                 "Fill in a copy of this export from Canvas or Moodle")
      ->type_name("FILE");
  app.add_option("--column", given.column, "Its column. Default: the one that names the lab");
  app.add_option("--similarity", given.similarity, "Lay the submissions out for JPlag and Dolos")
      ->type_name("DIR");
  app.add_flag("--allow-lower", given.allow_lower, "Let a regrade lower marks");
  app.add_flag_function(
      "--show-marks,!--no-show-marks",
      [&given](std::int64_t count) { given.show_marks = count > 0; },
      "Put the mark in the feedback even while a student can still hand in");
  app.add_flag_function(
      "--show-hidden,!--no-show-hidden",
      [&given](std::int64_t count) { given.show_hidden = count > 0; },
      "Put the hidden tests in the feedback even while the lab is open");
}

}  // namespace

void CommandLine::add_grading_commands() {
  {
    auto& [app, given] =
        add_for_teacher<CollectArguments>("collect", "Fetch a class's repositories");
    app.add_option("ROSTER", given.roster, "A CSV file of ids, git users and repositories")
        ->required();
    app.add_option("--out", given.out, "The folder for them; the same one all term")->required();
    app.add_option("--pattern", given.pattern,
                   "The repository of a row without one, with {user}, {id} or {group}");
    app.add_option("--at", given.at, "Count this collection as made then, such as at a deadline")
        ->type_name("TIME");
  }
  {
    auto& [app, given] = add_for_teacher<GradeArguments>("grade", "Grade a submission, or a class");
    app.add_option("PATH", given.path, "A folder or zip")->required();
    app.add_option("--lab", given.lab, "The lab to grade")->required();
    app.add_option("--out", given.out, "The folder for this lab's results")->required();
    CLI::Option* whole = app.add_flag("--class", given.whole_class, "PATH holds many submissions");
    app.add_option("--student", given.student,
                   "A student or a group. Default: the folder's or zip's name")
        ->excludes(whole);
    app.add_flag("--gradescope", given.for_gradescope)->group("")->excludes(whole);  // For its zip.
    add_seed(app, given.seed,
             "Default: the course file's, that of earlier grades in --out, or a random one");
    app.add_option("--roster", given.roster, "The class's ids and groups, or a platform's export")
        ->type_name("FILE")
        ->needs(whole);
    app.add_option("--times", given.times, "The platform's times of handing in")->type_name("FILE");
    app.add_option("--shard", given.shard, "Grade one part of the class, for `merge`")
        ->type_name("I/N")
        ->needs(whole);
    app.add_option("--jobs", given.jobs, "Default: one per core")->check(CLI::Range(1, 1024));
    app.add_option("--time-limit", given.time_limit,
                   "Share this much time among the stages, for a service that has a limit")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 86'400))
        ->excludes(whole);
    add_isolation_options(app, given.isolation);
    add_report_options(app, given.reports);
  }
  {
    auto& [app, given] = add_for_teacher<ResultsArguments>("merge", "Join the shards of a class");
    app.add_option("SHARDS", given.shards, "The --out folder of each")->required();
    app.add_option("--out", given.folder, "The folder for this lab's results")->required();
    add_report_options(app, given.reports);
  }
  {
    auto& [app, given] = add_for_teacher<ResultsArguments>(
        "results", "Write a lab's results again, with its overrides");
    app.add_option("DIR", given.folder, "The lab's results")->required();
    add_report_options(app, given.reports);
  }
  {
    auto& [app, given] =
        add_for_teacher<ReviewArguments>("review", "Open a submission under its grading seed");
    app.add_option("DIR", given.folder, "The lab's results")->required();
    app.add_option("STUDENT", given.student, "As grades.json names them")->required();
    app.add_option("STAGE", given.stage, "Default: the whole lab");
    CLI::Option* debug =
        app.add_flag("--debug", given.debug, "Open the first failing test in a debugger");
    CLI::Option* scene =
        app.add_option("--scene", given.scene, "Run this scene on their code")->excludes(debug);
    app.add_option("--png", given.png, "Draw the scene to a file")->type_name("FILE")->needs(scene);
    add_isolation_options(app, given.isolation);
  }
  {
    auto& [app, given] =
        add_for_teacher<TotalsArguments>("totals", "Add up the term, by the labs' weights");
    app.add_option("DIRS", given.folders, "Each lab's results")->required();
    app.add_option("--out", given.out, "The CSV file to write")->required();
    app.add_option("--roster", given.roster, "List these students, even if they handed nothing in")
        ->type_name("FILE");
  }
  {
    auto& [app, given] = add_for_teacher<GradescopeArguments>(
        "gradescope", "Make a lab's autograder for Gradescope");
    app.add_option("--lab", given.lab, "The lab to grade")->required();
    app.add_option("--out", given.out, "The zip to write")->required();
  }
  {
    auto& [app, given] = add_for_teacher<GradingCiArguments>(
        "grading-ci", "Add grading jobs to your private repository");
    app.add_option("SERVICE", given.service)
        ->required()
        ->check(CLI::IsMember({"github", "gitlab"}));
    app.add_option("--shards", given.shards, "Jobs side by side. Default: 4")
        ->check(CLI::Range(2, 100));
  }
}

}  // namespace plab::cli
