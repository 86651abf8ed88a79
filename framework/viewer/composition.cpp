#include "viewer/composition.hpp"

#include "runtime/playback/saved_preset.hpp"
#include "viewer/inspector_view.hpp"
#include "viewer/plot_view.hpp"
#include "viewer/widgets.hpp"

namespace plab {
namespace {

/// The first variant's plots, with the second's curves dashed where they differ.
std::vector<Plot> merged_plots(const std::vector<DecoratedFrame>& variants) {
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
  Layout(const Painter& painter, Size size, const OverlayState& status, bool has_plots, bool split)
      : margin{painter.scaled(status.presenting ? 8 : 12)} {
    panel = region = plots = Box{{0, 0}, size}.inset(margin);
    panel.high.x =
        panel.low.x + std::min(painter.scaled(305), (status.presenting ? 0.36F : 0.3F) * size.x);
    heading = painter.scaled(status.panels && status.presenting ? 82 : 38);
    if (status.panels && !status.presenting) region.low.x = panel.high.x + margin;
    if (!has_plots) return;
    if (split) {
      plots.low = {region.low.x, region.high.y - std::min(painter.scaled(205), 0.36F * size.y)};
      region.high.y = plots.low.y - margin;
    } else {
      plots.low.x = plots.high.x -
                    std::min(painter.scaled(385), (status.presenting ? 0.38F : 0.34F) * size.x);
      region.high.x = plots.low.x - margin;
    }
  }

  float margin;
  float heading;  ///< What is written above two variants.
  Box panel, region, plots;
};

std::vector<Viewport> lay_out_viewports(const Layout& layout, Size size, const Orbit& orbit,
                                        bool split) {
  if (!split) return {{layout.region, layout.region, {orbit, size, layout.region}}};
  std::vector<Viewport> viewports;
  const float width = layout.region.width() / 2 - layout.margin;
  for (const float left : {layout.region.low.x, layout.region.high.x - width}) {
    const Box region{{left, layout.region.low.y + layout.heading},
                     {left + width, layout.region.high.y}};
    // A camera fits its picture to a region's width, so a low region must be given as a narrow one.
    const glm::vec2 half{std::min(width, 0.85F * region.height()) / 2, region.height() / 2};
    const Box framing{region.centre() - half, region.centre() + half};
    viewports.push_back({region, framing, {orbit, size, framing}});
  }
  return viewports;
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
  painter.line_of_text(font, card.inset(pad / 2), 0.5F, ui_color::bright, name);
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

std::string all_notices(const std::vector<DecoratedFrame>& variants) {
  Strings lines;
  for (const DecoratedFrame& variant : variants) {
    for (const std::string& line : variant.notices) {
      if (std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
    }
  }
  return join(lines, "\n");
}

}  // namespace

Composition compose(const Painter& painter, Size size, const RunSettings& run,
                    const std::vector<DecoratedFrame>& variants, const Orbit& orbit,
                    const OverlayState& status, std::vector<Plot> own_plots) {
  const bool split = variants.size() > 1;
  std::vector<Plot> plots = std::move(own_plots);
  for (Plot& plot : merged_plots(variants)) plots.push_back(std::move(plot));
  // In large text, plots would leave two variants no room.
  if (split && status.presenting) plots.clear();
  const Layout layout{painter, size, status, status.panels && !plots.empty(), split};
  Composition result{painter, lay_out_viewports(layout, size, orbit, split), layout.region,
                     layout.panel};
  Frames frames;
  for (const DecoratedFrame& variant : variants) frames.push_back(&variant.frame());
  if (split) {
    const float x = result.divide();
    painter.fill({{x - painter.scaled(2), 0}, {x + painter.scaled(2), size.y}}, ui_color::card);
  }

  const float gap = painter.scaled(7);
  if (status.panels && status.presenting) {
    result.free.low.y =
        draw_heading(painter, run, *frames[0], status.speed_text, layout.region) + gap;
    result.free.high.y = draw_probe_strip(painter, frames, layout.region) - gap;
    result.controls.low.y = result.free.low.y;
    result.controls.high.y = result.free.high.y;
  } else if (status.panels) {
    // The controls keep the bottom third of the column.
    const Box upper{layout.panel.low, layout.panel.high - glm::vec2{0, layout.panel.height() / 3}};
    result.controls.low.y = draw_panel(painter, run, frames, status.speed_text, upper) + gap;
  }

  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Viewport& viewport = result.viewports[i];
    draw_labels(
        painter, variants[i].list().labels, viewport.camera,
        {{viewport.region.low.x, result.free.low.y}, {viewport.region.high.x, result.free.high.y}});
  }

  Box rest = result.free;
  rest.high.y -= painter.scaled(status.footer);
  rest.low.y = draw_banner(painter, status.problem, BannerKind::problem, rest);
  rest.low.y = draw_banner(painter, status.info, BannerKind::info, rest);
  rest.low.y = draw_banner(painter, all_notices(variants), BannerKind::notice, rest);
  Box plot_space = layout.plots;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Viewport& viewport = result.viewports[i];
    Box part{{viewport.region.low.x, rest.low.y}, {viewport.region.high.x, rest.high.y}};
    if (split) part.low.y = draw_variant_name(painter, *frames[i], *frames[1 - i], part);
    part.low.y = draw_banner(painter, variants[i].info, BannerKind::info, part);
    // Under a lone plot there is room, and the key hides none of the scene.
    const bool under = status.panels && plots.size() == 1 && !split && !status.selection &&
                       plot_space.height() > 1.25F * plot_space.width();
    draw_color_keys(painter, variants[i].list().legends, under ? plot_space : part);
    if (!status.selection) continue;
    // Beside plots the region is narrow, so the particle replaces some of them.
    const bool beside = status.panels && !plots.empty() && !split;
    const float end = draw_inspector(painter, *frames[i], *status.selection, viewport.camera, part,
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
