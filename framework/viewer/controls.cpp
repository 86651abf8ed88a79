#include "viewer/controls.hpp"

#include <imgui.h>

#include <algorithm>

#include "viewer/widgets.hpp"

namespace plab {
namespace {

Font help_font(const Theme& theme) {
  return {theme.small.face, std::max(std::round(0.85F * theme.small.size), 10.0F)};
}

void choose_side(VariantSide& side) {
  const Key pressed = draw_buttons({{"Set both", Key::up, side == VariantSide::both},
                                    {"Set left", Key::left, side == VariantSide::left},
                                    {"Set right", Key::right, side == VariantSide::right}});
  if (pressed == Key::other) return;
  side = pressed == Key::up     ? VariantSide::both
         : pressed == Key::left ? VariantSide::left
                                : VariantSide::right;
}

void draw_tooltip(const Parameter& parameter, float width) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(width);
  ImGui::TextUnformatted(parameter.number.help.c_str());
  if (parameter.kind == Parameter::Kind::file) {
    ImGui::TextDisabled("Choose one with --set %s=FILE", parameter.number.key.c_str());
  } else if (parameter.kind == Parameter::Kind::list) {
    for (const std::string& item : list_items(parameter.text))
      ImGui::TextDisabled("%s", printable(item).c_str());
  } else if (!parameter.live) {
    ImGui::TextDisabled("A change restarts the scene.");
  }
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void draw_help(const Theme& theme, const std::string& help, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const Painter painter{*ImGui::GetWindowDrawList(), theme};
  painter.text(help_font(theme), {at.x, at.y - painter.scaled(3)}, ui_color::dim(), help, width);
  ImGui::Dummy({width, Painter::measure(help_font(theme), help, width).y - painter.scaled(3)});
}

}  // namespace

Key draw_controls(const Theme& theme, Player& player, VariantSide& side, const Box& box) {
  const bool split = player.runs().size() > 1;
  const std::vector<Parameter> parameters =
      player.parameters(split && side == VariantSide::right ? 1 : 0);
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width = box.width() - 2 * style.WindowPadding.x;
  const float bare = (parameters.size() + (split ? 2 : 1)) * ImGui::GetFrameHeightWithSpacing() +
                     2 * style.WindowPadding.y;
  float with_help = bare;
  for (const Parameter& parameter : parameters) {
    with_help +=
        Painter::measure(help_font(theme), parameter.number.help, width).y + 3 * theme.scale;
  }
  // Help is shown under each control if there is room for it all. A tooltip always has it.
  const bool roomy = with_help <= box.height();
  const float height = std::min(roomy ? with_help : bare, box.height());
  begin_panel("controls", {box.low, {box.high.x, box.low.y + height}}, ui_color::card().a, true);
  const Key pressed = draw_buttons({{player.paused() ? "Play###play" : "Pause###play", Key::space},
                                    {"Step", Key::n},
                                    {"Reset", Key::r},
                                    {"Hide", Key::h},
                                    {"Quit", Key::q}});
  if (split) choose_side(side);
  for (const Parameter& parameter : parameters) {
    ImGui::PushID(parameter.number.key.c_str());
    ImGui::BeginGroup();
    const std::optional<Parameter> changed = edit_parameter(theme, parameter);
    ImGui::EndGroup();
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) draw_tooltip(parameter, width);
    if (roomy && !parameter.number.help.empty()) draw_help(theme, parameter.number.help, width);
    if (changed) player.change(*changed, side);
    ImGui::PopID();
  }
  ImGui::End();
  return pressed;
}

}  // namespace plab
