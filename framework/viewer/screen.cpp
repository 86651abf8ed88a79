#include "viewer/screen.hpp"

namespace plab {
namespace {

constexpr int plotted_timings = 120;

}  // namespace

const Composition& Screen::begin(Size size, const RunSettings& run, const Frames& frames,
                                 const Orbit& orbit, OverlayState status, const MouseState& pointer,
                                 double seconds) {
  const float scale = Gui::scale_for(size, status.presenting, status.density);
  if (!gui_ || gui_->scale() != scale) gui_.emplace(scale);
  variants_.clear();
  for (const Frame* frame : frames) {
    variants_.push_back(decorate(run, *frame, variants_.size(), orbit, status.selection));
    if (status.ghost) add_ghost(variants_.back());
  }
  orbit_ = orbit;
  status.problem += "\n" + problem_;
  composition_ = compose(gui_->begin(size, pointer, seconds), size, run, variants_, orbit, status,
                         timing_plots());
  return *composition_;
}

void Screen::draw_scenes(const Target& target) {
  problem_.clear();
  ++pictures_;
  if (variants_.size() == 1) {
    draw_variant(0, composition_->viewports[0].camera, target);
  } else {
    // The renderer covers a whole target. One canvas, as wide as the wider half, serves for both.
    const int divide = static_cast<int>(composition_->divide());
    const Size size{std::max(divide, target.size.x - divide), target.size.y};
    if (!half_ || half_->target().size != size) half_.emplace(size);
    for (const std::size_t i : {0, 1}) {
      const int left = i == 0 ? 0 : divide;
      const int width = i == 0 ? divide : target.size.x - divide;
      const Box& framing = composition_->viewports[i].framing;
      const glm::vec2 shift{left, 0};
      draw_variant(i, {orbit_, size, {framing.low - shift, framing.high - shift}}, half_->target());
      glBindFramebuffer(GL_READ_FRAMEBUFFER, half_->target().framebuffer);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
      glBlitFramebuffer(0, 0, width, size.y, left, 0, left + width, size.y, GL_COLOR_BUFFER_BIT,
                        GL_NEAREST);
    }
    target.bind();
  }
  for (Series& series : timings_) {
    std::erase_if(series.points, [&](Vec2 p) { return p.x <= pictures_ - plotted_timings; });
  }
  std::erase_if(timings_, [&](const Series& series) {
    return series.points.empty() || series.points.back().x != pictures_;
  });
}

void Screen::clear(const Target& target) {
  target.bind();
  glClearBufferfv(GL_COLOR, 0, &ui_color::card.r);
}

void Screen::draw_variant(std::size_t index, const Camera& camera, const Target& target) {
  renderer_.draw(variants_[index].list(), camera, target);
  if (problem_.empty()) problem_ = renderer_.last().problem;
  for (const Timing& timing : renderer_.last().timings) {
    const std::string name = timing.name + (index == 0 ? "" : " (right)");
    auto series = std::find_if(timings_.begin(), timings_.end(),
                               [&](const Series& each) { return each.name == name; });
    if (series == timings_.end()) {
      // The first drawing also compiles shaders, and would dwarf the rest.
      series = timings_.insert(series, {name, palette(timings_.size()), {{pictures_, NAN}}});
    }
    // Batches of one name add up.
    if (series->points.back().x != pictures_) series->points.emplace_back(pictures_, 0);
    series->points.back().y += 1000 * timing.seconds;
  }
}

std::vector<Plot> Screen::timing_plots() const {
  if (timings_.empty()) return {};
  double longest = 0.01;
  for (const Series& series : timings_) {
    for (const Vec2& point : series.points) longest = std::fmax(longest, point.y);
  }
  return {{"Drawing time (ms)", {"picture"}, {"ms", false, Vec2{0, 1.1 * longest}}, timings_}};
}

void Screen::reset() {
  problem_.clear();
  timings_.clear();
  pictures_ = 0;
}

}  // namespace plab
