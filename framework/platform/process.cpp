#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include "support/stopwatch.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace plab {
namespace {

constexpr std::size_t kept_head = 256 << 10;
constexpr std::size_t kept_tail = 16 << 10;

/// macOS cannot open a pipe and mark it close-on-exec in one step, so no thread may start a program
/// while another is between the two.
std::mutex spawning;

struct Ends {
  Descriptor ours, theirs;
};

/// The ends are moved up, out of the way of the numbers that the child gets them under.
Ends open_ends(bool two_way) {
  std::array<int, 2> raw{};
  if ((two_way ? socketpair(AF_UNIX, SOCK_STREAM, 0, raw.data()) : pipe(raw.data())) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot open a pipe"};
  }
  const Ends low{Descriptor{raw[0]}, Descriptor{raw[1]}};
  return {Descriptor{fcntl(raw[0], F_DUPFD_CLOEXEC, 10)},
          Descriptor{fcntl(raw[1], F_DUPFD_CLOEXEC, 10)}};
}

std::vector<char*> pointers_to(Strings& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

struct Redirection {
  int from, to;
};

/// A `detached` program has no input, and leads a process group of its own.
int spawn(Command command, const std::vector<Redirection>& redirections, bool detached) {
  Strings variables = command.environment;
  for (char** entry = environ; command.inherits_environment && *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string_view name = text.substr(0, text.find('=') + 1);
    if (std::none_of(command.environment.begin(), command.environment.end(),
                     [&](const std::string& own) { return own.starts_with(name); })) {
      variables.emplace_back(text);
    }
  }
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_init(&attributes);
  for (const auto [from, to] : redirections) posix_spawn_file_actions_adddup2(&actions, from, to);
  if (detached) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (const auto [from, to] : {Redirection{command.from_peer, from_peer_descriptor},
                                  Redirection{command.to_peer, to_peer_descriptor}}) {
      if (from >= 0) posix_spawn_file_actions_adddup2(&actions, from, to);
      if (from < 0) posix_spawn_file_actions_addopen(&actions, to, "/dev/null", O_RDONLY, 0);
    }
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  }
  pid_t id = 0;
  const int error =
      posix_spawnp(&id, command.arguments.at(0).c_str(), &actions, &attributes,
                   pointers_to(command.arguments).data(), pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    throw std::system_error{error, std::generic_category(), "cannot run " + command.arguments[0]};
  }
  return id;
}

int wait_for(int id) {
  int state = 0;
  while (waitpid(id, &state, 0) < 0 && errno == EINTR) {
  }
  return state;
}

int exit_status(int state) {
  return WIFEXITED(state) ? WEXITSTATUS(state) : 128 + WTERMSIG(state);
}

void send_all(const Descriptor& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = send(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return;  // The other end has gone.
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

/// A shell that stops this process's children once this process has ended. Most of them lead a
/// process group of their own, which Ctrl-C does not reach, and no signal handler runs on SIGKILL.
class Watchdog {
 public:
  /// Call it with `spawning` locked, and before a child starts, so that add() then takes no time.
  void start() {
    if (id_ != 0) return;
    Ends ends = open_ends(true);
    id_ = spawn({{"/bin/sh", "-c", script}}, {{ends.theirs.number(), channel_descriptor}}, true);
    channel_ = std::move(ends.ours);
  }
  /// `target` is a process id, or minus the id of a group.
  void add(int target) {
    ++targets_;
    send_all(channel_, "add " + std::to_string(target) + "\n");
  }
  void remove(int target) {
    --targets_;
    send_all(channel_, "remove " + std::to_string(target) + "\n");
  }

  ~Watchdog() {
    channel_ = Descriptor{};
    if (id_ != 0 && targets_ == 0) wait_for(id_);  // Many containers never reap an orphan.
  }

 private:
  static constexpr const char* script = R"(
    exec >/dev/null 2>&1 3>&-
    targets=' '
    while read -r verb id <&4; do
      case $verb in
        add) targets="$targets$id " ;;
        remove) targets="${targets%% $id *} ${targets#* $id }" ;;
      esac
    done
    [ "$targets" != ' ' ] || exit
    kill -s TERM -- $targets
    sleep 2
    kill -s KILL -- $targets)";

  int id_ = 0;
  std::atomic<int> targets_ = 0;
  Descriptor channel_;
} watchdog;

/// Runs a program on this process's own output, and returns its state from waitpid().
int run_uncaptured(const Command& command, const std::vector<Redirection>& redirections,
                   bool detached) {
  std::fflush(nullptr);
  std::unique_lock lock{spawning};
  watchdog.start();
  const int id = spawn(command, redirections, detached);
  watchdog.add(detached ? -id : id);
  lock.unlock();
  // An attached program handles Ctrl-C itself: a debugger survives it.
  const auto handler = detached ? SIG_DFL : std::signal(SIGINT, SIG_IGN);
  const int state = wait_for(id);
  watchdog.remove(detached ? -id : id);
  if (!detached) std::signal(SIGINT, handler);
  return state;
}

void append_up_to(std::string& kept, std::string_view bytes, std::size_t limit) {
  kept += bytes.substr(0, limit - std::min(limit, kept.size()));
}

}  // namespace

Pipe::Pipe() {
  const std::scoped_lock lock{spawning};
  Ends ends = open_ends(false);
  reading = std::move(ends.ours);
  writing = std::move(ends.theirs);
}

ChildProcess::ChildProcess(const Command& command) : is_watched_{!command.watches_channel} {
  const std::scoped_lock lock{spawning};
  if (is_watched_) watchdog.start();
  Ends output = open_ends(false);
  Ends report = open_ends(false);
  Ends channel = open_ends(true);
  id_ = spawn(command,
              {{output.theirs.number(), STDOUT_FILENO},
               {output.theirs.number(), STDERR_FILENO},
               {report.theirs.number(), report_descriptor},
               {channel.theirs.number(), channel_descriptor}},
              true);
  if (is_watched_) watchdog.add(-id_);
  output_ = std::move(output.ours);
  report_ = std::move(report.ours);
  channel_ = std::move(channel.ours);
}

ChildProcess::~ChildProcess() {
  reap();
}

bool ChildProcess::collect(double seconds) {
  const std::array sources{&output_, &report_, &channel_};
  std::array<pollfd, 3> polled{};
  for (std::size_t i = 0; i < sources.size(); ++i) polled[i] = {sources[i]->number(), POLLIN, 0};
  const bool open = output_.number() >= 0 || report_.number() >= 0 || channel_.number() >= 0;
  const int milliseconds = std::min(static_cast<int>(seconds * 1000), open ? 100 : 1);
  if (poll(polled.data(), polled.size(), std::max(milliseconds, 0)) <= 0) return false;

  std::array<char, 1 << 16> buffer;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (polled[i].revents == 0) continue;
    const ssize_t count = read(polled[i].fd, buffer.data(), buffer.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) {
      *sources[i] = Descriptor{};
      continue;
    }
    const std::string_view bytes{buffer.data(), static_cast<std::size_t>(count)};
    if (sources[i] == &channel_) {
      received_ += bytes;
    } else if (sources[i] == &report_) {
      append_up_to(result_.report, bytes, kept_head);
    } else {
      result_.printed += bytes.size();
      append_up_to(result_.output, bytes, kept_head);
      std::string& tail = result_.output_tail.append(bytes);
      tail.erase(0, tail.size() - std::min(tail.size(), kept_tail));
    }
  }
  return true;
}

void ChildProcess::reap() {
  if (id_ == 0) return;
  // Until it is reaped the child keeps its id, so this group cannot be anyone else's.
  kill(-id_, SIGKILL);
  if (is_watched_) watchdog.remove(-id_);
  const int state = wait_for(std::exchange(id_, 0));
  if (WIFEXITED(state)) result_.status = WEXITSTATUS(state);
  if (WIFSIGNALED(state)) result_.signal = WTERMSIG(state);
  const Stopwatch draining;
  while (draining.seconds() < 1 && collect(0)) {
  }
}

bool ChildProcess::pump(double seconds) {
  if (id_ == 0) return false;
  collect(seconds);
  siginfo_t ended{};
  if (waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0) reap();
  return id_ != 0;
}

void ChildProcess::stop() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  const Stopwatch grace;
  while (grace.seconds() < 1 && pump(0.05)) {
  }
  reap();
}

void ChildProcess::send(std::string_view bytes) {
  send_all(channel_, bytes);  // If the child has gone, pump() will say so.
}

void ChildProcess::finish_sending() {
  shutdown(channel_.number(), SHUT_WR);
}

ProcessResult run_captured(const Command& command, CaptureLimits limits) {
  ChildProcess child{command};
  const Stopwatch running;
  ProcessResult& result = child.result();
  while (child.pump(0.1)) {
    child.received().clear();
    result.printed_too_much = result.printed > limits.output_bytes;
    result.timed_out = running.seconds() > limits.seconds;
    if (result.printed_too_much || result.timed_out) child.stop();
  }
  return std::move(result);
}

int run_attached(const Command& command, Stdout output) {
  std::vector<Redirection> redirections;
  if (output == Stdout::to_stderr) redirections.push_back({STDERR_FILENO, STDOUT_FILENO});
  const int state = run_uncaptured(command, redirections, false);
  if (WIFSIGNALED(state) && WTERMSIG(state) == SIGINT) std::raise(SIGINT);
  return exit_status(state);
}

int run_without_input(const Command& command) {
  return exit_status(run_uncaptured(command, {}, true));
}

void replace_process(const std::string& program, Strings arguments) {
  execv(program.c_str(), pointers_to(arguments).data());
  throw std::system_error{errno, std::generic_category(), "cannot run " + program};
}

std::optional<std::string> find_program(std::string_view name) {
  for (std::string& folder : split(environment_value("PATH"), ':')) {
    if (access(folder.append("/").append(name).c_str(), X_OK) == 0) return folder;
  }
  return std::nullopt;
}

}  // namespace plab
