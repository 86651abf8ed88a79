#include "grading/batch/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace plab {

void run_on_threads(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto worker = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) work(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(
      threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& each : workers) each = std::async(std::launch::async, worker);
  for (std::future<void>& each : workers) each.get();
}

}  // namespace plab
