/// \file
/// What is written over the 3D picture, in a window and in a file alike.
#pragma once

#include "runtime/frame.hpp"
#include "runtime/settings.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// One frame for each variant, at the same time.
using Frames = std::vector<const Frame*>;

/// A number to about four figures.
std::string short_number(double value);
/// The same, with its unit.
std::string reading(const Probe& probe);

/// A name at the left of a row, and its value at the right.
void draw_row(const Painter& painter, Box row, std::string_view name, std::string_view value);

/// Draws the title, caption, time and probes, in at most `box`. Returns where they end.
/// `speed_text` follows the time, such as "paused".
float draw_panel(const Painter& painter, const RunSettings& run, const Frames& frames,
                 std::string_view speed_text, const Box& box);

/// In a presentation, the title and time at the top of `box`. Returns where they end.
float draw_heading(const Painter& painter, const RunSettings& run, const Frame& frame,
                   std::string_view speed_text, const Box& box);
/// In a presentation, the first probes at the bottom of `box`. Returns where they start.
float draw_probe_strip(const Painter& painter, const Frames& frames, const Box& box);

enum class BannerKind { problem, notice, info };

/// Draws text, if there is any, across the top of `region`. Returns where the next banner can
/// start.
float draw_banner(const Painter& painter, std::string_view lines, BannerKind kind,
                  const Box& region);

/// A label that would cover an earlier one moves up, or down if there is no room above.
void draw_labels(const Painter& painter, const std::vector<Label>& labels, const Camera& camera,
                 const Box& region);

}  // namespace plab
