#include "viewer/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace plab {
namespace {

struct Reading {
  std::string name, value, unit;
};

/// The probes, with the second variant's values beside the first's.
std::vector<Reading> readings_of(const Frames& frames) {
  std::vector<Reading> readings;
  for (const Probe& probe : frames[0]->probes) {
    std::string value = reading(probe);
    for (const Probe& other : frames.back()->probes) {
      if (other.name != probe.name || other.value == probe.value) continue;
      value = short_number(probe.value) + " | " + reading(other);
    }
    readings.push_back({replace_all(probe.name, "_", " "), value, probe.unit});
  }
  return readings;
}

std::string title_of(const RunSettings& run) {
  return printable(run.preset.title.empty() ? run.preset.scene : run.preset.title);
}

void draw_badge(const Painter& painter, const Box& row, bool reference, const Frame& frame) {
  const bool tuned = std::any_of(
      frame.parameters.begin(), frame.parameters.end(),
      [](const Parameter& each) { return each.number.key == "solver" && each.text == "tuned"; });
  const std::string_view text = !reference ? "your code" : tuned ? "tuned" : "reference";
  const float width = Painter::measure(painter.theme().small, text).x + painter.scaled(16);
  const Box badge{row.low, {row.low.x + width, row.high.y}};
  painter.fill(badge, reference ? palette(1) : palette(2), row.height() / 2);
  painter.line_of_text(painter.theme().small, badge, 0.5F, rgb(0x0a101f), text);
}

}  // namespace

std::string reading(const Probe& probe) {
  const std::string number = short_number(probe.value);
  return probe.unit.empty() ? number : number + " " + probe.unit;
}

std::string short_number(double value) {
  const bool whole = value == std::round(value) && std::abs(value) < 1e9;
  const double size = std::abs(value);
  // Adding zero turns -0 into 0.
  return whole || (size >= 999.95 && size < 1e6) ? fmt::format("{:.0f}", value + 0.0)
         : size < 1e-3 || size >= 1e6            ? fmt::format("{:.2e}", value)
                                                 : fmt::format("{:#.4g}", value);
}

void draw_row(const Painter& painter, Box row, std::string_view name, std::string_view value) {
  const Font font = painter.theme().small;
  painter.line_of_text(font, row, 1, ui_color::bright, value);
  row.high.x -= Painter::measure(font, value).x + painter.scaled(8);
  painter.line_of_text(font, row, 0, ui_color::dim, name);
}

float draw_panel(const Painter& painter, const RunSettings& run, const Frames& frames,
                 std::string_view speed_text, const Box& box) {
  const std::vector<Reading> readings = readings_of(frames);
  const Theme& theme = painter.theme();
  const Box inner = box.inset(painter.scaled(12));
  const float gap = painter.scaled(8);
  const float row = theme.small.size + painter.scaled(3);
  const std::string title = title_of(run);
  const std::string caption = printable(run.preset.caption);
  const auto height_of = [&](Font font, const std::string& text, int max_lines) {
    return std::min(Painter::measure(font, text, inner.width()).y, max_lines * font.size);
  };
  const float title_height = height_of(theme.title, title, 3);
  const float caption_height = height_of(theme.small, caption, 8);
  const float head = title_height + gap + row + gap + caption_height + (caption.empty() ? 0 : gap);
  const auto rows_that_fit =
      static_cast<std::size_t>(std::max((inner.height() - head) / row, 2.0F));
  const std::size_t rows = std::min(readings.size() + 1, rows_that_fit);
  const float bottom = inner.low.y + head + rows * row + painter.scaled(10);
  painter.card({box.low, {box.high.x, bottom}});

  float y = inner.low.y;
  const auto take = [&](float height, float space_after) {
    const float top = std::exchange(y, y + height + space_after);
    return Box{{inner.low.x, top}, {inner.high.x, top + height}};
  };
  painter.paragraph(theme.title, take(title_height, gap), ui_color::bright, title);
  const Box status = take(row, gap);
  draw_badge(painter, status, run.reference, *frames[0]);
  painter.line_of_text(theme.small,
                       {{status.low.x + 0.42F * status.width(), status.low.y}, status.high}, 1,
                       palette(2), speed_text);
  if (!caption.empty()) {
    painter.paragraph(theme.small, take(caption_height, gap), ui_color::bright, caption);
  }
  painter.fill({{inner.low.x, y - gap / 2}, {inner.high.x, y - gap / 2 + 1}}, {1, 1, 1, 0.16F});
  draw_row(painter, take(row, 0), "time", fmt::format("{:.2f} s", frames[0]->time()));
  for (std::size_t i = 0; i + 1 < rows; ++i) {
    if (const std::size_t left = readings.size() - i; i + 2 == rows && left > 1) {
      draw_row(painter, take(row, 0), fmt::format("and {} more, with --csv", left), "");
    } else {
      draw_row(painter, take(row, 0), readings[i].name, readings[i].value);
    }
  }
  return bottom;
}

float draw_heading(const Painter& painter, const RunSettings& run, const Frame& frame,
                   std::string_view speed_text, const Box& box) {
  const Theme& theme = painter.theme();
  const std::string title = title_of(run);
  const std::string time =
      fmt::format("{}{}{:.2f} s", speed_text, speed_text.empty() ? "" : "   ", frame.time());
  const float padding = painter.scaled(10);
  const float time_width = Painter::measure(theme.small, time).x;
  const float width = Painter::measure(theme.title, title).x + time_width + 4 * padding;
  const Box card{box.low,
                 box.low + glm::vec2{std::min(width, box.width()), theme.title.size + padding}};
  painter.card(card);
  Box line{card.low + glm::vec2{padding, 0}, card.high - glm::vec2{padding, 0}};
  painter.line_of_text(theme.small, line, 1, palette(2), time);
  line.high.x -= time_width + padding;
  painter.line_of_text(theme.title, line, 0, ui_color::bright, title);
  return card.high.y;
}

float draw_probe_strip(const Painter& painter, const Frames& frames, const Box& box) {
  constexpr std::size_t max_rows = 3;
  const std::vector<Reading> readings = readings_of(frames);
  if (readings.empty()) return box.high.y;
  const Font font = painter.theme().small;
  const float padding = painter.scaled(8);
  // Widths depend only on names and units, so that the columns hold still while the values change.
  std::size_t rows = 0;
  std::vector<float> edges;
  do {
    ++rows;
    edges = {0};
    for (std::size_t i = 0; i < readings.size(); ++i) {
      if (i % rows == 0) edges.push_back(edges.back());
      const float width = Painter::measure(font, readings[i].name + " " + readings[i].unit).x +
                          3.7F * frames.size() * font.size + 3 * padding;
      edges.back() = std::max(edges.back(), edges[i / rows] + width);
    }
  } while (edges.back() > box.width() && rows < std::min(max_rows, readings.size()));
  // A last column that is a little too wide is squeezed, and one that is much too wide is left out.
  while (edges.size() > 2 && edges.back() > 1.2F * box.width()) edges.pop_back();
  const float squeeze = std::min(box.width() / edges.back(), 1.0F);

  const glm::vec2 corner{box.low.x, box.high.y - rows * font.size - 1.5F * padding};
  painter.card({corner, {corner.x + squeeze * edges.back(), box.high.y}});
  for (std::size_t i = 0; i < std::min(readings.size(), rows * (edges.size() - 1)); ++i) {
    const float top = 0.75F * padding + i % rows * font.size;
    draw_row(painter,
             {corner + glm::vec2{squeeze * edges[i / rows] + padding, top},
              corner + glm::vec2{squeeze * edges[i / rows + 1] - padding, top + font.size}},
             readings[i].name, readings[i].value);
  }
  return corner.y;
}

float draw_banner(const Painter& painter, std::string_view lines, BannerKind kind,
                  const Box& region) {
  const float padding = painter.scaled(10);
  const std::string text = printable(trim(lines));
  const float wrap = region.width() - 2 * padding;
  const float free = region.height() - 2 * padding;
  Font font = painter.theme().body;
  if (text.empty() || free < font.size) return region.low.y;
  if (Painter::measure(font, text, wrap).y > free / 3) font = painter.theme().small;
  const float height = std::min(Painter::measure(font, text, wrap).y, free);
  const Box box{region.low, {region.high.x, region.low.y + height + 2 * padding}};
  painter.card(box, rgb(kind == BannerKind::problem  ? 0x9c2418
                        : kind == BannerKind::notice ? 0xf5c451
                                                     : 0x17507f));
  painter.paragraph(font, box.inset(padding),
                    kind == BannerKind::notice ? rgb(0x1c1503) : ui_color::bright, text);
  return box.high.y + painter.scaled(7);
}

void draw_labels(const Painter& painter, const std::vector<Label>& labels, const Camera& camera,
                 const Box& region) {
  const Font font = painter.theme().small;
  const glm::vec2 padding{painter.scaled(6), painter.scaled(2)};
  std::vector<Box> taken;
  for (const Label& label : labels) {
    const std::optional<glm::vec2> at = camera.project(label.position);
    if (!at || !region.inset(-painter.scaled(12)).holds(*at) || label.text.empty()) continue;
    const std::string text = printable(label.text, 200);
    const glm::vec2 size = Painter::measure(font, text) + 2.0F * padding;
    const float left = std::max(std::min(at->x - size.x / 2, region.high.x - size.x), region.low.x);
    Box box{{left, at->y - size.y - padding.y}, {left + size.x, at->y - padding.y}};
    const Box place = box;
    const auto covered = [&](const Box& other) { return box.overlaps(other); };
    for (const bool upwards : {true, false}) {
      box = place;
      for (auto other = taken.begin();
           (other = std::find_if(taken.begin(), taken.end(), covered)) != taken.end();) {
        box.low.y = upwards ? other->low.y - 1 - size.y : other->high.y + 1;
        box.high.y = box.low.y + size.y;
      }
      if (box.low.y >= region.low.y - painter.scaled(12)) break;
    }
    if (box.low.y < 0 || box.low.y > region.high.y) continue;
    taken.push_back(box);
    painter.fill(box, with_alpha(ui_color::card, 0.72 * label.color.a), painter.scaled(6));
    painter.text(font, box.low + padding, label.color, text);
  }
}

}  // namespace plab
