#pragma once

#include <optional>

#include "scene/parameters.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Puts a parameter's slider, checkbox or list in the current ImGui window, and returns its new
/// value if the user gave one. A slider that restarts the scene gives it when it is let go.
std::optional<Parameter> edit_parameter(const Theme& theme, Parameter parameter);

/// A parameter's value with its unit, for people to read.
std::string shown_value(const Parameter& parameter);

/// The value at `share` of a slider's length, to about three digits and within its range.
double slider_value(const Parameter& parameter, double share);

}  // namespace plab
