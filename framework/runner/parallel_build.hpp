#pragma once

#include <cstddef>
#include <functional>

namespace plab {

/// Calls `build` for each of `count` stages, on all cores. If that is slow, it shows on standard
/// error every few seconds how many are done, as cmake/build.sh does for the framework.
void build_in_parallel(std::size_t count, const std::function<void(std::size_t)>& build);

}  // namespace plab
