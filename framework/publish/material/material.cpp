#include "publish/material/material.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "course/work.hpp"
#include "publish/material/markdown.hpp"
#include "publish/material/output_folder.hpp"
#include "publish/material/site.hpp"
#include "publish/material/slides.hpp"
#include "runner/scenes/scene_choice.hpp"
#include "support/digest.hpp"
#include "support/folders.hpp"

namespace plab {
namespace {

Edition edition_of(CourseContext context, const MaterialRequest& request) {
  const Course& course = context.course;
  const Labs all = course.select_labs("");
  const ReleasePlan plan =
      plan_release(course, std::nullopt, all, choose_labs(course, request.solutions),
                   current_time(), read_platform_deadlines(context.project));
  require_closed_labs(plan, request.publish_early);
  return {request.labs.empty() ? all : choose_labs(course, request.labs), plan, request.instructor};
}

/// Checks a students' edition as it would be read, with whatever else is in its folder.
void check_and_write(CourseContext context, const Edition& edition, const MaterialRequest& request,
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
    approve_publishing(context, edition.plan, texts, request.allowed);
  }
  out.replace_with(files);
  fmt::print("Wrote the {} edition. Open {}\n", edition.instructor ? "instructor's" : "students'",
             (fs::path{request.out} / "index.html").string());
}

/// Clips take most of the time, so each is kept until what it is rendered from changes.
std::string clip_of(CourseContext context, const std::string& preset) {
  const Project& project = context.project;
  project.build_targets({"plab", "plab_viewer"});
  const std::string scene = load_preset(project.root / preset).scene;
  const Lab& lab = lab_of_scene(context.course, scene);
  std::string inputs =
      read_file(project.root / preset) + read_file(project.program("plab_viewer"), 1U << 30U);
  for (const auto& [path, bytes] : read_files(project.root / "labs" / lab.id / "scenes"))
    inputs += bytes;
  for (const Stage* stage : context.course.scene_stages(lab))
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

int write_slides(CourseContext context, const SlidesRequest& request) {
  const Project& project = context.project;
  const Edition edition = edition_of(context, request);
  const OutputFolder out{project, request.out, "slides"};
  const std::vector<Deck> decks = prepare_decks(project.root, edition);
  SlideOptions options{!request.no_pdf, edition.instructor};
  if (!request.no_clips)
    options.render_clip = [&](const std::string& preset) { return clip_of(context, preset); };
  check_and_write(context, edition, request, out,
                  build_slides(project.root, context.course.title(), decks, options));
  return exit_done;
}

int write_site(CourseContext context, const MaterialRequest& request) {
  const Edition edition = edition_of(context, request);
  const OutputFolder out{context.project, request.out, "docs"};
  check_and_write(context, edition, request, out,
                  build_site(context.project.root, context.course.title(), edition));
  return exit_done;
}

}  // namespace plab
