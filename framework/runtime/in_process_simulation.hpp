#pragma once

#include "runtime/simulation.hpp"

namespace plab {

/// Runs each scene on the calling thread, inside Simulation::receive(), however long that takes.
/// The scene must be registered in this program. An exception from it becomes a SimulationError,
/// but a crash or a hang is the program's own, and what the scene prints cannot be muted.
SimulationFactory in_process_factory();

}  // namespace plab
