#include "viewer/controls.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>

#include "viewer/widgets.hpp"

namespace plab {
namespace {

constexpr ImGuiWindowFlags fixed_window = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                          ImGuiWindowFlags_NoMove |
                                          ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav;

Font help_font(const Theme& theme) {
  return {theme.small.face, std::max(std::round(0.85F * theme.small.size), 10.0F)};
}

Key draw_buttons(bool paused) {
  const std::array<std::pair<const char*, Key>, 5> buttons{
      {{paused ? "Play###play" : "Pause###play", Key::space},
       {"Step", Key::n},
       {"Reset", Key::r},
       {"Hide", Key::h},
       {"Quit", Key::q}}};
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x + spacing) / buttons.size() - spacing;
  Key pressed = Key::other;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (const auto& [name, key] : buttons) {
    if (key != Key::space) ImGui::SameLine();
    if (ImGui::Button(name, {width, 0})) pressed = key;
  }
  ImGui::PopStyleVar();
  return pressed;
}

void draw_tooltip(const Parameter& parameter, float width) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(width);
  ImGui::TextUnformatted(parameter.number.help.c_str());
  if (parameter.kind == Parameter::Kind::file) {
    ImGui::TextDisabled("Choose one with --set %s=FILE", parameter.number.key.c_str());
  } else if (!parameter.live) {
    ImGui::TextDisabled("A change restarts the scene.");
  }
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void draw_help(const Theme& theme, const std::string& help, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const Painter painter{*ImGui::GetWindowDrawList(), theme};
  painter.text(help_font(theme), {at.x, at.y - painter.scaled(3)}, ink::dim(), help, width);
  ImGui::Dummy({width, Painter::measure(help_font(theme), help, width).y - painter.scaled(3)});
}

}  // namespace

Key draw_controls(const Theme& theme, Player& player, const Box& box) {
  const std::vector<Parameter> parameters = player.frame().parameters;
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width = box.width() - 2 * style.WindowPadding.x;
  const float bare =
      (parameters.size() + 1) * ImGui::GetFrameHeightWithSpacing() + 2 * style.WindowPadding.y;
  float with_help = bare;
  for (const Parameter& parameter : parameters) {
    with_help +=
        Painter::measure(help_font(theme), parameter.number.help, width).y + 3 * theme.scale;
  }
  // Help stands under each control if there is room for it all. A tooltip always has it.
  const bool roomy = with_help <= box.height();
  ImGui::SetNextWindowPos({box.low.x, box.low.y});
  ImGui::SetNextWindowSize({box.width(), std::min(roomy ? with_help : bare, box.height())});
  ImGui::Begin("controls", nullptr, fixed_window);
  const Key pressed = draw_buttons(player.paused());
  for (const Parameter& parameter : parameters) {
    ImGui::PushID(parameter.number.key.c_str());
    ImGui::BeginGroup();
    const std::optional<Parameter> changed = edit_parameter(theme, parameter);
    ImGui::EndGroup();
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) draw_tooltip(parameter, width);
    if (roomy && !parameter.number.help.empty()) draw_help(theme, parameter.number.help, width);
    if (changed) player.change(*changed);
    ImGui::PopID();
  }
  ImGui::End();
  return pressed;
}

void draw_key_help(const Painter& painter, const Box& room) {
  constexpr std::array<std::string_view, 2> lines{
      "Space: pause   N: step   R: reset   H: hide panels   Q: quit",
      "Drag, arrows: orbit   Wheel: zoom   Right drag: pan   C: recentre"};
  const Font font = help_font(painter.theme());
  const float padding = painter.scaled(7);
  const float half = std::min(Painter::measure(font, lines[1]).x / 2 + padding, room.width() / 2);
  const Box card{{room.centre().x - half, room.high.y - 2 * (font.size + padding)},
                 {room.centre().x + half, room.high.y}};
  painter.card(card, with_alpha(ink::card(), 0.7));
  const Box inner = card.inset(padding);
  painter.line_of_text(font, {inner.low, {inner.high.x, inner.centre().y}}, 0.5F, ink::bright(),
                       lines[0]);
  painter.line_of_text(font, {{inner.low.x, inner.centre().y}, inner.high}, 0.5F, ink::bright(),
                       lines[1]);
}

}  // namespace plab
