// Ties to every pin, and drops the longest tether whenever there is one too many.
#include "cloth.hpp"

namespace plab::cloth {

std::vector<Tether> tie_tethers(const State& flat, std::span<const Inertia> inertias,
                                std::size_t most) {
  std::vector<Tether> all;
  for (std::size_t i = flat.size(); i-- > 0;) {
    std::vector<Tether> own;
    for (std::size_t pin = 0; pin < flat.size() && !inertias[i].pinned; ++pin) {
      if (!inertias[pin].pinned) continue;
      own.push_back({pin, i, glm::length(flat[i].position - flat[pin].position)});
      if (own.size() <= most) continue;
      own.erase(std::max_element(own.begin(), own.end(), [](const Tether& a, const Tether& b) {
        return a.rest_length < b.rest_length;
      }));
    }
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

State pull_tethers(State state, std::span<const Tether> tethers, double limit) {
  for (const auto& [pin, particle, rest_length] : tethers) {
    const Vec3 back = state[pin].position - state[particle].position;
    const double excess = glm::length(back) - rest_length * (1 + limit);
    if (excess > 0) state[particle].position += excess * glm::normalize(back);
  }
  return state;
}

}  // namespace plab::cloth
