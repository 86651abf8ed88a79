#pragma once

namespace plab {

/// The child's end of child_process_simulation.hpp: answers the parent's requests until it closes
/// the channel. The arguments are SCENE SEED THREADS GHOSTS, where GHOSTS is a folder or empty.
int serve_scene(int count, char** arguments);

}  // namespace plab
