#include "viewer/plot_view.hpp"

#include <algorithm>

#include "viewer/plot_series.hpp"

namespace plab {
namespace {

constexpr std::size_t max_plots = 3;
constexpr float padding = 9;
constexpr float sample_width = 19;

struct LegendEntry {
  const Series* series;
  Box box;  ///< From the legend's top left.
};

struct Legend {
  std::vector<LegendEntry> entries;
  Font font;

  float height() const { return entries.empty() ? 0 : entries.back().box.high.y; }
};

/// Entries flow like words. The font shrinks a little to keep them to three rows.
Legend lay_out_legend(const Painter& painter, const Plot& plot, float width) {
  Legend legend{{}, painter.theme().small};
  for (const float smallest = std::max(0.75F * legend.font.size, 9.0F);; legend.font.size -= 1) {
    legend.entries.clear();
    glm::vec2 at{0};
    for (const Series& series : plot.series) {
      if (series.name.empty()) continue;
      const float wide = std::min(
          width, painter.scaled(sample_width + 4) + Painter::measure(legend.font, series.name).x);
      if (at.x + wide > width) at = {0, at.y + legend.font.size};
      legend.entries.push_back({&series, {at, at + glm::vec2{wide, legend.font.size}}});
      at.x += wide + painter.scaled(11);
    }
    if (legend.height() <= 3 * legend.font.size || legend.font.size - 1 < smallest) return legend;
  }
}

bool same_entries(const Legend& a, const Legend& b) {
  return std::equal(a.entries.begin(), a.entries.end(), b.entries.begin(), b.entries.end(),
                    [](const LegendEntry& p, const LegendEntry& q) {
                      return p.series->name == q.series->name && p.series->color == q.series->color;
                    });
}

void draw_legend(const Painter& painter, const Legend& legend, glm::vec2 corner) {
  for (const LegendEntry& entry : legend.entries) {
    Box box{corner + entry.box.low, corner + entry.box.high};
    draw_sample(painter, *entry.series,
                {box.low, {box.low.x + painter.scaled(sample_width), box.high.y}});
    box.low.x += painter.scaled(sample_width + 4);
    painter.line_of_text(legend.font, box, 0, ui_color::bright, entry.series->name);
  }
}

Font exponent_font(Font font) {
  return {font.face, std::max(std::round(0.75F * font.size), 9.0F)};
}

float tick_width(Font font, const Tick& tick) {
  return Painter::measure(font, tick.text).x +
         Painter::measure(exponent_font(font), tick.exponent).x;
}

/// Draws a tick's label in the small font, from its top left corner.
void draw_tick(const Painter& painter, const Tick& tick, glm::vec2 corner) {
  const Font font = painter.theme().small;
  painter.text(font, corner, ui_color::dim, tick.text);
  corner += glm::vec2{Painter::measure(font, tick.text).x, -0.12F * font.size};
  painter.text(exponent_font(font), corner, ui_color::dim, tick.exponent);
}

float widest_label(Font font, const std::vector<Tick>& ticks) {
  float widest = 0;
  for (const Tick& tick : ticks) widest = std::max(widest, tick_width(font, tick));
  return widest;
}

/// Draws the grid and the ticks' labels, which stay within `bounds`.
PlotScale draw_axes(const Painter& painter, const Plot& plot, const Box& bounds) {
  const Font font = painter.theme().small;
  Box area{bounds.low, bounds.high - glm::vec2{painter.scaled(4), 1.3F * font.size}};
  const int rows = std::clamp(static_cast<int>(area.height() / (1.5F * font.size)) + 1, 2, 7);
  // The margin has a least width so that the plot holds still while its labels change. Equal
  // scales make the labels depend on the margin, hence the second round.
  for (int round = 0; round < 2; ++round) {
    const float labels = widest_label(font, PlotScale{plot, area}.ticks(1, rows));
    area.low.x =
        std::max(area.low.x, bounds.low.x + std::max(labels, 1.7F * font.size) + painter.scaled(5));
  }
  PlotScale scale{plot, area};
  painter.fill(area, {1, 1, 1, 0.045F});
  const auto grid_color = [](const Tick& tick) {
    return Color{1, 1, 1, tick.value == 0 ? 0.35F : 0.13F};
  };

  float free_below = bounds.high.y;
  for (const Tick& tick : scale.ticks(1, rows)) {
    const float y = std::round(scale.pixel(1, tick.value));
    painter.fill({{area.low.x, y}, {area.high.x, y + 1}}, grid_color(tick));
    if (y + 0.45F * font.size > free_below) continue;
    draw_tick(painter, tick,
              {area.low.x - painter.scaled(5) - tick_width(font, tick), y - font.size / 2});
    free_below = y - 0.45F * font.size;
  }
  std::vector<Tick> ticks;
  for (int columns = 7; columns >= 2; --columns) {
    ticks = scale.ticks(0, columns);
    if (ticks.size() * (widest_label(font, ticks) + 0.7F * font.size) <= area.width()) break;
  }
  float free_from = bounds.low.x;
  for (const Tick& tick : ticks) {
    const float x = std::round(scale.pixel(0, tick.value));
    painter.fill({{x, area.low.y}, {x + 1, area.high.y}}, grid_color(tick));
    const float wide = tick_width(font, tick);
    const float left = std::min(x - wide / 2, bounds.high.x + painter.scaled(4) - wide);
    if (left < free_from) continue;
    draw_tick(painter, tick, {left, bounds.high.y - font.size});
    free_from = left + wide + 0.3F * font.size;
  }
  return scale;
}

void draw_plot(const Painter& painter, const Plot& plot, const Legend& legend, const Box& card) {
  const Theme& theme = painter.theme();
  painter.card(card);
  Box rest = card.inset(painter.scaled(padding));
  rest.low.y -= painter.scaled(3);
  rest.high.y += painter.scaled(3);
  painter.line_of_text(theme.body, {rest.low, {rest.high.x, rest.low.y + theme.body.size}}, 0,
                       ui_color::bright, plot.title);
  rest.low.y += theme.body.size + painter.scaled(1);
  draw_legend(painter, legend, rest.low);
  rest.low.y += legend.height();

  const float line = theme.small.size;
  const Box bounds{rest.low + glm::vec2{line + painter.scaled(3), line / 2},
                   rest.high - glm::vec2{0, line}};
  if (bounds.height() < 2 * line || bounds.width() < 4 * line) return;
  const PlotScale scale = draw_axes(painter, plot, bounds);
  // The label of y is centred on its axis, unless it needs the rows below too.
  const bool long_label =
      Painter::measure(theme.small, plot.y.label).x > scale.area().height() + line;
  const float label_end = long_label ? rest.high.y : scale.area().high.y + line / 2;
  painter.upright_text(theme.small, {rest.low, {rest.low.x + line, label_end}}, ui_color::dim,
                       plot.y.label);
  painter.line_of_text(theme.small, {{scale.area().low.x, bounds.high.y}, rest.high}, 0.5F,
                       ui_color::dim, plot.x.label);
  for (const Series& series : plot.series) draw_series(painter, series, scale);
}

void draw_color_bar(const Painter& painter, const ColorScale& scale, const Box& bar) {
  const int columns = static_cast<int>(bar.width());
  for (int i = 0; i < columns; ++i) {
    painter.fill({{bar.low.x + i, bar.low.y}, {bar.low.x + i + 1, bar.high.y}},
                 map_color(scale.map, (i + 0.5) / columns));
  }
  const Font font = painter.theme().small;
  const float overhang = painter.scaled(9);
  float free_from = bar.low.x - overhang;
  for (const Tick& tick : linear_ticks(scale.low, scale.high, 5)) {
    const float x = bar.low.x + (tick.value - scale.low) / (scale.high - scale.low) * (columns - 1);
    painter.fill({{x, bar.high.y}, {x + 1, bar.high.y + painter.scaled(4)}}, ui_color::bright);
    const float width = tick_width(font, tick);
    const float left =
        std::min(std::max(x - width / 2, bar.low.x - overhang), bar.high.x + overhang - width);
    if (left < free_from) continue;
    draw_tick(painter, tick, {left, bar.high.y + painter.scaled(4)});
    free_from = left + width + 0.3F * font.size;
  }
}

}  // namespace

void draw_plots(const Painter& painter, const std::vector<Plot>& plots, const Box& column) {
  const std::size_t count = std::min(plots.size(), max_plots);
  const float gap = painter.scaled(7);
  std::vector<Legend> legends;
  Legend above;
  float spare = column.height() + gap;
  for (std::size_t i = 0; i < count; ++i) {
    const Legend legend =
        lay_out_legend(painter, plots[i], column.width() - painter.scaled(2 * padding));
    legends.push_back(same_entries(legend, above) ? Legend{} : legend);
    above = legend;
    spare -= legends.back().height() + gap;
  }
  // The plots get equal heights, apart from their legends.
  float top = column.low.y;
  for (std::size_t i = 0; i < count; ++i) {
    const float height = std::min(spare / count, 0.85F * column.width()) + legends[i].height();
    draw_plot(painter, plots[i], legends[i], {{column.low.x, top}, {column.high.x, top + height}});
    top += height + gap;
  }
}

void draw_color_keys(const Painter& painter, const std::vector<ColorScale>& scales, Box region) {
  const Font font = painter.theme().small;
  const glm::vec2 size{std::min(painter.scaled(250), region.width()),
                       2 * font.size + painter.scaled(30)};
  for (const ColorScale& scale : scales) {
    if (region.height() < size.y) return;
    const Box card{region.high - size, region.high};
    painter.card(card);
    const float left = card.low.x + painter.scaled(14);
    const float right = card.high.x - painter.scaled(14);
    const float top = card.low.y + painter.scaled(8) + font.size;
    painter.line_of_text(font, {{left, card.low.y + painter.scaled(2)}, {right, top}}, 0,
                         ui_color::bright, scale.title);
    draw_color_bar(painter, scale, {{left, top}, {right, top + painter.scaled(13)}});
    region.high.y = card.low.y - painter.scaled(7);
  }
}

}  // namespace plab
