#include "runner/supervisor.hpp"

#include <csignal>
#include <fstream>
#include <sstream>

#include "platform/sandbox_init/protocol.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr double tick_seconds = sandbox_init::tick_milliseconds / 1000.0;

/// How many processes Linux has killed for lack of memory since it started.
long out_of_memory_kills() {
  std::ifstream counters{"/proc/vmstat"};
  std::string name;
  for (long count = 0; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

/// The parent's side of one `plab_sandbox_init`.
class Supervisor {
 public:
  explicit Supervisor(const SupervisedProgram& program, int from_peer = -1, int to_peer = -1)
      : program_{program}, child_{command_of(program, from_peer, to_peer)} {}

  /// After an error, `plab_sandbox_init` gets time to stop the program and all that it started.
  ~Supervisor() {
    child_.finish_sending();
    const Stopwatch clock;
    while (clock.seconds() < 3 && child_.pump(tick_seconds)) {
    }
  }

  /// Waits up to `seconds` for something to happen. Returns false once the program has ended.
  bool pump(double seconds) {
    running_ = child_.pump(seconds);
    std::string& received = child_.received();
    const std::size_t ticks =
        std::min(received.find_first_not_of(sandbox_init::asleep_tick), received.size());
    received.erase(0, ticks);
    asleep_ticks += static_cast<int>(ticks);
    if (ticks > 0) since_asleep_.emplace();
    if (running_) enforce_limits();
    return running_;
  }

  bool is_asleep_or_ended() const {
    return !running_ || (since_asleep_ && since_asleep_->seconds() < 2 * tick_seconds);
  }

  /// Stops the program if it has been asleep for longer than its limit.
  void limit_sleep(int ticks) {
    const int limit = program_.limits.asleep_seconds;
    if (limit > 0 && ticks * tick_seconds > limit && stop(SIGALRM)) result_.timed_out = true;
  }

  /// Sends the signal, which lets a host report its stack, and kills the program soon after.
  /// Returns false if it has ended or is being stopped already.
  bool stop(int signal) {
    if (!running_ || since_stop_) return false;
    since_stop_.emplace();
    send(signal);
    return true;
  }

  SupervisedResult finish() {
    const bool timed_out = result_.timed_out;
    static_cast<ProcessResult&>(result_) = std::move(child_.result());
    result_.timed_out = timed_out;
    for (std::string* text : {&result_.output, &result_.output_tail, &result_.report}) {
      *text = program_.workspace.with_original_paths(std::move(*text));
    }
    result_.memory_ran_out = out_of_memory_kills() != kills_before_;
    read_ending(child_.received());
    return result_;
  }

  int asleep_ticks = 0;

 private:
  static Command command_of(const SupervisedProgram& program, int from_peer, int to_peer) {
    Command command = program.workspace.supervised(program.command, program.limits);
    command.from_peer = from_peer;
    command.to_peer = to_peer;
    command.watches_channel = true;
    return command;
  }

  void send(int signal) { child_.send(std::string(1, static_cast<char>(signal))); }

  void enforce_limits() {
    if (since_stop_ && since_stop_->seconds() > 60)
      throw MachineError{"a program could not be stopped."};
    const SupervisorLimits& limits = program_.limits;
    const std::size_t megabytes = child_.result().printed >> 20U;
    if (limits.output_megabytes > 0 && megabytes >= std::size_t(limits.output_megabytes) &&
        !std::exchange(muted_, true)) {
      send(SIGUSR1);
    }
    if (clock_.seconds() > limits.wall_seconds && stop(SIGALRM)) {
      result_.timed_out = result_.passed_deadline = true;
    }
    const double max_wall_seconds = 5.0 * (limits.cpu_seconds + limits.asleep_seconds) + 60;
    if (clock_.seconds() > max_wall_seconds && stop(SIGALRM))
      result_.timed_out = result_.starved = true;
  }

  void read_ending(const std::string& text) {
    if (text.starts_with("fault ")) throw MachineError{split(text, '\n').at(0).substr(6)};
    std::istringstream fields{text};
    std::string ended, why;
    if (!(fields >> ended >> result_.status >> result_.signal >> why)) {
      throw MachineError{"plab_sandbox_init did not start, or was killed. " +
                         printable(trim(result_.output), 200)};
    }
    result_.filled_disk = why == "disk" || result_.signal == SIGXFSZ;
    if (result_.signal != SIGKILL) return;
    // The program ignored the first signal, and was killed for that.
    if (why == "cpu") result_.signal = SIGXCPU;
    if (why == "told" || why == "disk") result_.signal = SIGTERM;
  }

  const SupervisedProgram& program_;
  long kills_before_ = out_of_memory_kills();
  ChildProcess child_;
  Stopwatch clock_;
  SupervisedResult result_;
  std::optional<Stopwatch> since_asleep_, since_stop_;
  bool running_ = true, muted_ = false;
};

}  // namespace

SupervisedResult run_supervised(const SupervisedProgram& program) {
  Supervisor process{program};
  while (process.pump(tick_seconds)) process.limit_sleep(process.asleep_ticks);
  return process.finish();
}

PairResult run_connected(const SupervisedProgram& test, const SupervisedProgram& stage) {
  std::optional<Pipe> to_stage{std::in_place}, to_test{std::in_place};
  Supervisor tester{test, to_test->reading.number(), to_stage->writing.number()};
  Supervisor student{stage, to_stage->reading.number(), to_test->writing.number()};
  // Each process must see its pipes close when the other ends.
  to_stage.reset();
  to_test.reset();

  int both_asleep = 0;
  while (student.pump(tick_seconds)) {
    tester.pump(0);
    const int ticks = std::exchange(student.asleep_ticks, 0);
    if (tester.is_asleep_or_ended()) both_asleep += ticks;
    student.limit_sleep(both_asleep);
  }
  tester.asleep_ticks = 0;
  while (tester.pump(tick_seconds)) tester.limit_sleep(tester.asleep_ticks);
  return {tester.finish(), student.finish()};
}

}  // namespace plab
