#pragma once

#include "viewer/screen.hpp"

namespace plab {

/// Draws a job's frames as the window shows them, without the controls. It needs a current context
/// while it lives. What the renderer cannot do is said once on standard error.
class Photographer {
 public:
  /// The job must outlive it. Throws InputError if the driver cannot make so large a picture.
  explicit Photographer(const Job& job);

  /// One of a series. `frames` has one frame for each variant.
  Image draw(const std::vector<Frame>& frames);
  /// A picture on its own. It is drawn many times if there are drawing times to plot.
  Image still(const std::vector<Frame>& frames);

 private:
  void expose(const std::vector<Frame>& frames);

  const Job& job_;
  Canvas canvas_;
  Screen screen_{Quality::fine};
  std::string said_;
};

}  // namespace plab
