// Sweeps along a slanting line in place of a grid, and works with impulses.
#include "cloth.hpp"

#include <utility>

namespace plab::cloth {

std::vector<Pair> close_pairs(const State& state, const State& flat, double reach, double exempt) {
  const Vec3 line = glm::normalize(Vec3{1, 0.7, 0.43});
  std::vector<std::pair<double, std::size_t>> sorted;
  for (std::size_t n = 0; n < state.size(); ++n) {
    sorted.emplace_back(glm::dot(state[n].position, line), n);
  }
  std::sort(sorted.begin(), sorted.end());
  std::vector<Pair> pairs;
  for (auto from = sorted.begin(); from != sorted.end(); ++from) {
    for (auto to = from + 1; to != sorted.end() && to->first - from->first <= reach; ++to) {
      const auto [a, b] = std::minmax(from->second, to->second);
      if (glm::distance(state[a].position, state[b].position) > reach) continue;
      if (glm::distance(flat[a].position, flat[b].position) > exempt) pairs.push_back({a, b});
    }
  }
  return pairs;
}

State keep_apart(State state, std::span<const Inertia> inertias, std::span<const Pair> pairs,
                 const Touch& touch) {
  const auto give = [&](std::size_t n) { return inertias[n].pinned ? 0 : 1 / inertias[n].mass; };
  for (const auto& [a, b] : pairs) {
    const Vec3 d = state[a].position - state[b].position;
    const double overlap = touch.thickness - glm::length(d);
    if (overlap <= 0 || d == Vec3{0} || give(a) + give(b) == 0) continue;
    const double mass = 1 / (give(a) + give(b));
    const Vec3 n = glm::normalize(d);
    const Vec3 v = state[a].velocity - state[b].velocity;
    const Vec3 impulse = mass * (integration::bounce(v, n, {0, touch.friction}) - v);
    for (const auto& [end, sign] : {std::pair{a, 1.0}, std::pair{b, -1.0}}) {
      state[end].position += sign * give(end) * mass * overlap * n;
      state[end].velocity += sign * give(end) * impulse;
    }
  }
  return state;
}

}  // namespace plab::cloth
