#include "viewer/controls.hpp"

#include <fmt/format.h>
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
  painter.text(help_font(theme), {at.x, at.y - painter.scaled(3)}, ui_color::dim, help, width);
  ImGui::Dummy({width, Painter::measure(help_font(theme), help, width).y - painter.scaled(3)});
}

/// The frames in memory are highlighted. The others need a replay.
void draw_cached_frames(const Painter& painter, const Player& player, const Box& track,
                        int length) {
  constexpr int bridged = 8;  // Frames that a slow machine skipped leave no gap.
  const auto x_of = [&](int number) {
    return track.low.x + track.width() * std::min(number, length) / length;
  };
  const std::vector<int> kept = player.runs()[0].timeline().numbers();
  for (std::size_t first = 0, last = 0; first < kept.size(); first = ++last) {
    while (last + 1 < kept.size() && kept[last + 1] - kept[last] <= bridged) ++last;
    painter.fill({{x_of(kept[first]), track.low.y}, {x_of(kept[last]), track.high.y}},
                 rgb(0x21639c), painter.scaled(5));
  }
  const float x = x_of(player.number());
  painter.fill(
      {{x - painter.scaled(2.5F), track.low.y - 1}, {x + painter.scaled(2.5F), track.high.y + 1}},
      palette(2), painter.scaled(2));
}

void draw_track(const Theme& theme, Player& player, int cap_megabytes) {
  const Painter painter{*ImGui::GetWindowDrawList(), theme};
  const glm::vec2 corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
  const glm::vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()};
  const Box track{corner, corner + size};
  const int length = std::max(player.length(), 1);
  ImGui::InvisibleButton("track", {size.x, size.y});
  if (ImGui::IsItemActive()) {
    const float share = std::clamp((ImGui::GetIO().MousePos.x - corner.x) / size.x, 0.0F, 1.0F);
    player.scrub(static_cast<int>(std::lround(share * length)));
  }
  painter.fill(track, rgb(0x222f4a), painter.scaled(5));
  draw_cached_frames(painter, player, track, length);

  std::size_t bytes = 0;
  for (const SceneRun& run : player.runs()) bytes += run.timeline().bytes();
  const float pad = painter.scaled(9);
  painter.line_of_text(theme.small, {{corner.x + pad, corner.y}, {track.centre().x, track.high.y}},
                       0, ui_color::bright,
                       fmt::format("frame {} of {}", player.number(), player.length()));
  painter.line_of_text(theme.small,
                       {{track.centre().x, corner.y}, {track.high.x - pad, track.high.y}}, 1,
                       ui_color::dim, fmt::format("{} of {} MiB", bytes >> 20U, cap_megabytes));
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
  const bool help_fits = with_help <= box.height();
  const float height = std::min(help_fits ? with_help : bare, box.height());
  begin_panel("controls", {box.low, {box.high.x, box.low.y + height}}, ui_color::card.a, true);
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
    if (help_fits && !parameter.number.help.empty()) draw_help(theme, parameter.number.help, width);
    if (changed) player.change(*changed, side);
    ImGui::PopID();
  }
  ImGui::End();
  return pressed;
}

Key draw_timeline(const Theme& theme, Player& player, int cap_megabytes, const Box& region) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8 * theme.scale, 6 * theme.scale});
  begin_panel("timeline",
              {{region.low.x, region.high.y - timeline_height * theme.scale}, region.high});
  ImGui::PopStyleVar();
  draw_track(theme, player, cap_megabytes);
  const Key pressed = draw_buttons({{"Back", Key::comma},
                                    {"Slow", Key::m, player.speed() < 1},
                                    {"Scenes", Key::b},
                                    {"Save", Key::s},
                                    {"Versus", Key::v, player.runs().size() > 1},
                                    {"Present", Key::p},
                                    {"Keys", Key::help}});
  ImGui::End();
  return pressed;
}

}  // namespace plab
