/// \file
/// plab_warden CPU_SECONDS ASLEEP_SECONDS MEGABYTES DISK_MEGABYTES TASKS USER CALLS WORK
///             READABLE... -- PROGRAM ARGUMENT...
///
/// Runs a program under limits, and watches it from outside. CALLS is `all`, `tool` or `test`. A
/// zero sets no limit and changes no user, and with no READABLE there is no Landlock. On the
/// channel, which the program does not get, it sends "ended STATUS SIGNAL CPU_SECONDS WHY" or
/// "fault REASON". A byte on the channel, or its end, stops the program. See isolation/jail.hpp.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/process.hpp"
#include "grading/warden/guards.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace plab::warden {
namespace {

namespace fs = std::filesystem;

constexpr int tick_milliseconds = 50;

struct Orders {
  rlim_t cpu_seconds, asleep_seconds, megabytes, disk_megabytes, tasks;
  int user;
  std::string calls, work;
  std::vector<std::string> readable{};
  char** program = nullptr;
};

void set_limit(int resource, rlim_t soft, rlim_t hard) {
  rlimit now{};
  getrlimit(resource, &now);
  const rlimit wanted{std::min(soft, now.rlim_max), std::min(hard, now.rlim_max)};
  setrlimit(resource, &wanted);
}

[[noreturn]] void start(const Orders& orders) {
  try {
    setsid();  // So that it has no terminal to type into.
    for (int file = channel_descriptor; file < 1024; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
    fs::current_path(orders.work);
    if (orders.user != 0) become(orders.user);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (!orders.readable.empty()) confine_files(orders.readable, orders.work);
    const rlim_t bytes = orders.megabytes << 20U;
    set_limit(RLIMIT_CORE, 0, 0);
    set_limit(RLIMIT_STACK, 8U << 20U, RLIM_INFINITY);
    set_limit(RLIMIT_CPU, orders.cpu_seconds, orders.cpu_seconds + 2);
    if (bytes > 0) set_limit(RLIMIT_DATA, bytes, bytes);
    // Shared memory is not data. The rest is room for libraries and for threads' arenas.
    if (bytes > 0) set_limit(RLIMIT_AS, bytes + (1U << 30U), bytes + (1U << 30U));
    set_limit(RLIMIT_FSIZE, orders.disk_megabytes << 20U, orders.disk_megabytes << 20U);
    set_limit(RLIMIT_NOFILE, 128, 128);
    if (orders.tasks > 0) set_limit(RLIMIT_NPROC, orders.tasks, orders.tasks);
    if (orders.calls != "all") confine_calls(orders.calls == "tool");
    execvp(orders.program[0], orders.program);
    dprintf(channel_descriptor, "fault cannot run %s: %s\n", orders.program[0], strerror(errno));
  } catch (const std::exception& error) {
    dprintf(channel_descriptor, "fault %s\n", error.what());
  }
  _exit(EXIT_FAILURE);
}

/// Tells a program that waits from one that a busy machine keeps waiting.
class SleepMeter {
 public:
  explicit SleepMeter(pid_t id) : file_{"/proc/" + std::to_string(id) + "/stat"} {}

  /// The time for which it has been seen asleep. Call it once a tick.
  double seconds() {
    std::string line;
    std::getline(std::ifstream{file_}, line);
    std::istringstream fields{line.substr(line.rfind(')') + 1)};
    std::array<std::string, 13> field{"S"};  // With no /proc, every tick counts.
    for (std::string& each : field) fields >> each;
    const std::string worked = field[11] + " " + field[12];
    // A main thread that has ended before the others is a zombie.
    if ((field[0] == "S" || field[0] == "Z") && worked == worked_) ++ticks_;
    worked_ = worked;
    return ticks_ * tick_milliseconds / 1000.0;
  }

 private:
  std::string file_, worked_;
  int ticks_ = 0;
};

bool is_overfull(const Orders& orders) {
  std::uintmax_t room = orders.disk_megabytes << 20U;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{orders.work, error}, end; !error && entry != end;
       entry.increment(error)) {
    struct stat file {};
    lstat(entry->path().c_str(), &file);
    const std::uintmax_t size = file.st_size + 4096;
    if (size > room) return true;
    room -= size;
  }
  return error == std::errc::permission_denied;
}

void watch(const Orders& orders, pid_t id) {
  SleepMeter sleep{id};
  const char* why = "-";
  int ticks_since_warning = -1;
  const auto warn = [&](const char* reason, int signal) {
    if (ticks_since_warning >= 0) return;
    why = reason;
    ticks_since_warning = 0;
    kill(id, signal);  // The host answers with the line that it had reached.
  };
  siginfo_t ended{};
  while (waitid(P_PID, id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0) {
    pollfd channel{ticks_since_warning < 0 ? channel_descriptor : -1, POLLIN, 0};
    const int ready = poll(&channel, 1, tick_milliseconds);
    if (ready < 0) continue;
    if (ready > 0) warn("told", SIGTERM);
    if (orders.asleep_seconds > 0 && sleep.seconds() > orders.asleep_seconds) {
      warn("asleep", SIGALRM);
    }
    if (is_overfull(orders)) warn("disk", SIGKILL);
    if (ticks_since_warning >= 0 && ++ticks_since_warning > 40) kill(id, SIGKILL);
  }
  kill(-id, SIGKILL);
  int state = 0;
  rusage used{};
  wait4(id, &state, 0, &used);
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  dprintf(channel_descriptor, "ended %d %d %.0f %s\n", WIFEXITED(state) ? WEXITSTATUS(state) : -1,
          WIFSIGNALED(state) ? WTERMSIG(state) : 0, seconds(used.ru_utime) + seconds(used.ru_stime),
          why);
}

}  // namespace
}  // namespace plab::warden

int main(int count, char** arguments) {
  using namespace plab::warden;
  if (count < 11) {
    std::fputs("plab_warden is started by ./plab, not by hand.\n", stderr);
    return EXIT_FAILURE;
  }
  const auto number = [&](int i) { return static_cast<rlim_t>(std::atol(arguments[i])); };
  Orders orders{number(1),    number(2),   number(3), number(4), number(5), std::atoi(arguments[6]),
                arguments[7], arguments[8]};
  int next = 9;
  for (; next < count - 2 && arguments[next] != std::string_view{"--"}; ++next) {
    orders.readable.emplace_back(arguments[next]);
  }
  orders.program = arguments + next + 1;
#ifdef __linux__
  prctl(PR_SET_DUMPABLE, 0);  // A program of the same user may not read or trace this one.
#endif
  std::signal(SIGCHLD, [](int) {});  // It ends a wait early.
  const pid_t id = fork();
  if (id == 0) start(orders);
  if (id > 0) watch(orders, id);
  if (id < 0) dprintf(plab::channel_descriptor, "fault cannot fork: %s\n", std::strerror(errno));
  return EXIT_SUCCESS;
}
