// Checks of what a student's function gave a scene, so that a fault is blamed on its own stage.
#pragma once

#include "11_navier_stokes/navier_stokes.hpp"
#include "scene/answers.hpp"
#include "scene/simulation_error.hpp"

namespace plab::navier_stokes {

inline void check_tame(double value, std::string_view source) {
  if (std::abs(value) < 1e12) return;
  throw SimulationError{fmt::format(
      "{} gave {:.3g}. Look for 0/0, a wrong sign, or a value that is never set.", source, value)};
}

inline void check_tame(Vec3 value, std::string_view source) {
  for (int a = 0; a < 3; ++a) check_tame(value[a], source);
}

inline void check_tame(const Cell& cell, std::string_view source) {
  check_tame(cell.velocity, source);
}

/// Hands on `got` if it has the samples of `like`. `source` is such as "Stage 11.2: advected".
template <class Value, class Other>
Array<Value> checked(const Array<Other>& like, std::string_view source, Array<Value> got) {
  if (got.size != like.size || got.values.size() != like.values.size() ||
      !(glm::distance(got.first, like.first) + std::abs(got.spacing - like.spacing) < 1e-9)) {
    throw SimulationError{fmt::format(
        "{} gave an array with the wrong samples. It must have {} × {} × {}, in the right places.",
        source, like.size.x, like.size.y, like.size.z)};
  }
  for (const Value& value : got.values) check_tame(value, source);
  return got;
}

inline Flow checked(const Flow& like, std::string_view source, Flow got) {
  got.grid = like.grid;
  for (int a = 0; a < like.grid.axes(); ++a) got[a] = checked(like[a], source, std::move(got[a]));
  return got;
}

inline Domain checked(const Domain& like, std::string_view source, Domain got) {
  return {like.grid, checked(like.cells, source, std::move(got.cells))};
}

inline State checked(const State& like, std::string_view source, State got) {
  for (const Particle& p : got) {
    check_tame(p.position, source);
    check_tame(p.velocity, source);
  }
  return of_size(like.size(), source, std::move(got));
}

/// The cell that holds a point, or one just beyond the grid.
inline Index cell_at(const Grid& grid, Vec3 point) {
  return glm::clamp(glm::floor((point - grid.origin) / grid.spacing), Vec3{-1}, Vec3{grid.cells});
}

}  // namespace plab::navier_stokes
