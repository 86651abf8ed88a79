/// \file
/// What is asked of every tuned solver.
#pragma once

#include <gmock/gmock.h>
#include <hwy/targets.h>
#include <oneapi/tbb/task_arena.h>

#include "heap.hpp"
#include "validation/figures.hpp"
#include "workloads.hpp"

namespace plab::tuned {

/// Runs `check` with each instruction set that this processor has, of those that are built.
inline void on_each_target(const std::function<void()>& check) {
  const std::int64_t supported = hwy::SupportedTargets();
  for (const std::int64_t target : {HWY_AVX2, HWY_SSE4, HWY_NEON, HWY_EMU128 | HWY_SCALAR}) {
    if ((supported & target) == 0) continue;
    SCOPED_TRACE(hwy::TargetName(target & -target));
    hwy::SetSupportedTargetsForTest(supported & target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

/// `run` gives numbers, which must be the same to the bit on one thread and on several.
inline void expect_one_result(const std::function<std::vector<double>()>& run) {
  set_thread_count(1);
  const std::vector<double> alone = run();
  ASSERT_FALSE(alone.empty());
  for (const int threads : {2, 5}) {
    set_thread_count(threads);
    // The usual arena has no more threads than there are cores.
    EXPECT_TRUE(tbb::task_arena{threads}.execute(run) == alone) << threads << " threads";
  }
  set_thread_count(0);
}

inline void expect_no_allocation(const std::function<void()>& step) {
  for (int n = 0; n < 3; ++n) step();
  const std::size_t before = allocations_so_far();
  ASSERT_GT(before, 0U) << "Nothing is counted.";
  for (int n = 0; n < 3; ++n) step();
  EXPECT_EQ(allocations_so_far(), before);
}

/// The coordinates of the items' positions.
template <class Items>
std::vector<double> coordinates(const Items& items) {
  std::vector<double> numbers;
  for (const auto& item : items)
    numbers.insert(numbers.end(), {item.position.x, item.position.y, item.position.z});
  return numbers;
}

}  // namespace plab::tuned
