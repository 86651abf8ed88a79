#pragma once

#include <string>
#include <vector>

namespace plab {

/// How long a QuadBatch with a `timed_as` took to draw, waited for to its end.
struct Timing {
  std::string name;
  double seconds = 0;
};

/// The result of drawing a frame.
struct RenderResult {
  std::string problem;  ///< A scene's shader that does not compile, or a limit that it passed.
  std::vector<Timing> timings;
  int draw_calls = 0;  ///< For the things of the list, not counting their shadows.
};

}  // namespace plab
