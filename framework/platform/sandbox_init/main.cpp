/// \file
/// plab_sandbox_init CPU_SECONDS USER_SECONDS MEGABYTES DISK_MEGABYTES TASKS USER IS_TEST FILTER
///                   WORK READABLE... -- PROGRAM ARGUMENT...
///
/// Runs a program under limits, and watches it from outside. A zero sets no limit and changes no
/// user, and with no READABLE there is no Landlock. See runner/executor.hpp and protocol.hpp.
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

#include "platform/process.hpp"
#include "platform/sandbox_init/confinement.hpp"
#include "platform/sandbox_init/protocol.hpp"
#include "support/stopwatch.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace plab::sandbox_init {
namespace {

namespace fs = std::filesystem;

/// How long a program has to report its stack before it is killed.
constexpr double grace_seconds = 2;

struct Options {
  rlim_t cpu_seconds, user_seconds, megabytes, disk_megabytes, tasks;
  int user;
  bool is_test, filters_calls;
  std::string work;
  std::vector<std::string> readable{};
  char** program = nullptr;
};

void set_limit(int resource, rlim_t soft, rlim_t hard) {
  rlimit now{};
  getrlimit(resource, &now);
  const rlimit wanted{std::min(soft, now.rlim_max), std::min(hard, now.rlim_max)};
  setrlimit(resource, &wanted);
}

void set_limits(const Options& options) {
  const rlim_t bytes = options.megabytes << 20U;
  set_limit(RLIMIT_CORE, 0, 0);
  set_limit(RLIMIT_STACK, 8U << 20U, RLIM_INFINITY);
#ifdef __linux__
  const rlim_t seconds = options.cpu_seconds;
#else
  const rlim_t seconds = options.is_test ? options.user_seconds : options.cpu_seconds;
#endif
  set_limit(RLIMIT_CPU, seconds, seconds + 2);
  if (bytes > 0) set_limit(RLIMIT_DATA, bytes, bytes);
  // Shared memory is not data. The rest is room for libraries and for threads' arenas.
  if (bytes > 0) set_limit(RLIMIT_AS, bytes + (1U << 30U), bytes + (1U << 30U));
  // A debugging log is truncated well below the limit on all files, and so fails no test.
  const rlim_t file_bytes = options.disk_megabytes << (options.is_test ? 18U : 20U);
  set_limit(RLIMIT_FSIZE, file_bytes, file_bytes);
  if (options.is_test) std::signal(SIGXFSZ, SIG_IGN);
  set_limit(RLIMIT_NOFILE, 128, 128);
  if (options.tasks > 0) set_limit(RLIMIT_NPROC, options.tasks, options.tasks);
}

[[noreturn]] void start(const Options& options) {
  try {
    setsid();  // So that it has no terminal to type into.
    for (int file = channel_descriptor; file < 1024; ++file) {
      if (file != from_peer_descriptor && file != to_peer_descriptor)
        fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    fs::current_path(options.work);
    if (options.user != 0) switch_user(options.user);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (!options.readable.empty()) apply_landlock(options.readable, options.work);
    set_limits(options);
    if (options.filters_calls) apply_seccomp_filter(!options.is_test);
    execvp(options.program[0], options.program);
    dprintf(channel_descriptor, "fault cannot run %s: %s\n", options.program[0], strerror(errno));
  } catch (const std::exception& error) {
    dprintf(channel_descriptor, "fault %s\n", error.what());
  }
  _exit(EXIT_FAILURE);
}

/// Tells a program that waits from one that a busy machine keeps waiting.
class ActivityMeter {
 public:
  explicit ActivityMeter(pid_t id) : file_{"/proc/" + std::to_string(id) + "/stat"} {}

  /// Whether the program has been asleep since the last call. Call it once in each tick.
  bool was_asleep() {
    std::string line;
    std::getline(std::ifstream{file_}, line);
    std::istringstream fields{line.substr(line.rfind(')') + 1)};
    std::array<std::string, 13> field{"S"};  // With no /proc, every tick counts.
    for (std::string& each : field) fields >> each;
    const long user = std::atol(field[11].c_str());
    const long all = user + std::atol(field[12].c_str());
    user_ticks_ = user;
    // T is stopped by a signal. A main thread that has ended before the others is a zombie.
    const bool waiting = field[0] == "S" || field[0] == "T" || field[0] == "Z";
    return std::exchange(all_ticks_, all) == all && waiting;
  }

  rlim_t user_seconds() const { return user_ticks_ / sysconf(_SC_CLK_TCK); }

 private:
  std::string file_;
  long user_ticks_ = 0, all_ticks_ = 0;
};

bool is_overfull(const Options& options) {
  std::uintmax_t room = options.disk_megabytes << 20U;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{options.work, error}, end; !error && entry != end;
       entry.increment(error)) {
    struct stat file {};
    if (lstat(entry->path().c_str(), &file) != 0 && errno != ENOENT) return true;
    const std::uintmax_t size = file.st_size + 4096;
    if (size > room) return true;
    room -= size;
  }
  // What cannot be measured, such as a locked or very deep folder, may be of any size.
  return error && error != std::errc::no_such_file_or_directory;
}

/// The handler of SIGCHLD writes to this pipe, so that poll() cannot miss the program's end.
std::array<int, 2> wake_pipe{-1, -1};

void watch(const Options& options, pid_t id) {
  ActivityMeter meter{id};
  Stopwatch tick, since_stop;
  std::string why = "-";
  const auto stop = [&](const char* reason, int signal) {
    if (why != "-") return;
    why = reason;
    since_stop = {};
    kill(id, signal);  // A host answers with the line that it had reached.
  };
  siginfo_t ended{};
  while (waitid(P_PID, id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0) {
    std::array<pollfd, 2> sources{
        {{why == "-" ? channel_descriptor : -1, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), tick_milliseconds) < 0 && errno != EINTR) break;
    char signal = SIGTERM;
    if (sources[0].revents != 0 && read(channel_descriptor, &signal, 1) == 1 && signal == SIGUSR1) {
      kill(id, SIGUSR1);
    } else if (sources[0].revents != 0) {
      stop("told", signal);
    }
    if (sources[1].revents != 0 && read(wake_pipe[0], &signal, 1) < 0) continue;
    if (tick.seconds() * 1000 < tick_milliseconds) continue;
    tick = {};
    if (meter.was_asleep()) dprintf(channel_descriptor, "%c", asleep_tick);
    if (options.user_seconds > 0 && meter.user_seconds() >= options.user_seconds) {
      stop("cpu", SIGXCPU);
    }
    if (is_overfull(options)) stop("disk", SIGKILL);
    if (why != "-" && since_stop.seconds() > grace_seconds) kill(id, SIGKILL);
  }
  kill(-id, SIGKILL);
  int state = 0;
  rusage used{};
  wait4(id, &state, 0, &used);
  const auto seconds = static_cast<rlim_t>(used.ru_utime.tv_sec + used.ru_stime.tv_sec);
  if (why == "-" && seconds >= options.cpu_seconds) why = "cpu";
  if (is_overfull(options)) why = "disk";
  dprintf(channel_descriptor, "ended %d %d %s\n", WIFEXITED(state) ? WEXITSTATUS(state) : -1,
          WIFSIGNALED(state) ? WTERMSIG(state) : 0, why.c_str());
}

}  // namespace
}  // namespace plab::sandbox_init

int main(int count, char** arguments) {
  using namespace plab::sandbox_init;
  if (count < 12) {
    std::fputs("plab_sandbox_init is started by ./plab, not by hand.\n", stderr);
    return EXIT_FAILURE;
  }
  const auto number = [&](int i) { return static_cast<rlim_t>(std::atol(arguments[i])); };
  Options options{number(1),      number(2),      number(3),
                  number(4),      number(5),      std::atoi(arguments[6]),
                  number(7) != 0, number(8) != 0, arguments[9]};
  int next = 10;
  for (; next < count - 2 && arguments[next] != std::string_view{"--"}; ++next) {
    options.readable.emplace_back(arguments[next]);
  }
  options.program = arguments + next + 1;
#ifdef __linux__
  prctl(PR_SET_DUMPABLE, 0);  // A program of the same user may not read or trace this one.
#endif
  const pid_t id = pipe(wake_pipe.data()) == 0 ? fork() : -1;
  if (id == 0) start(options);
  if (id < 0) {
    dprintf(plab::channel_descriptor, "fault cannot fork: %s\n", std::strerror(errno));
    return EXIT_SUCCESS;
  }
  close(plab::from_peer_descriptor);
  close(plab::to_peer_descriptor);
  fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
  std::signal(SIGPIPE, SIG_IGN);  // If the parent is killed, the program must still be stopped.
  std::signal(SIGCHLD, [](int) { [[maybe_unused]] const auto sent = write(wake_pipe[1], "", 1); });
  watch(options, id);
  return EXIT_SUCCESS;
}
