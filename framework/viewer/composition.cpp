#include "viewer/composition.hpp"

#include "runtime/playback/saved_preset.hpp"
#include "viewer/inspector_view.hpp"
#include "viewer/legend_view.hpp"
#include "viewer/plot_view.hpp"
#include "viewer/widgets.hpp"

namespace plab {
namespace {

/// The first variant's plots, with the second's curves dashed where they differ.
std::vector<Plot> merged_plots(const std::vector<Decorated>& variants) {
  std::vector<Plot> plots = variants[0].list().plots;
  if (variants.size() == 1) return plots;
  const std::vector<Plot>& others = variants[1].list().plots;
  for (std::size_t i = 0; i < std::min(plots.size(), others.size()); ++i) {
    std::vector<Series>& all = plots[i].series;
    const std::size_t first_count = all.size();
    for (std::size_t k = 0; k < others[i].series.size(); ++k) {
      Series series = others[i].series[k];
      if (k < first_count && all[k].points == series.points) continue;
      if (k < first_count && all[k].color == series.color) {
        series.color = blend(series.color, palette(5), 0.6);
      }
      if (series.style == Series::Style::line) series.style = Series::Style::dashes;
      if (!series.name.empty()) series.name += " (right)";
      if (series.name.empty() && first_count == 1) {
        all[0].name = "left";
        series.name = "right";
      }
      all.push_back(std::move(series));
    }
  }
  return plots;
}

/// A column for the panel, the room for the subject, and the plots: a column at the right, or a row
/// under two variants.
struct Layout {
  Layout(const Painter& painter, Size size, const Status& status, bool has_plots, bool split)
      : margin{painter.scaled(status.presenting ? 8 : 12)} {
    panel = room = plots = Box{{0, 0}, size}.inset(margin);
    panel.high.x =
        panel.low.x + std::min(painter.scaled(305), (status.presenting ? 0.36F : 0.3F) * size.x);
    heading = painter.scaled(status.panels && status.presenting ? 82 : 38);
    if (status.panels && !status.presenting) room.low.x = panel.high.x + margin;
    if (!has_plots) return;
    if (split) {
      plots.low = {room.low.x, room.high.y - std::min(painter.scaled(205), 0.36F * size.y)};
      room.high.y = plots.low.y - margin;
    } else {
      plots.low.x = plots.high.x -
                    std::min(painter.scaled(385), (status.presenting ? 0.38F : 0.34F) * size.x);
      room.high.x = plots.low.x - margin;
    }
  }

  float margin;
  float heading;  ///< What is written above two variants.
  Box panel, room, plots;
};

std::vector<Pane> lay_out_panes(const Layout& layout, Size size, const Orbit& orbit, bool split) {
  if (!split) return {{layout.room, layout.room, {orbit, size, layout.room}}};
  std::vector<Pane> panes;
  const float width = layout.room.width() / 2 - layout.margin;
  for (const float left : {layout.room.low.x, layout.room.high.x - width}) {
    const Box room{{left, layout.room.low.y + layout.heading}, {left + width, layout.room.high.y}};
    // A camera fits its picture to a room's width, so a low room must be given as a narrow one.
    const glm::vec2 half{std::min(width, 0.85F * room.height()) / 2, room.height() / 2};
    const Box framing{room.centre() - half, room.centre() + half};
    panes.push_back({room, framing, {orbit, size, framing}});
  }
  return panes;
}

/// Says what sets a variant apart, at the top of `box`. Returns where that ends.
float draw_variant_name(const Painter& painter, const Frame& frame, const Frame& other,
                        const Box& box) {
  Strings parts;
  for (const Parameter& parameter : differing(frame.parameters, other.parameters)) {
    parts.push_back(replace_all(parameter.number.key + " = " + shown_value(parameter), "_", " "));
  }
  const std::string name = parts.empty() ? "the same so far" : join(parts, ", ");
  const Font font = painter.theme().body;
  const float pad = painter.scaled(10);
  const float half = std::min(Painter::measure(font, name).x / 2 + pad, box.width() / 2);
  const Box card{{box.centre().x - half, box.low.y},
                 {box.centre().x + half, box.low.y + font.size + pad}};
  painter.card(card);
  painter.line_of_text(font, card.inset(pad / 2), 0.5F, ink::bright(), name);
  return card.high.y + painter.scaled(7);
}

void draw_plot_row(const Painter& painter, const std::vector<Plot>& plots, const Box& row) {
  const std::size_t count = std::min<std::size_t>(plots.size(), 3);
  const float gap = painter.scaled(7);
  for (std::size_t i = 0; i < count; ++i) {
    const float width = (row.width() + gap) / count;
    const float left = row.low.x + i * width;
    draw_plots(painter, {plots[i]}, {{left, row.low.y}, {left + width - gap, row.high.y}});
  }
}

std::string all_notices(const std::vector<Decorated>& variants) {
  Strings lines;
  for (const Decorated& variant : variants) {
    for (const std::string& line : variant.notices) {
      if (std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
    }
  }
  return join(lines, "\n");
}

}  // namespace

Composition compose(const Painter& painter, Size size, const Job& job,
                    const std::vector<Decorated>& variants, const Orbit& orbit,
                    const Status& status, std::vector<Plot> own_plots) {
  const bool split = variants.size() > 1;
  std::vector<Plot> plots = std::move(own_plots);
  for (Plot& plot : merged_plots(variants)) plots.push_back(std::move(plot));
  if (split && status.presenting)
    plots.clear();  // In large type they would leave the halves no room.
  const Layout layout{painter, size, status, status.panels && !plots.empty(), split};
  Composition result{painter, lay_out_panes(layout, size, orbit, split), layout.room, layout.panel};
  Frames frames;
  for (const Decorated& variant : variants) frames.push_back(&variant.frame());
  if (split) {
    const float x = result.divide();
    painter.fill({{x - painter.scaled(2), 0}, {x + painter.scaled(2), size.y}}, ink::card());
  }

  const float gap = painter.scaled(7);
  if (status.panels && status.presenting) {
    result.free.low.y = draw_heading(painter, job, *frames[0], status.pace, layout.room) + gap;
    result.free.high.y = draw_probe_strip(painter, frames, layout.room) - gap;
    result.controls.low.y = result.free.low.y;
    result.controls.high.y = result.free.high.y;
  } else if (status.panels) {
    // The controls keep the bottom third of the column.
    const Box upper{layout.panel.low, layout.panel.high - glm::vec2{0, layout.panel.height() / 3}};
    result.controls.low.y = draw_panel(painter, job, frames, status.pace, upper) + gap;
  }

  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Pane& pane = result.panes[i];
    draw_labels(painter, variants[i].list().labels, pane.camera,
                {{pane.room.low.x, result.free.low.y}, {pane.room.high.x, result.free.high.y}});
  }

  Box rest = result.free;
  rest.high.y -= painter.scaled(status.footer);
  rest.low.y = draw_banner(painter, status.problem, Tone::problem, rest);
  rest.low.y = draw_banner(painter, status.news, Tone::news, rest);
  rest.low.y = draw_banner(painter, all_notices(variants), Tone::notice, rest);
  Box plot_space = layout.plots;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Pane& pane = result.panes[i];
    Box part{{pane.room.low.x, rest.low.y}, {pane.room.high.x, rest.high.y}};
    if (split) part.low.y = draw_variant_name(painter, *frames[i], *frames[1 - i], part);
    part.low.y = draw_banner(painter, variants[i].news, Tone::news, part);
    // Under a lone plot there is room, and the key hides none of the scene.
    const bool under = status.panels && plots.size() == 1 && !split && !status.selection &&
                       plot_space.height() > 1.25F * plot_space.width();
    draw_color_keys(painter, variants[i].list().legends, under ? plot_space : part);
    if (!status.selection) continue;
    // Beside plots the room is narrow, so the particle takes the place of some of them.
    const bool beside = status.panels && !plots.empty() && !split;
    const float end = draw_inspector(painter, *frames[i], *status.selection, pane.camera, part,
                                     beside ? std::optional{plot_space} : std::nullopt);
    if (!beside) continue;
    plot_space.low.y = end + gap;
    plots.resize(std::min<std::size_t>(plots.size(),
                                       std::max(plot_space.height(), 0.0F) / painter.scaled(165)));
  }
  if (status.panels) (split ? draw_plot_row : draw_plots)(painter, plots, plot_space);
  return result;
}

}  // namespace plab
