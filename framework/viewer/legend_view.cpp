#include "viewer/legend_view.hpp"

#include "viewer/plot_view.hpp"

namespace plab {
namespace {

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
    painter.fill({{x, bar.high.y}, {x + 1, bar.high.y + painter.scaled(4)}}, ui_color::bright());
    const float width = tick_width(font, tick);
    const float left =
        std::min(std::max(x - width / 2, bar.low.x - overhang), bar.high.x + overhang - width);
    if (left < free_from) continue;
    draw_tick(painter, tick, {left, bar.high.y + painter.scaled(4)});
    free_from = left + width + 0.3F * font.size;
  }
}

}  // namespace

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
                         ui_color::bright(), scale.title);
    draw_color_bar(painter, scale, {{left, top}, {right, top + painter.scaled(13)}});
    region.high.y = card.low.y - painter.scaled(7);
  }
}

}  // namespace plab
