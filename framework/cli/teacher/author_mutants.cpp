#include <fmt/format.h>

#include <cmath>

#include "authoring/mutation_tester.hpp"
#include "cli/teacher/release_commands.hpp"
#include "core/error.hpp"
#include "course/work.hpp"

namespace plab::cli {
namespace {

constexpr double least_percent_caught = 95;

std::string in_words(const MutantCounts& counts) {
  return fmt::format("{} of {} caught; {} more are harmless, and {} do not build", counts.caught,
                     counts.caught + counts.missed, counts.harmless, counts.unbuilt);
}

}  // namespace

int perform(Context context, const MutantArguments& arguments) {
  const Stages selected = context.course.select(arguments.selection);
  MutantCounts total;
  std::size_t possible = 0;
  for (const Lab& lab : context.course.labs()) {
    const Stages stages = stages_in(lab.id, selected);
    if (stages.empty()) continue;
    const MutationTester trial{context.project, context.course, lab};
    for (const Stage* stage : stages) {
      const std::vector<Mutant> all = mutants_of(solution_text(context.project, *stage));
      const std::size_t count = arguments.each == 0 ? all.size() : arguments.each;
      const MutationResult result =
          trial.run(*stage, sample_of(all, count, arguments.seed), arguments.seed);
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

}  // namespace plab::cli
