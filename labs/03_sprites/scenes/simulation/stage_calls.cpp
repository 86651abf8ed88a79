#include "stage_calls.hpp"

#include <numeric>

namespace plab::sprites {
namespace {

int checked_frame(int frame, int count, ResultSource source) {
  if (frame >= 0 && frame < count) return frame;
  reject(source, fmt::format("frame {}, but the frames are 0 to {}", frame, count - 1));
}

Billboard fixed_billboard(Vec3 centre, Vec2 size) {
  const Vec3 rising = Vec3{0.5 * size.x, size.y, -0.87 * size.x} / 2.0;
  const Vec3 falling{rising.x, -rising.y, rising.z};
  return {centre - rising, centre + falling, centre + rising, centre - falling};
}

}  // namespace

Billboard StageCalls::facing(Vec3 centre, Vec2 size, double angle, const Camera& camera) const {
  return call_if_written(facing_billboard, centre, size, angle, camera)
      .value_or(fixed_billboard(centre, size));
}

Billboard StageCalls::on_axis(Vec3 centre, Vec2 size, Vec3 axis, Vec3 eye) const {
  return call_if_written(axis_billboard, centre, size, axis, eye)
      .value_or(fixed_billboard(centre, size));
}

Rectangle StageCalls::rectangle(Sheet sheet, int frame) const {
  if (const auto part = call_if_written(frame_rectangle, sheet, frame)) return *part;
  // The first frame of the sheet's upper or lower half, which keeps smoke and flame apart.
  const int row = 2 * frame < sheet.columns * sheet.rows ? 0 : sheet.rows / 2;
  return {0, 1.0 * row / sheet.rows, 1.0 / sheet.columns, (row + 1.0) / sheet.rows};
}

int StageCalls::looping(double time, double rate, int count) const {
  const auto frame = call_if_written(looping_frame, time, rate, count);
  return checked_frame(frame.value_or(0), count, looping_frame);
}

int StageCalls::over_life(double age, double lifetime, int count) const {
  const auto frame = call_if_written(frame_over_life, age, lifetime, count);
  return checked_frame(frame.value_or(0), count, frame_over_life);
}

double StageCalls::bearing(const Placement& thing, Vec3 eye) const {
  return call_if_written(view_bearing, thing, eye).value_or(0);
}

int StageCalls::impostor(const Placement& thing, Vec3 eye, Sheet sheet, int kind) const {
  const auto frame = call_if_written(impostor_frame, thing, eye, sheet, kind);
  return checked_frame(frame.value_or(kind * sheet.columns), sheet.columns * sheet.rows,
                       impostor_frame);
}

std::optional<Clip> StageCalls::clip(const Camera& camera, Vec3 point) const {
  const std::optional<Vec3> in_view = call_if_written(to_view, camera, point);
  return in_view ? call_if_written(to_clip, camera.lens, *in_view) : std::nullopt;
}

std::optional<double> StageCalls::depth(const Camera& camera, Vec3 point) const {
  const std::optional<Clip> place = clip(camera, point);
  return place && setup_.is_written(depth_of) ? checked(depth_of, *place) : std::nullopt;
}

std::optional<double> StageCalls::distance(const Lens& lens, double depth) const {
  return call_if_written(distance_at_depth, lens, depth);
}

std::vector<std::size_t> StageCalls::order(std::span<const Vec3> centres,
                                           const Camera& camera) const {
  std::vector<std::size_t> order(centres.size());
  std::iota(order.begin(), order.end(), 0);
  if (setup_.is_written(draw_order)) order = draw_order(centres, camera);
  std::vector<bool> seen(centres.size());
  for (const std::size_t index : order) {
    check_index(index, seen.size(), draw_order);
    if (seen[index]) reject(draw_order, fmt::format("the index {} twice", index));
    seen[index] = true;
  }
  return order;
}

std::optional<Layer> StageCalls::layer(const Paint& paint, double glow) const {
  const std::optional<Layer> plain = call_if_written(premultiply, paint);
  if (!plain) return std::nullopt;
  return call_if_written(glowing, *plain, glow).value_or(*plain);
}

std::optional<Paint> StageCalls::paint(const Layer& layer) const {
  return call_if_written(unpremultiply, layer);
}

std::optional<Layer> StageCalls::stack(std::span<const Layer> layers) const {
  return call_if_written(composite, layers);
}

std::optional<Layer> StageCalls::weighted(std::span<const Layer> layers,
                                          std::span<const double> distances, double falloff) const {
  return call_if_written(weighted_blend, layers, distances, falloff);
}

}  // namespace plab::sprites
