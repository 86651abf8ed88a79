#pragma once

#include <string>
#include <vector>

#include "scene/draw_list.hpp"

namespace plab {

/// What a frame shows of the reference's ghost. All is empty if the run has none.
struct GhostView {
  std::string verdict;  ///< A sentence or two on the run so far.
  bool diverged = false;
  bool visible = false;  ///< Whether the verdict is shown over the picture.
  std::vector<Sphere> spheres;
  std::vector<Line> lines;
  std::vector<Label> labels;
};

}  // namespace plab
