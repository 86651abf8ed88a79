// Stage 6.10, self-collision. cloth.hpp says what each function must do.
#include "cloth.hpp"

#include "05_boids/boids.hpp"

namespace plab::cloth {

std::vector<Pair> close_pairs(const State& state, const State& flat, double reach, double exempt) {
  not_written("06.10", "close_pairs", state, flat, reach, exempt);
}

State keep_apart(State state, std::span<const Inertia> inertias, std::span<const Pair> pairs,
                 const Touch& touch) {
  not_written("06.10", "keep_apart", state, inertias, pairs, touch);
}

}  // namespace plab::cloth
