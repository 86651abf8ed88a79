#include "publish/material/material.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "course/work.hpp"
#include "publish/material/markdown.hpp"
#include "publish/material/output_folder.hpp"
#include "publish/material/site.hpp"
#include "publish/material/slides.hpp"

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

}  // namespace

int write_slides(CourseContext context, const SlidesRequest& request) {
  const Edition edition = edition_of(context, request);
  const OutputFolder out{context.project, request.out, "slides"};
  check_and_write(
      context, edition, request, out,
      build_slides(context, edition, {.pdf = !request.no_pdf, .clips = !request.no_clips}));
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
