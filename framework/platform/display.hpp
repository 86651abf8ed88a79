#pragma once

#include "platform/process.hpp"

namespace plab {

/// Whether a window can be expected to open.
inline bool has_display() {
#ifdef __APPLE__
  return environment_value("SSH_CONNECTION").empty();
#else
  return !environment_value("DISPLAY").empty();
#endif
}

}  // namespace plab
