#include "cli/command_line.hpp"

namespace plab::cli {

void CommandLine::add_author_check(CLI::App& author) {
  struct Given {
    MutantArguments mutants;
    bool mutate = false, brief = false;
    int seeds = 20;
  };
  const auto given = std::make_shared<Given>();
  CLI::App& check =
      add(author, "check", "Prove that the tests are right", [this, given](Context c) {
        return given->mutate
                   ? teach(c, given->mutants, words_)
                   : author_check(c, given->mutants.selection, given->seeds, given->brief);
      });
  check.add_option("LAB_OR_STAGE", given->mutants.selection, "Default: the whole course");
  CLI::Option* mutate =
      check.add_flag("--mutants", given->mutate,
                     "Instead, count how many small changes to the reference are caught");
  check.add_option("--sample", given->mutants.each, "Try only so many mutants of each stage")
      ->check(CLI::Range(1, 10'000))
      ->needs(mutate);
  add_seed(check, given->mutants.seed, "Chooses the sample, and its tests' inputs")->needs(mutate);
  check.add_flag("--brief", given->brief, "Try one mistake of each stage, and no trivial answer")
      ->excludes(mutate);
  check.add_option("--seeds", given->seeds, "How many seeds right answers must pass on")
      ->check(CLI::Range(1, 10'000))
      ->excludes(mutate);
}

void CommandLine::add_author_commands() {
  CLI::App& author =
      *app_.add_subcommand("author", "Tools for writing labs")->require_subcommand(1);
  const auto fresh = std::make_shared<NewLabArguments>();
  CLI::App& news = add(author, "new", "Start a lab, from a small one that is complete",
                       [this, fresh](Context c) { return teach(c, *fresh, words_); });
  news.add_option("NAME", fresh->name, "As 14_orbits, or orbits for the next number")->required();
  news.add_option("--title", fresh->title, "Default: from the name");
  add(author, "starters", "Generate the starters from the solutions", [this](Context c) {
    return author_starters(c, selection_);
  }).add_option("LAB_OR_STAGE", selection_, "Default: the whole course");
  add(author, "pictures", "Draw the pictures of the handouts and decks", [this](Context c) {
    return author_pictures(c, selection_);
  }).add_option("LAB", selection_, "Default: every lab");
  add(author, "ghosts", "Record the reference's traces", [this](Context c) {
    return author_ghosts(c, selection_);
  }).add_option("LAB", selection_, "Default: every lab");
  add_author_check(author);

  CLI::App& benches = add(app_, "bench", "Measure speeds against their baselines",
                          [this](Context c) { return bench(c, selection_, json_); });
  benches.add_option("LAB_OR_STAGE", selection_,
                     "Or `renderer`, `grading`, `solvers` or `solvers/NAME`. Default: all");
  benches.add_flag("--json", json_, "Print the results as JSON");
  add(app_, "selftest", "Run the project's own tests", [this](Context c) {
    return selftest(c, full_);
  }).add_flag("--full", full_, "Add the long validations and sweeps");
}

}  // namespace plab::cli
