#pragma once

#include "platform/host_launch.hpp"
#include "runtime/simulation.hpp"

namespace plab {

/// Runs each scene in a process of its own, where a crash or a hang in a student's code harms
/// nothing else. What that code prints goes to standard error, up to a limit. The other end is
/// scene_server.hpp.
SimulationFactory child_process_factory(const HostConfig& config);

}  // namespace plab
