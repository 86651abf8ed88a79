#pragma once

namespace plab {

/// From now on, SIGUSR1 makes printing do nothing. The parent sends it once it has seen enough, so
/// that debug output costs a test almost no time.
void discard_output_on_request();

}  // namespace plab
