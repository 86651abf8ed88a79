#pragma once

#include <optional>

#include "scene/parameters.hpp"
#include "viewer/event.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Begins an ImGui window that fills `box`, and stays there.
void begin_panel(const char* name, const Box& box, float opacity = ui_color::card.a,
                 bool scrolls = false);

/// A button that is highlighted while its setting is on. True if it was pressed.
bool toggle_button(const char* label, bool highlighted, float width);

struct KeyButton {
  const char* label;
  Key key;
  bool highlighted = false;
};

/// Fills a row with buttons. Returns the key of the one pressed, or Key::other.
Key draw_buttons(const std::vector<KeyButton>& buttons);

/// Puts a parameter's slider, checkbox or list in the current ImGui window, and returns its new
/// value if the user gave one. A slider that restarts the scene gives it when it is let go.
std::optional<Parameter> edit_parameter(const Theme& theme, Parameter parameter);

/// A parameter's value with its unit, for people to read.
std::string shown_value(const Parameter& parameter);

/// The value at `share` of a slider's length, to about three digits and within its range.
double slider_value(const Parameter& parameter, double share);

}  // namespace plab
