#include <fmt/format.h>

#include "cli/scene_choice.hpp"
#include "cli/teacher/publishing.hpp"
#include "cli/teacher/release_commands.hpp"
#include "core/error.hpp"
#include "course/work.hpp"
#include "publish/material/markdown.hpp"
#include "publish/material/output_folder.hpp"
#include "publish/material/site.hpp"
#include "publish/material/slides.hpp"
#include "support/digest.hpp"

namespace plab::cli {
namespace {

Edition edition_of(Context context, const MaterialArguments& arguments) {
  const Course& course = context.course;
  Labs all;
  for (const Lab& lab : course.labs()) all.push_back(&lab);
  const ReleasePlan plan =
      plan_release(course, std::nullopt, all, choose_labs(course, arguments.solutions),
                   current_time(), read_platform_deadlines(context.project));
  require_closed_labs(plan, arguments.publish_early);
  return {arguments.labs.empty() ? all : choose_labs(course, arguments.labs), plan,
          arguments.instructor};
}

/// Checks a students' edition as it would be read, with whatever else is in its folder.
void publish(Context context, const Edition& edition, const MaterialArguments& arguments,
             const OutputFolder& out, const FileSet& files) {
  if (!edition.instructor) {
    FileSet texts = out.other_files();
    for (auto& [path, bytes] : texts) {
      if (path.ends_with(".html")) bytes += without_tags(bytes);
    }
    for (const auto& [path, bytes] : files)
      texts[path] = path.ends_with(".html") ? without_tags(bytes) : bytes;
    // The check lets a solution be quoted if it is published beside the rest.
    for (const Stage* stage : edition.plan.published)
      texts[stage->solution_file()] = solution_text(context.project, *stage);
    approve_publishing(context, edition.plan, texts, arguments.allowed);
  }
  out.replace_with(files);
  fmt::print("Wrote the {} edition. Open {}\n", edition.instructor ? "instructor's" : "students'",
             (fs::path{arguments.out} / "index.html").string());
}

/// Clips take most of the time, so each is kept until what it is filmed from changes.
std::string film(Context context, const std::string& preset) {
  const Project& project = context.project;
  project.build_targets({"plab", "plab_viewer"});
  const std::string scene = load_preset(project.root / preset).scene;
  const Lab& lab = lab_of_scene(context.course, scene);
  std::string inputs =
      read_file(project.root / preset) + read_file(project.program("plab_viewer"), 1U << 30U);
  for (const auto& [path, bytes] : read_files(project.root / "labs" / lab.id / "scenes"))
    inputs += bytes;
  for (const Stage* stage : context.course.with_needs(lab.all_stages()))
    inputs += solution_text(project, *stage);
  const fs::path clip = project.build / "clips" / (digest(inputs) + ".mp4");
  if (!fs::exists(clip)) {
    fmt::print(stderr, "Filming {}\n", preset);
    const TemporaryFolder scratch{project.build};
    const fs::path fresh = scratch.path() / "clip.mp4";
    // Every second frame is drawn, and then shown for twice as long.
    const fs::path hurried = scratch.path() / "hurried.mp4";
    ProcessResult outcome = run_captured({{project.program("plab"), "demo", project.root / preset,
                                           "--every", "2", "--video", hurried}},
                                         {.seconds = 3600});
    if (outcome.status == 0) {
      outcome = run_captured({{"ffmpeg", "-nostdin", "-loglevel", "error", "-itsscale", "2", "-i",
                               hurried, "-codec", "copy", "-movflags", "+faststart", fresh}},
                             {.seconds = 600});
    }
    if (outcome.status != 0) {
      throw InputError{fmt::format("{} cannot be filmed; --no-clips does without.\n{}", preset,
                                   indent(outcome.output_tail, "  "))};
    }
    write_file(clip, read_file(fresh, max_released_bytes));
  }
  return read_file(clip, max_released_bytes);
}

}  // namespace

int perform(Context context, const SlidesArguments& arguments) {
  const Project& project = context.project;
  const Edition edition = edition_of(context, arguments);
  const OutputFolder out{project, arguments.out, "slides"};
  const std::vector<Deck> decks = prepare_decks(project.root, edition);
  SlideOptions options{!arguments.no_pdf, edition.instructor};
  if (!arguments.no_clips)
    options.film = [&](const std::string& preset) { return film(context, preset); };
  publish(context, edition, arguments, out,
          build_slides(project.root, context.course.title(), decks, options));
  return exit_done;
}

int perform(Context context, const DocsArguments& arguments) {
  const Edition edition = edition_of(context, arguments);
  const OutputFolder out{context.project, arguments.out, "docs"};
  publish(context, edition, arguments, out,
          build_site(context.project.root, context.course.title(), edition));
  return exit_done;
}

}  // namespace plab::cli
