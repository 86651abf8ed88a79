#include "runtime/child_process_simulation.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "platform/host_report.hpp"
#include "runtime/own_scenes.hpp"
#include "runtime/wire.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr std::size_t max_relayed_bytes = 16 << 10;

class ChildProcessSimulation : public Simulation {
 public:
  ChildProcessSimulation(const HostConfig& config, const RunSettings& run)
      : config_{config},
        child_{host_command(config, {.wall_seconds = max_frame_seconds, .megabytes = 8192},
                            {run.preset.scene, std::to_string(run.seed),
                             std::to_string(run.threads), run.ghosts})} {}

  void mute(bool muted) override { muted_ = muted; }

 private:
  void send(const Request& request) override {
    child_.send(encode(request));
    printed_before_ = child_.result().printed;
  }

  std::optional<Reply> poll(double seconds) override {
    const Stopwatch waiting;
    ProcessResult& result = child_.result();
    for (;;) {
      const std::size_t had = child_.received().size();
      const bool running = child_.pump(seconds - waiting.seconds());
      relay_output();
      if (auto reply = decode_reply(child_.received(), resources_)) return reply;
      if (!running) throw exit_error();
      if (result.printed - printed_before_ > CaptureLimits{}.output_bytes) {
        result.printed_too_much = true;
        child_.stop();
      } else if (waiting.seconds() >= seconds && child_.received().size() == had) {
        return std::nullopt;
      }
    }
  }

  void relay_output() {
    const std::string_view output = child_.result().output;
    if (relayed_ >= max_relayed_bytes || relayed_ == output.size()) return;
    const std::string_view fresh = output.substr(relayed_, max_relayed_bytes - relayed_);
    relayed_ += fresh.size();
    if (muted_) return;
    fmt::print(
        stderr, "{}{}", printable(fresh, max_relayed_bytes),
        relayed_ < max_relayed_bytes ? "" : "\n[The rest of the scene's output is not shown.]\n");
  }

  /// Explains why the child has ended.
  SimulationError exit_error() {
    if (const HostReport report{child_.result().report}; report.has("cannot_load")) {
      return SimulationError{"The scene cannot be loaded: " + report["cannot_load"]};
    }
    const HostFailure fault = explain_failure(config_, child_.result());
    return SimulationError{(fault.stage.empty() || fault.stage.starts_with(own_scene_prefix)
                                ? "The scene stopped.\n"
                                : "Stage " + fault.stage + " stopped the scene.\n") +
                           fault.message};
  }

  HostConfig config_;
  ChildProcess child_;
  SharedResources resources_;
  bool muted_ = false;
  std::size_t printed_before_ = 0;
  std::size_t relayed_ = 0;
};

}  // namespace

SimulationFactory child_process_factory(const HostConfig& config) {
  return [config](const RunSettings& run) -> std::unique_ptr<Simulation> {
    if (config.module.empty()) throw InputError{"The scene does not build."};
    return std::make_unique<ChildProcessSimulation>(config, run);
  };
}

}  // namespace plab
