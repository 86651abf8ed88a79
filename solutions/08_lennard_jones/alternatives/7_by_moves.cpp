// A schedule that is straight in the logarithm, and a limit on moves in place of speeds.
#include "lennard_jones.hpp"

namespace plab::lennard_jones {

double cooling_schedule(double hot, double cold, double duration, double time) {
  if (time <= 0) return hot;
  if (time >= duration) return cold;
  return std::exp(std::lerp(std::log(hot), std::log(cold), time / duration));
}

State quenched(State state, std::span<const Vec3> forces, const Quench& quench, double h) {
  double climb = 0;
  for (std::size_t i = state.size(); i-- > 0;) climb -= glm::dot(state[i].velocity, forces[i]);
  std::vector<Vec3> moves(state.size());
  double longest = h * quench.top_speed;
  for (std::size_t i = 0; i < state.size(); ++i) {
    const Vec3 coasting = climb > 0 ? Vec3{0} : h * state[i].velocity;
    moves[i] = (coasting + h * h / quench.mass * forces[i]) / std::exp(quench.rate * h);
    longest = std::max(longest, glm::length(moves[i]));
  }
  for (std::size_t i = 0; i < state.size(); ++i) {
    state[i].velocity = moves[i] * (quench.top_speed / longest);
    state[i].position += h * state[i].velocity;
  }
  return state;
}

}  // namespace plab::lennard_jones
