/// \file
/// What is written over the 3D picture, in a window and in a file alike.
#pragma once

#include "scene/frame.hpp"
#include "scene/job.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// A column for the panel and controls, the room left for the subject, and a column for plots.
struct Layout {
  Layout(const Painter& painter, Size size, bool has_panel, bool has_plots);

  Box panel, room, plots;
};

/// Draws the title, caption, time and probes, in at most `box`. Returns where they end.
/// `pace` follows the time: "paused", say.
float draw_panel(const Painter& painter, const Job& job, const Frame& frame, std::string_view pace,
                 const Box& box);

/// Draws `problem`, the job's notices and what the frame lacks, at the top of `room`.
void draw_banners(const Painter& painter, const Job& job, const Frame& frame,
                  std::string_view problem, const Box& room);

/// A label that would cover an earlier one moves up.
void draw_labels(const Painter& painter, const std::vector<Label>& labels, const Camera& camera,
                 const Box& room);

}  // namespace plab
