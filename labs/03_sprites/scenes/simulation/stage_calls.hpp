/// \file
/// The scenes call the student's functions through this class. A wrong answer is passed on, so that
/// it looks wrong. An answer that cannot be drawn stops the scene with a message. A function that
/// is not written yet is replaced by something that is clearly not the answer.
#pragma once

#include "scene/answers.hpp"
#include "scene/scene.hpp"
#include "sprites.hpp"

namespace plab::sprites {

// The members that checked() looks at.
inline auto numbers_of(const Billboard& b) {
  return std::tie(b.bottom_left, b.bottom_right, b.top_right, b.top_left);
}
inline auto numbers_of(const Rectangle& r) {
  return std::tie(r.left, r.top, r.right, r.bottom);
}
inline auto numbers_of(const Clip& clip) {
  return std::tie(clip.x, clip.y, clip.z, clip.w);
}
inline auto numbers_of(const Layer& layer) {
  return std::tie(layer.light, layer.alpha);
}
inline auto numbers_of(const Paint& paint) {
  return std::tie(paint.color, paint.alpha);
}

class StageCalls {
 public:
  explicit StageCalls(Setup& setup) : setup_{setup} {}

  /// Until they are written, billboards stand still and askew, like cardboard.
  Billboard facing(Vec3 centre, Vec2 size, double angle, const Camera& camera) const;
  Billboard on_axis(Vec3 centre, Vec2 size, Vec3 axis, Vec3 eye) const;

  /// Until they are written, nothing is animated, and impostors show their first view.
  Rectangle rectangle(Sheet sheet, int frame) const;
  int looping(double time, double rate, int count) const;
  int over_life(double age, double lifetime, int count) const;
  double bearing(const Placement& thing, Vec3 eye) const;
  int impostor(const Placement& thing, Vec3 eye, Sheet sheet, int kind) const;

  /// Nothing, until they are written.
  std::optional<Clip> clip(const Camera& camera, Vec3 point) const;
  std::optional<double> depth(const Camera& camera, Vec3 point) const;
  std::optional<double> distance(const Lens& lens, double depth) const;
  std::optional<Layer> layer(const Paint& paint, double glow) const;
  std::optional<Paint> paint(const Layer& layer) const;
  std::optional<Layer> stack(std::span<const Layer> layers) const;
  std::optional<Layer> weighted(std::span<const Layer> layers, std::span<const double> distances,
                                double falloff) const;

  /// Until it is written, sprites are drawn as they come.
  std::vector<std::size_t> order(std::span<const Vec3> centres, const Camera& camera) const;

 private:
  /// The checked result of a function, or nothing if it is not written.
  template <class Function, class... Arguments>
  auto call_if_written(Function* function, const Arguments&... arguments) const {
    return setup_.is_written(function) ? std::optional{checked(function, arguments...)}
                                       : std::nullopt;
  }

  Setup& setup_;
};

}  // namespace plab::sprites
