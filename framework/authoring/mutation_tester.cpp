#include "authoring/mutation_tester.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/parallel.hpp"
#include "course/work.hpp"
#include "runner/diagnosis/edit_builder.hpp"
#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr int harmless_format = 1;

bool matches(const HarmlessMutant& entry, const Mutant& mutant) {
  return entry.from == mutant.from && entry.to == mutant.to;
}

std::vector<HarmlessMutant> load_harmless(const Project& project, const Course& course,
                                          const Lab& lab) {
  const fs::path path = project.root / "solutions" / lab.id / "harmless.toml";
  if (!fs::exists(path)) return {};
  const Toml file = Toml::load(path, harmless_format);
  file.allow_only({"format", "harmless"});
  std::vector<HarmlessMutant> entries;
  for (const Toml& table : file["harmless"].items()) {
    table.allow_only({"stage", "from", "to", "why"});
    if (table["why"].text().empty()) table["why"].refuse("'why' must not be empty");
    const Stage& stage = course.stage(fmt::format("{}.{}", lab.id, table["stage"].integer()));
    const HarmlessMutant entry{stage.id, table["from"].text(), table["to"].text()};
    const std::vector<Mutant> mutants = mutants_of(SourceCode{solution_text(project, stage)});
    if (std::none_of(mutants.begin(), mutants.end(),
                     [&](const Mutant& mutant) { return matches(entry, mutant); })) {
      table["from"].refuse(
          fmt::format("{} has no such mutant. Has that line changed?", stage.solution_file()));
    }
    entries.push_back(entry);
  }
  return entries;
}

}  // namespace

MutantCounts& MutantCounts::operator+=(const MutantCounts& more) {
  caught += more.caught;
  harmless += more.harmless;
  missed += more.missed;
  unbuilt += more.unbuilt;
  hidden_only += more.hidden_only;
  return *this;
}

double MutantCounts::percent() const {
  return missed == 0 ? 100 : 100.0 * caught / (caught + missed);
}

double MutantCounts::percent_visible() const {
  return hidden_only == 0 ? 100 : 100.0 * (caught - hidden_only) / caught;
}

MutationTester::MutationTester(const Project& project, const Course& course, const Lab& lab)
    : harmless_{load_harmless(project, course, lab)},
      runner_{project, course, lab, {.hidden = true}},
      references_{runner_.builder().references(course.with_needs(lab.all_stages()))} {}

MutationResult MutationTester::run(const Stage& stage, const SourceCode& solution,
                                   const std::vector<Mutant>& mutants, std::uint64_t seed) const {
  // Tests that fail everything would seem perfect.
  if (runner_.first_failure(stage, references_.at(stage.id), references_, seed)) {
    throw InputError{fmt::format("the reference itself fails: ./plab test {} --solution --seed {}",
                                 stage.short_id(), seed)};
  }
  Edits edits;
  for (const Mutant& mutant : mutants) edits.push_back(mutant.edit);
  const EditBuilder builder{runner_.builder(), stage, solution};
  std::vector<std::optional<StageLibrary>> libraries(edits.size());
  // Half batches keep two cores busy even on a small stage.
  parallel_blocks(edits.size(), EditBuilder::batch_size / 2,
                  [&](std::size_t begin, std::size_t end) {
                    const auto built = builder.build(std::span{edits}.subspan(begin, end - begin));
                    for (std::size_t i = begin; i < end; ++i) libraries[i] = built[i - begin];
                  });

  std::vector<MutantCounts> outcomes(mutants.size());
  parallel_for(mutants.size(), [&](std::size_t i) {
    const auto is_this = [&](const HarmlessMutant& entry) {
      return entry.stage == stage.id && matches(entry, mutants[i]);
    };
    if (!libraries[i]) {
      outcomes[i].unbuilt = 1;
    } else if (const auto failure =
                   runner_.first_failure(stage, *libraries[i], references_, seed)) {
      outcomes[i].caught = 1;
      outcomes[i].hidden_only = failure->hidden ? 1 : 0;
    } else if (std::any_of(harmless_.begin(), harmless_.end(), is_this)) {
      outcomes[i].harmless = 1;
    } else {
      outcomes[i].missed = 1;
    }
  });
  MutationResult result;
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    result.counts += outcomes[i];
    if (outcomes[i].missed > 0) result.missed.push_back(mutants[i]);
    if (outcomes[i].hidden_only > 0) result.hidden_only.push_back(mutants[i]);
  }
  return result;
}

}  // namespace plab
