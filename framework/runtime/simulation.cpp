#include "runtime/simulation.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "platform/host_report.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr std::size_t max_relayed_bytes = 16 << 10;

}  // namespace

Simulation::Simulation(const Job& job, bool track)
    : hosted_{job.hosted},
      child_{host_command(
          hosted_, {.wall_seconds = max_frame_seconds, .megabytes = 8192},
          {job.preset.scene, std::to_string(job.seed), std::to_string(job.threads), job.ghosts})} {
  request({.changes = job.preset.settings, .camera = job.preset.camera, .track = track});
}

void Simulation::request(const Request& request) {
  child_.send(encode(request));
  busy_ = true;
  printed_before_ = child_.result().printed;
}

void Simulation::relay_output() {
  const std::string_view output = child_.result().output;
  if (relayed_ >= max_relayed_bytes || relayed_ == output.size()) return;
  const std::string_view fresh = output.substr(relayed_, max_relayed_bytes - relayed_);
  relayed_ += fresh.size();
  if (muted_) return;
  fmt::print(
      stderr, "{}{}", printable(fresh, max_relayed_bytes),
      relayed_ < max_relayed_bytes ? "" : "\n[The rest of the scene's output is not shown.]\n");
}

std::optional<Frame> Simulation::receive(double seconds) {
  const Stopwatch waiting;
  ProcessResult& outcome = child_.result();
  for (;;) {
    const std::size_t had = child_.received().size();
    const bool running = child_.pump(seconds - waiting.seconds());
    relay_output();
    if (auto reply = take_reply(child_.received(), known_)) {
      busy_ = false;
      if (reply->kind == Reply::Kind::bad_input) throw InputError{reply->problem};
      if (reply->kind == Reply::Kind::broken) {
        SimulationError error{reply->problem};
        error.unsound = true;
        error.culprit = reply->culprit;
        throw SimulationError{error};
      }
      return std::move(reply->frame);
    }
    if (!running) break;
    if (outcome.printed - printed_before_ > CaptureLimits{}.output_bytes) {
      outcome.printed_too_much = true;
      child_.stop();
    } else if (waiting.seconds() >= seconds && child_.received().size() == had) {
      return std::nullopt;
    }
  }
  busy_ = false;
  if (const HostReport report{outcome.report}; report.has("cannot_load")) {
    throw SimulationError{"The scene cannot be loaded: " + report["cannot_load"]};
  }
  const HostFailure fault = explain_failure(hosted_, outcome);
  throw SimulationError{(fault.stage.empty() || fault.stage.starts_with(own_scene_prefix)
                             ? "The scene stopped.\n"
                             : "Stage " + fault.stage + " stopped the scene.\n") +
                        fault.message};
}

Frame Simulation::receive() {
  for (;;) {
    if (auto frame = receive(1)) return std::move(*frame);
  }
}

}  // namespace plab
