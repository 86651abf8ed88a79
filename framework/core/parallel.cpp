#include "core/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <optional>

namespace plab {

void set_thread_count(int count) {
  static std::optional<tbb::global_control> limit;
  limit.reset();
  if (count > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, count);
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  // TBB would pass on whichever exception came first in time, which differs from run to run.
  std::atomic<std::size_t> first_failure = count;
  std::exception_ptr exception;
  std::mutex mutex;
  const auto run = [&](std::size_t i) {
    try {
      if (i < first_failure) work(i);
    } catch (...) {
      const std::scoped_lock lock{mutex};
      if (i > first_failure) return;
      first_failure = i;
      exception = std::current_exception();
    }
  };
  tbb::parallel_for(std::size_t{0}, count, run, tbb::simple_partitioner{});
  if (exception) std::rethrow_exception(exception);
}

}  // namespace plab
