#include "runner/parallel_build.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/parallel.hpp"

namespace plab {
namespace {

/// While it lives, its thread prints the progress. A terminal gets one line that is rewritten.
class BuildProgress {
 public:
  explicit BuildProgress(std::size_t total) : total_{total} {}
  ~BuildProgress() {
    std::unique_lock lock{mutex_};
    finished_ = true;
    lock.unlock();
    changed_.notify_one();
    thread_.join();
  }

  void count_one() { ++done_; }

 private:
  void print_until_finished() {
    constexpr std::chrono::seconds interval{5};
    const bool terminal = isatty(STDERR_FILENO) == 1;
    std::chrono::seconds waited{0};
    std::unique_lock lock{mutex_};
    while (!changed_.wait_for(lock, interval, [&] { return finished_; })) {
      waited += interval;
      fmt::print(stderr, "{}Building [{}/{}] stages ({} s so far){}", terminal ? "\r\033[K" : "",
                 done_.load(), total_, waited.count(), terminal ? "" : "\n");
    }
    if (terminal && waited.count() > 0) fmt::print(stderr, "\r\033[K");
  }

  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
  bool finished_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::thread thread_{[this] { print_until_finished(); }};
};

}  // namespace

void build_in_parallel(std::size_t count, const std::function<void(std::size_t)>& build) {
  BuildProgress progress{count};
  parallel_for(count, [&](std::size_t i) {
    build(i);
    progress.count_one();
  });
}

}  // namespace plab
