#pragma once

#include "viewer/screen.hpp"

namespace plab {

/// Draws a run's frames as the window shows them, without the controls. It needs a current context
/// while it lives. What the renderer cannot do is reported once on standard error.
class OffscreenRenderer {
 public:
  /// The settings must outlive it. Throws InputError if the driver cannot make so large a picture.
  OffscreenRenderer(const RunSettings& run, Size size);

  /// One of a series. `frames` has one frame for each variant.
  Image draw(const std::vector<Frame>& frames);
  /// A picture on its own. It is drawn many times if there are drawing times to plot.
  Image draw_single(const std::vector<Frame>& frames);

  /// Whether any picture so far had a broken shader, or a list that could not be drawn.
  bool had_problem() const { return had_problem_; }

 private:
  void render(const std::vector<Frame>& frames);

  const RunSettings& run_;
  Canvas canvas_;
  Screen screen_{Quality::fine};
  std::string reported_;
  bool had_problem_ = false;
};

}  // namespace plab
