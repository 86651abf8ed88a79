/// \file
/// Checks of what a student's function gave a scene. A bad size or index would otherwise crash in
/// whichever stage used it next, and be blamed on that one.
#pragma once

#include <fmt/format.h>

#include <string_view>

#include "scene/simulation_error.hpp"

namespace plab {

/// Hands on `list` if it has `due` items. `source` is such as "Stage 06.2: wind_forces".
template <class List>
List of_size(std::size_t due, std::string_view source, List list) {
  if (list.size() == due) return list;
  throw SimulationError{
      fmt::format("{} gave a list of {}, and it must have {}.", source, list.size(), due)};
}

inline void check_index(std::size_t index, std::size_t count, std::string_view source) {
  if (index < count) return;
  throw SimulationError{
      fmt::format("{} gave the index {}, in a list of {}.", source, index, count)};
}

/// Hands on `links` if the ends `a` and `b` of each are among `count` particles.
template <class Links>
Links with_ends_below(std::size_t count, std::string_view source, Links links) {
  for (const auto& link : links) check_index(std::max(link.a, link.b), count, source);
  return links;
}

}  // namespace plab
