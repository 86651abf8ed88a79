#include "viewer/picture.hpp"

#include <fmt/format.h>

namespace plab {

Photographer::Photographer(const Job& job) : job_{job}, canvas_{{job.width, job.height}} {}

void Photographer::expose(const std::vector<Frame>& frames) {
  Frames shown;
  for (const Frame& frame : frames) shown.push_back(&frame);
  const Target target = canvas_.target();
  screen_.begin(target.size, job_, shown, job_.preset.camera,
                {.panels = job_.preset.panels, .presenting = job_.preset.present});
  screen_.draw_scenes(target);
  screen_.end();
}

Image Photographer::draw(const std::vector<Frame>& frames) {
  const bool had_timings = screen_.has_timings();
  expose(frames);
  const bool new_problem = screen_.problem() != said_;
  said_ = screen_.problem();
  if (new_problem && !said_.empty()) fmt::print(stderr, "plab: {}\n", trim(printable(said_)));
  // Both are known only once the frame has been drawn.
  if (new_problem || had_timings != screen_.has_timings()) expose(frames);
  return canvas_.read();
}

Image Photographer::still(const std::vector<Frame>& frames) {
  constexpr int timed_pictures = 20;
  Image image = draw(frames);
  if (!screen_.has_timings()) return image;
  for (int i = 1; i < timed_pictures; ++i) expose(frames);
  return canvas_.read();
}

}  // namespace plab
