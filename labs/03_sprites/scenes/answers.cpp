#include "answers.hpp"

#include <fmt/format.h>

#include <numeric>

#include "scene/simulation_error.hpp"

namespace plab::sprites {
namespace {

[[noreturn]] void refuse(int stage, std::string_view function, const std::string& problem) {
  throw SimulationError{fmt::format("Stage 03.{0}: {1} gave {2}. Run ./plab test 3.{0} to see why.",
                                    stage, function, problem)};
}

/// The numbers must also fit in the floats that OpenGL takes.
void require_numbers(int stage, std::string_view function, std::initializer_list<Vec3> values) {
  for (const Vec3& value : values) {
    if (!(glm::length(value) < 1e30)) refuse(stage, function, "NaN or an infinite number");
  }
}

int checked_frame(int stage, std::string_view function, int frame, int count) {
  if (frame >= 0 && frame < count) return frame;
  refuse(stage, function, fmt::format("frame {}, but the frames are 0 to {}", frame, count - 1));
}

Billboard checked_board(std::string_view function, const std::optional<Billboard>& board,
                        Vec3 centre, Vec2 size) {
  if (!board) {
    const Vec3 rising = Vec3{0.5 * size.x, size.y, -0.87 * size.x} / 2.0;
    const Vec3 falling{rising.x, -rising.y, rising.z};
    return {centre - rising, centre + falling, centre + rising, centre - falling};
  }
  require_numbers(1, function,
                  {board->bottom_left, board->bottom_right, board->top_right, board->top_left});
  return *board;
}

std::optional<Layer> checked_layer(int stage, std::string_view function,
                                   const std::optional<Layer>& layer) {
  if (layer) require_numbers(stage, function, {layer->light, Vec3{layer->alpha}});
  return layer;
}

}  // namespace

Billboard Answers::facing(Vec3 centre, Vec2 size, double angle, const Camera& camera) const {
  const auto board =
      attempt("facing", [&] { return facing_billboard(centre, size, angle, camera); });
  return checked_board("facing_billboard", board, centre, size);
}

Billboard Answers::on_axis(Vec3 centre, Vec2 size, Vec3 axis, Vec3 eye) const {
  const auto board = attempt("on_axis", [&] { return axis_billboard(centre, size, axis, eye); });
  return checked_board("axis_billboard", board, centre, size);
}

Rectangle Answers::rectangle(Sheet sheet, int frame) const {
  const auto part = attempt("rectangle", [&] { return frame_rectangle(sheet, frame); });
  if (!part) {
    // The first frame of the sheet's upper or lower half, which keeps smoke and flame apart.
    const int row = 2 * frame < sheet.columns * sheet.rows ? 0 : sheet.rows / 2;
    return {0, 1.0 * row / sheet.rows, 1.0 / sheet.columns, (row + 1.0) / sheet.rows};
  }
  require_numbers(2, "frame_rectangle",
                  {{part->left, part->top, 0}, {part->right, part->bottom, 0}});
  return *part;
}

int Answers::looping(double time, double rate, int count) const {
  const auto frame = attempt("looping", [&] { return looping_frame(time, rate, count); });
  return checked_frame(2, "looping_frame", frame.value_or(0), count);
}

int Answers::over_life(double age, double lifetime, int count) const {
  const auto frame = attempt("over_life", [&] { return frame_over_life(age, lifetime, count); });
  return checked_frame(2, "frame_over_life", frame.value_or(0), count);
}

double Answers::bearing(const Placement& thing, Vec3 eye) const {
  const double angle = attempt("bearing", [&] { return view_bearing(thing, eye); }).value_or(0);
  require_numbers(3, "view_bearing", {Vec3{angle}});
  return angle;
}

int Answers::impostor(const Placement& thing, Vec3 eye, Sheet sheet, int kind) const {
  const auto frame = attempt("impostor", [&] { return impostor_frame(thing, eye, sheet, kind); });
  return checked_frame(3, "impostor_frame", frame.value_or(kind * sheet.columns),
                       sheet.columns * sheet.rows);
}

std::optional<Clip> Answers::clip(const Camera& camera, Vec3 point) const {
  const auto clip = attempt("clip", [&] { return to_clip(camera.lens, to_view(camera, point)); });
  if (clip) {
    require_numbers(4, "to_view or to_clip", {{clip->x, clip->y, clip->z}, Vec3{clip->w}});
  }
  return clip;
}

std::optional<double> Answers::depth(const Camera& camera, Vec3 point) const {
  const std::optional<Clip> place = clip(camera, point);
  if (!place) return std::nullopt;
  const auto depth = attempt("depth", [&] { return depth_of(*place); }).value_or(std::nullopt);
  if (depth) require_numbers(4, "depth_of", {Vec3{*depth}});
  return depth;
}

std::optional<double> Answers::distance(const Lens& lens, double depth) const {
  const auto ahead = attempt("distance", [&] { return distance_at_depth(lens, depth); });
  if (ahead) require_numbers(4, "distance_at_depth", {Vec3{*ahead}});
  return ahead;
}

std::vector<std::size_t> Answers::order(std::span<const Vec3> centres, const Camera& camera) const {
  auto order = attempt("order", [&] { return draw_order(centres, camera); });
  if (!order) {
    order.emplace(centres.size());
    std::iota(order->begin(), order->end(), 0);
  }
  std::vector<bool> seen(centres.size());
  for (const std::size_t index : *order) {
    if (index >= seen.size()) {
      refuse(5, "draw_order", fmt::format("the index {} for {} sprites", index, seen.size()));
    }
    if (seen[index]) refuse(5, "draw_order", fmt::format("the index {} twice", index));
    seen[index] = true;
  }
  return *order;
}

std::optional<Layer> Answers::layer(const Paint& paint, double glow) const {
  const auto plain =
      checked_layer(6, "premultiply", attempt("layer", [&] { return premultiply(paint); }));
  if (!plain) return std::nullopt;
  return checked_layer(6, "glowing", attempt("glow", [&] { return glowing(*plain, glow); }))
      .value_or(*plain);
}

std::optional<Paint> Answers::paint(const Layer& layer) const {
  auto paint = attempt("paint", [&] { return unpremultiply(layer); });
  if (paint) require_numbers(6, "unpremultiply", {paint->color, Vec3{paint->alpha}});
  return paint;
}

std::optional<Layer> Answers::stack(std::span<const Layer> layers) const {
  return checked_layer(6, "composite", attempt("stack", [&] { return composite(layers); }));
}

std::optional<Layer> Answers::weighted(std::span<const Layer> layers,
                                       std::span<const double> distances, double falloff) const {
  return checked_layer(7, "weighted_blend", attempt("weighted", [&] {
                         return weighted_blend(layers, distances, falloff);
                       }));
}

}  // namespace plab::sprites
