#include "viewer/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace plab {
namespace {

std::string reading(const Probe& probe) {
  const bool whole = probe.value == std::round(probe.value) && std::abs(probe.value) < 1e9;
  const double size = std::abs(probe.value);
  // Adding zero turns -0 into 0.
  const std::string number = whole || (size >= 999.95 && size < 1e6)
                                 ? fmt::format("{:.0f}", probe.value + 0.0)
                             : size < 1e-3 || size >= 1e6 ? fmt::format("{:.2e}", probe.value)
                                                          : fmt::format("{:#.4g}", probe.value);
  return probe.unit.empty() ? number : number + " " + probe.unit;
}

/// A name at the left of a row, and its value at the right.
void draw_row(const Painter& painter, Box row, std::string_view name, std::string_view value) {
  const Font font = painter.theme().small;
  painter.line_of_text(font, row, 1, ink::bright(), value);
  row.high.x -= Painter::measure(font, value).x + painter.scaled(8);
  painter.line_of_text(font, row, 0, ink::dim(), name);
}

void draw_badge(const Painter& painter, const Box& row, bool reference) {
  const std::string_view text = reference ? "reference" : "your code";
  const float width = Painter::measure(painter.theme().small, text).x + painter.scaled(16);
  const Box badge{row.low, {row.low.x + width, row.high.y}};
  painter.fill(badge, reference ? palette(1) : palette(2), row.height() / 2);
  painter.line_of_text(painter.theme().small, badge, 0.5F, rgb(0x0a101f), text);
}

}  // namespace

Layout::Layout(const Painter& painter, Size size, bool has_panel, bool has_plots) {
  const float margin = painter.scaled(12);
  panel = room = plots = Box{{0, 0}, size}.inset(margin);
  panel.high.x = panel.low.x + std::min(painter.scaled(305), 0.3F * size.x);
  plots.low.x = plots.high.x - std::min(painter.scaled(385), 0.34F * size.x);
  if (has_panel) room.low.x = panel.high.x + margin;
  if (has_plots) room.high.x = plots.low.x - margin;
}

float draw_panel(const Painter& painter, const Job& job, const Frame& frame, std::string_view pace,
                 const Box& box) {
  const Theme& theme = painter.theme();
  const Box inner = box.inset(painter.scaled(12));
  const float gap = painter.scaled(8);
  const float row = theme.small.size + painter.scaled(3);
  const std::string title =
      printable(job.preset.title.empty() ? job.preset.scene : job.preset.title);
  const std::string caption = printable(job.preset.caption);
  const auto height_of = [&](Font font, const std::string& text, int most_lines) {
    return std::min(Painter::measure(font, text, inner.width()).y, most_lines * font.size);
  };
  const float title_height = height_of(theme.title, title, 3);
  const float caption_height = height_of(theme.small, caption, 8);
  const float head = title_height + gap + row + gap + caption_height + (caption.empty() ? 0 : gap);
  const auto rows_that_fit =
      static_cast<std::size_t>(std::max((inner.height() - head) / row, 2.0F));
  const std::size_t rows = std::min(frame.probes.size() + 1, rows_that_fit);
  const float bottom = inner.low.y + head + rows * row + painter.scaled(10);
  painter.card({box.low, {box.high.x, bottom}});

  float y = inner.low.y;
  const auto take = [&](float height, float space_after) {
    const float top = std::exchange(y, y + height + space_after);
    return Box{{inner.low.x, top}, {inner.high.x, top + height}};
  };
  painter.paragraph(theme.title, take(title_height, gap), ink::bright(), title);
  const Box status = take(row, gap);
  draw_badge(painter, status, job.reference);
  painter.line_of_text(theme.small,
                       {{status.low.x + 0.42F * status.width(), status.low.y}, status.high}, 1,
                       palette(2), pace);
  if (!caption.empty()) {
    painter.paragraph(theme.small, take(caption_height, gap), ink::bright(), caption);
  }
  painter.fill({{inner.low.x, y - gap / 2}, {inner.high.x, y - gap / 2 + 1}}, {1, 1, 1, 0.16F});
  draw_row(painter, take(row, 0), "time", fmt::format("{:.2f} s", frame.time()));
  for (std::size_t i = 0; i + 1 < rows; ++i) {
    const Probe& probe = frame.probes[i];
    if (const std::size_t left = frame.probes.size() - i; i + 2 == rows && left > 1) {
      draw_row(painter, take(row, 0), fmt::format("and {} more, with --csv", left), "");
    } else {
      draw_row(painter, take(row, 0), replace_all(probe.name, "_", " "), reading(probe));
    }
  }
  return bottom;
}

void draw_banners(const Painter& painter, const Job& job, const Frame& frame,
                  std::string_view problem, const Box& room) {
  const Font font = painter.theme().body;
  const float padding = painter.scaled(10);
  float top = room.low.y;
  const auto banner = [&](std::string_view lines, Color paper, Color color) {
    const std::string text = printable(trim(lines));
    const float free = room.high.y - painter.scaled(70) - top - 2 * padding;
    if (text.empty() || free < font.size) return;
    const float height = std::min(Painter::measure(font, text, room.width() - 2 * padding).y, free);
    const Box box{{room.low.x, top}, {room.high.x, top + height + 2 * padding}};
    painter.card(box, paper);
    painter.paragraph(font, box.inset(padding), color, text);
    top = box.high.y + painter.scaled(7);
  };
  banner(problem, rgb(0x9c2418), ink::bright());
  banner(join(job.notices, "\n") + "\n" + frame.missing, rgb(0xf5c451), rgb(0x1c1503));
}

void draw_labels(const Painter& painter, const std::vector<Label>& labels, const Camera& camera,
                 const Box& room) {
  const Font font = painter.theme().small;
  const glm::vec2 padding{painter.scaled(6), painter.scaled(2)};
  std::vector<Box> taken;
  for (const Label& label : labels) {
    const std::optional<glm::vec2> at = camera.project(label.position);
    if (!at || !room.inset(-painter.scaled(12)).holds(*at) || label.text.empty()) continue;
    const std::string text = printable(label.text, 200);
    const glm::vec2 size = Painter::measure(font, text) + 2.0F * padding;
    const float left = std::max(std::min(at->x - size.x / 2, room.high.x - size.x), room.low.x);
    Box box{{left, at->y - size.y - padding.y}, {left + size.x, at->y - padding.y}};
    const auto covered = [&](const Box& other) { return box.overlaps(other); };
    for (auto other = taken.begin();
         (other = std::find_if(taken.begin(), taken.end(), covered)) != taken.end();) {
      box.high.y = other->low.y - 1;
      box.low.y = box.high.y - size.y;
    }
    if (box.low.y < 0) continue;
    taken.push_back(box);
    painter.fill(box, with_alpha(ink::card(), 0.72 * label.color.a), painter.scaled(6));
    painter.text(font, box.low + padding, label.color, text);
  }
}

}  // namespace plab
