#include "viewer/plot_series.hpp"

#include <algorithm>

namespace plab {
namespace {

using Style = Series::Style;
using Polyline = std::vector<glm::vec2>;

/// The unbroken stretches of a series within the plot, in pixels.
std::vector<Polyline> visible_polylines(const Series& series, const PlotScale& scale) {
  std::vector<Polyline> polylines;
  std::optional<Vec2> previous;
  bool joined = false;
  for (const Vec2& point : series.points) {
    const std::optional<Vec2> next = scale.pixel(point);
    // Points within a pixel of each other cost time and add nothing.
    if (previous && next && glm::distance(*previous, *next) < 1) continue;
    const auto part =
        previous && next ? clip_segment(*previous, *next, scale.area().inset(-0.5F)) : std::nullopt;
    if (part) {
      if (!joined) polylines.push_back({part->first});
      polylines.back().emplace_back(part->second);
    }
    joined = part && part->second == *next;
    previous = next;
  }
  return polylines;
}

/// ImGui's joints pinch or spike where a line turns sharply, so it is broken there.
void draw_solid(const Painter& painter, const Polyline& polyline, Color color) {
  const float width = std::max(painter.scaled(2.4F), 1.4F);
  std::size_t first = 0;
  for (std::size_t i = 1; i < polyline.size(); ++i) {
    if (i + 1 < polyline.size() &&
        glm::dot(polyline[i] - polyline[i - 1], polyline[i + 1] - polyline[i]) > 0)
      continue;
    painter.stroke(std::span{polyline}.subspan(first, i - first + 1), color, width);
    first = i;
  }
}

void draw_dashes(const Painter& painter, const Polyline& polyline, Color color) {
  const float dash = painter.scaled(7);
  const float gap = painter.scaled(5);
  Polyline piece{polyline.front()};
  bool drawn = true;
  float left = dash;
  for (const glm::vec2& next : polyline) {
    while (glm::distance(piece.back(), next) > left) {
      piece.push_back(piece.back() + left * glm::normalize(next - piece.back()));
      if (drawn) painter.stroke(piece, color, std::max(painter.scaled(1.8F), 1.1F));
      piece = {piece.back()};
      drawn = !drawn;
      left = drawn ? dash : gap;
    }
    left -= glm::distance(piece.back(), next);
    if (next != piece.back()) piece.push_back(next);
  }
  if (drawn) painter.stroke(piece, color, std::max(painter.scaled(1.8F), 1.1F));
}

void draw_polyline(const Painter& painter, const Series& series, const Polyline& polyline) {
  if (series.style == Style::dashes) {
    draw_dashes(painter, polyline, series.color);
  } else if (series.style != Style::dots) {
    draw_solid(painter, polyline, series.color);
  }
}

bool has_dots(const Series& series) {
  return series.style == Style::dots || series.style == Style::line_and_dots;
}

}  // namespace

void draw_series(const Painter& painter, const Series& series, const PlotScale& scale) {
  for (const Polyline& polyline : visible_polylines(series, scale))
    draw_polyline(painter, series, polyline);
  if (!has_dots(series)) return;
  const float radius = painter.scaled(series.points.size() > 100 ? 2.0F : 3.6F);
  for (const Vec2& point : series.points) {
    const std::optional<Vec2> pixel = scale.pixel(point);
    if (pixel && scale.area().inset(-0.5F).holds(*pixel)) painter.dot(*pixel, radius, series.color);
  }
}

void draw_sample(const Painter& painter, const Series& series, const Box& box) {
  draw_polyline(painter, series, {{box.low.x, box.centre().y}, {box.high.x, box.centre().y}});
  if (has_dots(series)) painter.dot(box.centre(), painter.scaled(3.6F), series.color);
}

}  // namespace plab
