/// \file
/// Puts the course file's points into handouts and decks, whose sources have those of `lab.toml`.
#pragma once

#include <string>

#include "course/course.hpp"

namespace plab {

/// The Markdown with the lab's current points in every table that has the columns "Stage" and
/// "Points", and its current share in every sentence that starts "Hidden tests decide N%".
std::string with_current_points(const std::string& markdown, const Lab& lab);

/// The same for the lab's `README.md`, whose paragraph "**Marks.**" is also written anew. If it has
/// none, one is added below its table of points.
std::string with_current_marking(const std::string& handout, const Lab& lab);

}  // namespace plab
