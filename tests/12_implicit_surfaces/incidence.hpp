// A ray that meets a tilted surface.
#pragma once

#include "specimens.hpp"

namespace plab::implicit_surfaces {

struct Incidence {
  /// Head on, it is along an axis. With any other normal, rounding may put cos θᵢ above 1.
  explicit Incidence(double sine)
      : n{sine == 0 ? Vec3{0, 0, -1} : any_direction()}, d{onwards(sine)}, sine{sine} {}

  /// A direction into the surface, with this sine of its angle to the normal.
  Vec3 onwards(double s) const { return s * along - std::sqrt(1 - s * s) * n; }
  Vec3 mirrored() const { return sine * along + std::sqrt(1 - sine * sine) * n; }
  void state(double ratio) const {
    given("d = {}, n = {}, so sin θᵢ = {}, and η = {}", d, n, sine, ratio);
  }

  Vec3 n, along = any_across(n), d;
  double sine;
};

inline IsQuantity IsDirection(Vec3 expected) {
  return {"direction", "", expected};
}
inline IsQuantity IsReflectance(double expected) {
  return {"reflectance", "", expected};
}

}  // namespace plab::implicit_surfaces
