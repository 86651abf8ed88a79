#include <fmt/format.h>

#include "authoring/proof.hpp"
#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/work.hpp"

namespace plab::cli {
namespace {

/// A palette of 256 colours makes a picture a quarter of the size, and every student clones them.
void shrink(const std::string& png) {
  if (!find_program("pngquant")) {
    fmt::print(stderr, "pngquant is not installed, so the picture keeps its full size.\n");
    return;
  }
  const ProcessResult outcome = run_captured(
      {{"pngquant", "--speed=1", "--floyd=0.5", "--strip", "--force", "--output", png, "--", png}});
  if (outcome.status != 0) throw std::runtime_error{"pngquant failed: " + outcome.output};
}

}  // namespace

int author_starters(Context context, const std::string& selection) {
  const Project& project = context.project;
  const Stages selected = context.course.select(selection);
  for (const Lab& lab : context.course.labs()) {
    // With PLAB_WORK the checkout is left as it is.
    if (project.work != project.root || stages_in(lab.id, selected).empty()) continue;
    for (const auto& [file, text] : interface_digest_files(project, lab))
      write_file(project.root / file, text);
  }
  for (const Stage* stage : selected) {
    if (is_untouched(project, *stage)) continue;
    const fs::path copy =
        write_with_backup(project, project.work / stage->file(), starter_text(project, *stage));
    fmt::print("Wrote {}{}\n", stage->file(),
               copy.empty() ? "" : "; the old one is " + copy.string());
  }
  fmt::print("The starters are what the solutions generate.\n");
  return exit_done;
}

int author_pictures(Context context, const std::string& lab_name) {
  for (const Lab& lab : context.course.labs()) {
    if (!lab_name.empty() && &lab != &context.course.lab(lab_name)) continue;
    for (fs::path file : folder_entries(context.project.root / "labs" / lab.id / "pictures")) {
      if (file.extension() != ".toml") continue;
      SceneArguments arguments;
      arguments.scene = file;
      // A preset named after a stage shows what a student sees on finishing that stage.
      for (const Stage& stage : lab.stages) {
        if (fs::path{stage.name}.stem() == file.stem()) arguments.last_stage = stage.id;
      }
      arguments.png = file.replace_extension(".png");
      if (const int status = scene(context, arguments, true); status != exit_done) return status;
      shrink(arguments.png);
    }
  }
  return exit_done;
}

int author_check(Context context, const std::string& selection, int seeds, bool brief) {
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
      if (const auto files = proof.alternatives(*stage); !files.empty()) {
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

}  // namespace plab::cli
