/// \file
/// Command: author check
/// Summary: Prove that the tests are right
/// Audience: maintainers
#include <cmath>

#include "authoring/mutation_tester.hpp"
#include "authoring/proof.hpp"
#include "cli/command_line.hpp"
#include "course/work.hpp"

namespace plab::cli {
namespace {

constexpr double least_percent_caught = 95;

std::string in_words(const MutantCounts& counts) {
  return fmt::format("{} of {} caught; {} more are harmless, and {} do not build", counts.caught,
                     counts.caught + counts.missed, counts.harmless, counts.unbuilt);
}

/// A `sample` of 0 tries all the mutants of each stage.
int report_mutants(CourseContext context, const std::string& selection, std::size_t sample,
                   std::uint64_t seed) {
  const Stages selected = context.course.select(selection);
  MutantCounts total;
  std::size_t possible = 0;
  for (const Lab& lab : context.course.labs()) {
    const Stages stages = stages_in(lab.id, selected);
    if (stages.empty()) continue;
    const MutationTester trial{context.project, context.course, lab};
    for (const Stage* stage : stages) {
      const std::vector<Mutant> all = mutants_of(solution_text(context.project, *stage));
      const std::size_t count = sample == 0 ? all.size() : sample;
      const MutationResult result = trial.run(*stage, sample_of(all, count, seed), seed);
      fmt::print("{} {} {}\n", result.missed.empty() ? "✓" : "✗", stage->id,
                 in_words(result.counts));
      for (const Mutant& mutant : result.missed) {
        fmt::print("    {}:{}: missed ({})\n      from  {}\n      to    {}\n",
                   stage->solution_file(), mutant.line, mutant.kind, printable(mutant.from),
                   mutant.to.empty() ? "(nothing)" : printable(mutant.to));
      }
      total += result.counts;
      possible += all.size();
    }
  }
  fmt::print("Tried {} of {} mutants: {}.\nThat is {:.1f}%, and {}% is required.\n",
             total.caught + total.missed + total.harmless + total.unbuilt, possible,
             in_words(total), std::floor(10 * total.percent()) / 10, least_percent_caught);
  if (total.missed > 0) {
    fmt::print(
        "For each that is missed, add a test, or if it is still right, list it in "
        "solutions/LAB/harmless.toml.\n");
  }
  return total.percent() >= least_percent_caught ? exit_done : exit_failed;
}

int report_proof(CourseContext context, const std::string& selection, int seeds, bool brief) {
  int passed = 0;
  int failed = 0;
  const auto show = [&](const std::string& subject, const std::string& claim,
                        const Strings& problems) {
    ++(problems.empty() ? passed : failed);
    fmt::print("{} {} {}\n", problems.empty() ? "✓" : "✗", subject, claim);
    for (const std::string& problem : problems) fmt::print("{}", indent(problem, "    "));
  };
  const Stages selected = context.course.select(selection);
  for (const Lab& lab : context.course.labs()) {
    const Stages stages = stages_in(lab.id, selected);
    if (stages.empty()) continue;
    const std::vector<Mistake> mistakes = load_mistakes(context.project, context.course, lab);
    const Proof proof{context.project, context.course, lab};
    show(lab.id, "has all its parts", proof.lab_is_complete());
    for (const Stage* stage : stages) {
      const std::string& id = stage->id;
      show(id, "the starter is current and scores zero", proof.starter_scores_zero(*stage));
      if (!brief) {
        show(id, "zero, a constant and the input score zero",
             proof.trivial_answers_score_zero(*stage));
      }
      show(id, fmt::format("the reference passes on {} seeds", seeds),
           proof.reference_passes(*stage, seeds));
      show(id, "the reference passes in a process of its own, as in grading",
           proof.reference_passes_as_graded(*stage));
      if (const auto files = alternative_files(context.project, *stage); !files.empty()) {
        show(id, fmt::format("other right answers pass ({})", files.size()),
             proof.alternatives_pass(*stage, seeds, brief));
      }
      show(id,
           brief ? "its mistakes apply, and the last is caught and explained"
                 : "typical mistakes are caught and explained",
           proof.mistakes_are_caught(*stage, mistakes, brief));
    }
  }
  fmt::print("{} passed, {} failed\n", passed, failed);
  return failed == 0 ? exit_done : exit_failed;
}

}  // namespace

int author_check_command(CommandLine& line) {
  std::string selection;
  bool mutants = false, brief = false;
  std::size_t sample = 0;
  std::uint64_t seed = 1;
  int seeds = 20;
  line.add("LAB_OR_STAGE", selection, "Default: the whole course");
  const Option& mutate = line.add(
      "--mutants", mutants, "Instead, count how many small changes to the reference are caught");
  line.add_integer("--sample N", sample, 1, 10'000, "Try only so many mutants of each stage")
      .needs(mutate);
  line.add_seed(seed, "Chooses the sample, and its tests' inputs").needs(mutate);
  line.add("--brief", brief, "Try one mistake of each stage, and no trivial answer")
      .excludes(mutate);
  line.add_integer("--seeds N", seeds, 1, 10'000, "How many seeds right answers must pass on")
      .excludes(mutate);
  const CourseContext context = line.load();
  return mutants ? report_mutants(context, selection, sample, seed)
                 : report_proof(context, selection, seeds, brief);
}

}  // namespace plab::cli
