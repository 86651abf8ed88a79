#include "runtime/in_process_simulation.hpp"

#include "core/parallel.hpp"
#include "runtime/scene_driver.hpp"

namespace plab {
namespace {

class InProcessSimulation : public Simulation {
 public:
  explicit InProcessSimulation(const RunSettings& run)
      : driver_{run.preset.scene, run.seed, run.ghosts} {
    set_thread_count(run.threads);
  }

 private:
  void send(const Request& request) override { request_ = request; }

  std::optional<Reply> poll(double /*seconds*/) override {
    if (!busy()) return std::nullopt;
    try {
      return driver_.answer(request_);
    } catch (const std::exception& error) {
      throw SimulationError{"The scene stopped.\nIt threw an exception: " +
                            printable(error.what())};
    } catch (...) {
      throw SimulationError{"The scene stopped.\nIt threw an exception."};
    }
  }

  SceneDriver driver_;
  Request request_;
};

}  // namespace

SimulationFactory in_process_factory() {
  return [](const RunSettings& run) { return std::make_unique<InProcessSimulation>(run); };
}

}  // namespace plab
