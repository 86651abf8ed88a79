#pragma once

#include <string>

#include "runner/verdict.hpp"

namespace plab {

struct TextStyle {
  bool colour = false;
  std::size_t failures_in_full = 1;  ///< The other failing tests of a stage are only named.
  bool offer_help = true;            ///< Ends a failure with the command for a hint.
  bool show_points = false;
};

/// Whether standard output is a terminal that wants colour.
bool stdout_has_colour();

/// One line: a mark, the stage's id and title, and `state`.
std::string stage_line(const Stage& stage, Status status, std::string_view state, bool colour);

/// "3 of 4", "not started", "does not build" and so on.
std::string status_summary(const StageVerdict& verdict);

/// A stage's line, and under it what went wrong.
std::string verdict_text(const StageVerdict& verdict, const TextStyle& style);

}  // namespace plab
