#include "runtime/simulation.hpp"

#include "core/error.hpp"

namespace plab {

void Simulation::request(const Request& request) {
  send(request);
  busy_ = true;
}

std::optional<Frame> Simulation::receive(double seconds) {
  std::optional<Reply> reply = poll(seconds);
  if (!reply) return std::nullopt;
  busy_ = false;
  if (reply->kind == Reply::Kind::bad_input) throw InputError{reply->problem};
  if (reply->kind == Reply::Kind::bad_value) {
    SimulationError error{reply->problem};
    error.bad_value = true;
    error.culprit = reply->culprit;
    throw SimulationError{error};
  }
  return std::move(reply->frame);
}

Frame Simulation::receive() {
  for (;;) {
    if (auto frame = receive(1)) return std::move(*frame);
  }
}

}  // namespace plab
