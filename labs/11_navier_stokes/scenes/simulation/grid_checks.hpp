// Checks that a stage's result has the right samples and finite values, so that a mistake is
// reported in the stage that made it.
#pragma once

#include "11_navier_stokes/navier_stokes.hpp"
#include "scene/answers.hpp"

namespace plab::navier_stokes {

inline auto numbers_of(const Cell& cell) {
  return std::tie(cell.velocity);
}

/// Returns `result`, which `source` gave, if it has the same samples as `like`.
template <class Value, class Other>
Array<Value> with_shape_of(const Array<Other>& like, ResultSource source, Array<Value> result) {
  if (result.size != like.size || result.values.size() != like.values.size() ||
      !(glm::distance(result.first, like.first) + std::abs(result.spacing - like.spacing) < 1e-9)) {
    reject(source,
           fmt::format(
               "an array with the wrong samples. It must have {} × {} × {}, in the right places",
               like.size.x, like.size.y, like.size.z));
  }
  check_numbers(result.values, source);
  return result;
}

inline Flow with_shape_of(const Flow& like, ResultSource source, Flow result) {
  result.grid = like.grid;
  for (int a = 0; a < like.grid.axes(); ++a)
    result[a] = with_shape_of(like[a], source, std::move(result[a]));
  return result;
}

inline Domain with_shape_of(const Domain& like, ResultSource source, Domain result) {
  return {like.grid, with_shape_of(like.cells, source, std::move(result.cells))};
}

inline State with_shape_of(const State& like, ResultSource source, State result) {
  check_numbers(result, source);
  return of_size(like.size(), source, std::move(result));
}

/// Returns `function(value, arguments...)`, after checking that it has the same shape as `value`.
template <class Function, class Value, class... Arguments>
Value checked_update(Function& function, const Value& value, const Arguments&... arguments) {
  return with_shape_of(value, function, function(value, arguments...));
}

}  // namespace plab::navier_stokes
