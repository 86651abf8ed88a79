#include <fmt/format.h>

#include <set>

#include "cli/command_line.hpp"
#include "core/error.hpp"
#include "course/release_record.hpp"

namespace plab::cli {

void require_possible(const Project& project, const std::string& command) {
  if (project.is_installed() && (command == "author" || command == "bench" ||
                                 command == "selftest" || command == "grading-ci")) {
    throw InputError{fmt::format(
        "{} needs a checkout of the project, and this plab is an installed package.", command)};
  }
  const std::set<std::string> possible{"borrow", "classroom50", "demo", "doctor", "hint",
                                       "list",   "new",         "pack", "reset",  "run",
                                       "test",   "update",      "watch"};
  if (possible.contains(command) || !is_release(project.root)) return;
  throw InputError{fmt::format(
      "{} needs the whole course, with its solutions and hidden tests, and this is a students' "
      "release.\n./plab test tests your stages, ./plab pack shows your points on the visible "
      "tests, "
      "and ./plab doctor checks this machine.",
      command)};
}

void CommandLine::add_release_commands() {
  // CommandLine::run() starts this one, without reading the course.
  app_.add_subcommand("update", "Bring in the course's newest release")
      ->add_option("ADDRESS", selection_, "The course's repository. It is remembered");
  const auto stop = std::make_shared<bool>(false);
  CLI::App& borrows = add(app_, "borrow", "Let later labs run on a lab's published solution",
                          [this, stop](Context c) { return borrow(c, selection_, *stop); });
  borrows.add_option("LAB", selection_, "Default: show what is borrowed");
  borrows.add_flag("--stop", *stop, "Go back to your own stages");

  const auto add_allow = [](CLI::App& command, Strings& files) {
    command.add_option("--allow", files, "Let this file quote what is secret. May be repeated")
        ->type_name("FILE")
        ->allow_extra_args(false);
  };
  const auto add_publish_early = [](CLI::App& command, bool& given) {
    command.add_flag("--publish-early", given, "Publish solutions of labs that are still open");
  };
  auto& release =
      add_for_teacher<ReleaseArguments>("release", "Write or update the students' repository");
  release.app.add_option("DIR", release.given.folder, "The students' repository")->required();
  release.app.add_option("--labs", release.given.labs, "To assign, as 1-4 or 1,2,5-7")
      ->type_name("LABS");
  release.app.add_option("--solutions", release.given.solutions, "To publish")->type_name("LABS");
  release.app.add_flag("--supply", release.given.supply,
                       "Publish the stages that they need of labs that are not assigned");
  release.app.add_option("--address", release.given.address,
                         "Where students will fetch it. Default: DIR's origin");
  release.app.add_flag("--dry-run", release.given.dry_run, "Check and warn, and write nothing");
  release.app.add_flag("--new-course-file", release.given.new_course_file,
                       "Use another course file than the last release did, or none");
  add_publish_early(release.app, release.given.publish_early);
  add_allow(release.app, release.given.allowed);

  const auto add_edition = [&](CLI::App& command, MaterialArguments& given) {
    command.add_option("--out", given.out, "The folder to write")->type_name("DIR")->required();
    command.add_option("--labs", given.labs, "Default: all")->type_name("LABS");
    CLI::Option* whole =
        command.add_flag("--instructor", given.instructor, "Add solutions and notes");
    command.add_option("--solutions", given.solutions, "Let students see these")
        ->type_name("LABS")
        ->excludes(whole);
    add_publish_early(command, given.publish_early);
    add_allow(command, given.allowed);
  };
  auto& slides = add_for_teacher<SlidesArguments>("slides", "Build the decks, as HTML and PDF");
  add_edition(slides.app, slides.given);
  slides.app.add_flag("--no-clips", slides.given.no_clips,
                      "Keep pictures still, which needs no renderer");
  slides.app.add_flag("--no-pdf", slides.given.no_pdf, "Make only HTML, which needs no browser");
  auto& site = add_for_teacher<DocsArguments>("docs", "Build the site of handouts and interfaces");
  add_edition(site.app, site.given);

  auto& bundle = add_for_teacher<Classroom50Arguments>(
      "classroom50", "Write a lab's autograder for Classroom 50, with the visible tests");
  bundle.app.add_option("--lab", bundle.given.lab, "The lab to grade");
  bundle.app.add_option("--out", bundle.given.out, "CLASSROOM/autograders/ASSIGNMENT")
      ->type_name("DIR");
  bundle.app
      .add_option("--supply", bundle.given.supplied,
                  "Publish the stages that it needs of these labs, in place of the student's own")
      ->type_name("LABS");
  add_publish_early(bundle.app, bundle.given.publish_early);
  add_allow(bundle.app, bundle.given.allowed);
  bundle.app.add_option("--result", bundle.given.result)->group("");  // autograder.py's own.
}

}  // namespace plab::cli
