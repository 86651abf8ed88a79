#include "viewer/offscreen_renderer.hpp"

#include <fmt/format.h>

namespace plab {

OffscreenRenderer::OffscreenRenderer(const RunSettings& run, Size size)
    : run_{run}, canvas_{size} {}

void OffscreenRenderer::render(const std::vector<Frame>& frames) {
  Frames shown;
  for (const Frame& frame : frames) shown.push_back(&frame);
  const Target target = canvas_.target();
  screen_.begin(target.size, run_, shown, run_.preset.camera,
                {.panels = run_.preset.panels, .presenting = run_.preset.present});
  screen_.draw_scenes(target);
  screen_.end();
}

Image OffscreenRenderer::draw(const std::vector<Frame>& frames) {
  const bool had_timings = screen_.has_timings();
  render(frames);
  const bool new_problem = screen_.problem() != reported_;
  reported_ = screen_.problem();
  had_problem_ = had_problem_ || !reported_.empty();
  if (new_problem && !reported_.empty())
    fmt::print(stderr, "plab: {}\n", trim(printable(reported_)));
  // Both are known only once the frame has been drawn.
  if (new_problem || had_timings != screen_.has_timings()) render(frames);
  return canvas_.read();
}

Image OffscreenRenderer::draw_single(const std::vector<Frame>& frames) {
  constexpr int timed_pictures = 20;
  Image image = draw(frames);
  if (!screen_.has_timings()) return image;
  for (int i = 1; i < timed_pictures; ++i) render(frames);
  return canvas_.read();
}

}  // namespace plab
