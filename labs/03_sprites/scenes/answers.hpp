/// \file
/// The scenes' way to the student's functions. A wrong answer is passed on, so that it looks wrong.
/// One that cannot be drawn stops the scene with a message. One that is not written yet has a
/// stand-in, which is plainly not the answer.
#pragma once

#include <set>
#include <string_view>

#include "scene/scene.hpp"
#include "sprites.hpp"

namespace plab::sprites {

class Answers {
 public:
  explicit Answers(Setup& setup) : setup_{setup} {}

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
  /// What `call` gives, unless it reaches a function that is not written.
  template <class Call>
  auto attempt(std::string_view name, const Call& call) const {
    std::optional<decltype(call())> result;
    if (!unwritten_.contains(name) && !setup_.written([&] { result = call(); })) {
      unwritten_.insert(name);
    }
    return result;
  }

  Setup& setup_;
  mutable std::set<std::string_view> unwritten_;
};

}  // namespace plab::sprites
