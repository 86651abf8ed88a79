#include "scene/scene.hpp"

#include <fmt/format.h>

namespace plab {

bool Setup::written(const std::function<void()>& trial) {
  try {
    trial();
    return true;
  } catch (const NotWritten& signal) {
    unwritten_.insert(signal.stage());
    const std::string text =
        fmt::format("Stage {}: {} is not written yet", signal.stage(), signal.function());
    const std::size_t stage_end = text.find(':');
    if (missing_.empty() || text.compare(0, stage_end, missing_, 0, stage_end) < 0) missing_ = text;
    return false;
  }
}

}  // namespace plab
