#include "viewer/inspector_view.hpp"

#include <fmt/format.h>

#include "viewer/overlay.hpp"

namespace plab {
namespace {

struct InspectorRow {
  std::string name, value;
  std::optional<Color> key{};
};

/// Components that are only rounding beside the largest are shown as 0.
std::string format_vector(Vec3 v, std::string_view unit) {
  const double least = 1e-9 * glm::length(v);
  const auto part = [&](double x) { return std::abs(x) <= least ? 0.0 : x; };
  return fmt::format("({:.3g}, {:.3g}, {:.3g}) {}", part(v.x), part(v.y), part(v.z), unit);
}

std::vector<InspectorRow> inspector_rows(const Tracked& particle,
                                         const InspectedParticle* inspected, bool moves) {
  std::vector<InspectorRow> rows{{"position", format_vector(particle.position, "m")}};
  if (moves) rows.push_back({"velocity", format_vector(particle.velocity, "m/s")});
  rows.push_back({"radius", short_number(particle.radius) + " m"});
  if (inspected == nullptr) return rows;
  const Inspection& inspection = inspected->inspection;
  for (const Probe& value : inspection.values) {
    rows.push_back({replace_all(value.name, "_", " "), reading(value)});
  }
  Vec3 sum{0};
  for (std::size_t i = 0; i < inspection.forces.size(); ++i) {
    const NamedForce& force = inspection.forces[i];
    rows.push_back({force.name, format_vector(force.force, "N"), force_color(i)});
    sum += force.force;
  }
  if (inspection.forces.size() > 1) rows.push_back({"sum", format_vector(sum, "N")});
  if (inspection.draggable) rows.push_back({"Drag it to move it.", ""});
  return rows;
}

void draw_ring(const Painter& painter, glm::vec2 centre, float radius, Color color) {
  std::array<glm::vec2, 41> ring;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    ring[i] = centre + radius * glm::vec2{std::cos(pi * i / 20), std::sin(pi * i / 20)};
  }
  painter.stroke(ring, ui_color::card, painter.scaled(7));
  painter.stroke(ring, color, painter.scaled(3.5F));
}

}  // namespace

float draw_inspector(const Painter& painter, const Frame& frame, const Selection& selection,
                     const Camera& camera, const Box& region, const std::optional<Box>& column) {
  const InspectedParticle* inspected = inspected_in(frame, selection);
  const Tracked* particle = inspected != nullptr ? &inspected->particle : nullptr;
  for (const Tracked& each : frame.particles) {
    if (particle == nullptr && each.id == selection.id) particle = &each;
  }
  const Color color = selection.culprit ? rgb(0xff5030) : ui_color::bright;
  std::vector<InspectorRow> rows{
      {frame.absent == selection.id ? "It is not alive in this frame." : "Looking for it…", ""}};
  std::optional<glm::vec2> at;
  if (particle != nullptr) {
    rows = inspector_rows(*particle, inspected, frame.has_velocities);
    at = camera.project(particle->position);
  }
  if (at && at->x > region.low.x && at->x < region.high.x) {
    const float depth = camera.depth_of(particle->position);
    draw_ring(painter, *at, particle->radius * camera.focal_length / depth + painter.scaled(8),
              color);
  }

  const Theme& theme = painter.theme();
  const float margin = painter.scaled(9);
  const Box space = column.value_or(region);
  const float head = theme.body.size + margin / 2;
  const auto row_count = std::min<std::size_t>(
      rows.size(), std::max((space.height() - head - 2 * margin) / theme.small.size, 0.0F));
  const glm::vec2 size{column ? space.width() : std::min(painter.scaled(300), region.width()),
                       head + row_count * theme.small.size + 2 * margin};
  Box card{{space.high.x - size.x, space.low.y}, {space.high.x, space.low.y + size.y}};
  // The card moves out of the way of the particle.
  if (!column && at && card.inset(-painter.scaled(30)).holds(*at)) {
    card = {{card.low.x, region.high.y - size.y}, region.high};
  }
  painter.card(card);
  const Box inner = card.inset(margin);
  painter.line_of_text(theme.body, {inner.low, {inner.high.x, inner.low.y + theme.body.size}}, 0,
                       color, fmt::format("Particle {}", selection.id));
  for (std::size_t i = 0; i < row_count; ++i) {
    const float top = inner.low.y + head + i * theme.small.size;
    Box row{{inner.low.x, top}, {inner.high.x, top + theme.small.size}};
    if (const auto key = rows[i].key) {
      painter.dot({row.low.x + margin / 2, row.centre().y}, margin / 2, *key);
      row.low.x += 1.5F * margin;
    }
    draw_row(painter, row, rows[i].name, rows[i].value);
  }
  return card.high.y;
}

}  // namespace plab
