#include "viewer/timeline_view.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "viewer/widgets.hpp"

namespace plab {
namespace {

/// The frames in memory are highlighted. The others need a replay.
void draw_kept(const Painter& painter, const Player& player, const Box& track, int length) {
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
  draw_kept(painter, player, track, length);

  std::size_t bytes = 0;
  for (const SceneRun& run : player.runs()) bytes += run.timeline().bytes();
  const float pad = painter.scaled(9);
  painter.line_of_text(theme.small, {{corner.x + pad, corner.y}, {track.centre().x, track.high.y}},
                       0, ui_color::bright(),
                       fmt::format("frame {} of {}", player.number(), player.length()));
  painter.line_of_text(theme.small,
                       {{track.centre().x, corner.y}, {track.high.x - pad, track.high.y}}, 1,
                       ui_color::dim(), fmt::format("{} of {} MiB", bytes >> 20U, cap_megabytes));
}

}  // namespace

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
