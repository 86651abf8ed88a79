#include "runner/parallel_build.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "core/parallel.hpp"
#include "platform/system.hpp"

namespace plab {

void build_in_parallel(std::size_t count, const std::function<void(std::size_t)>& build) {
  std::atomic<std::size_t> done = 0;
  std::future<void> building = std::async(std::launch::async, [&] {
    parallel_for(count, [&](std::size_t i) {
      build(i);
      ++done;
    });
  });

  // A terminal gets one line that is rewritten.
  constexpr std::chrono::seconds interval{5};
  const bool terminal = stderr_is_terminal();
  std::chrono::seconds waited{0};
  while (building.wait_for(interval) == std::future_status::timeout) {
    waited += interval;
    fmt::print(stderr, "{}Building [{}/{}] stages ({} s so far){}", terminal ? "\r\033[K" : "",
               done.load(), count, waited.count(), terminal ? "" : "\n");
  }
  if (terminal && waited.count() > 0) fmt::print(stderr, "\r\033[K");
  building.get();
}

}  // namespace plab
