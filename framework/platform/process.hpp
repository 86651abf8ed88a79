/// \file
/// Other programs, started without a shell so that arguments stay text. None of them outlives this
/// process, even if this one is killed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "platform/system.hpp"
#include "support/text.hpp"

namespace plab {

struct Command {
  Strings arguments;                 ///< The program, looked up in PATH, and its arguments.
  Strings environment{};             ///< "NAME=VALUE", overriding this process's environment.
  bool inherits_environment = true;  ///< If false, `environment` is all that the program gets.
  int from_peer = -1, to_peer = -1;  ///< Pipes that a ChildProcess gets as its peer descriptors.
  /// The program cleans up and ends by itself when its channel closes, so it must not be killed
  /// when this process ends.
  bool watches_channel = false;

  void add(const Strings& more) { arguments.insert(arguments.end(), more.begin(), more.end()); }
};

/// The descriptors that a ChildProcess has beside the standard three.
inline constexpr int report_descriptor = 3;   ///< For the records of platform/host_report.hpp.
inline constexpr int channel_descriptor = 4;  ///< A two-way stream of bytes.
/// Pipes from and to another child, or else /dev/null. A round trip by pipe takes 40% less
/// processor time than one by socket.
inline constexpr int from_peer_descriptor = 5, to_peer_descriptor = 6;

/// No child inherits these unless its Command names them.
struct Pipe {
  Pipe();
  Descriptor reading, writing;
};

/// What a child has done so far.
struct ProcessResult {
  int status = -1;                ///< Its exit status, or -1 if it has none.
  int signal = 0;                 ///< The signal that ended it, if one did.
  bool timed_out = false;         ///< Stopped for running too long.
  bool printed_too_much = false;  ///< Stopped for printing too much.
  std::size_t printed = 0;        ///< Bytes written to standard output and error.
  std::string output;             ///< The first 256 KiB of them.
  std::string output_tail;        ///< The last 16 KiB.
  std::string report;             ///< What it wrote to report_descriptor.
};

/// A program with no input, whose output is collected. It and whatever it started are killed when
/// this object is destroyed.
class ChildProcess {
 public:
  /// Throws std::system_error if the program cannot be started.
  explicit ChildProcess(const Command& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Waits up to `seconds` for something to happen, and collects it. False once the child is gone.
  bool pump(double seconds);
  /// Asks the child to end, which lets it report where it was, and then kills it.
  void stop();

  void send(std::string_view bytes);
  /// Tells the child that nothing more will be sent.
  void finish_sending();
  std::string& received() { return received_; }  ///< From the channel. Erase what you consume.
  ProcessResult& result() { return result_; }

 private:
  bool collect(double seconds);
  void reap();

  int id_ = 0;
  bool is_watched_;
  Descriptor output_, report_, channel_;
  std::string received_;
  ProcessResult result_;
};

struct CaptureLimits {
  double seconds = 600;
  std::size_t output_bytes = 32 << 20;
};

/// Runs a ChildProcess to its end, or to a limit.
ProcessResult run_captured(const Command& command, CaptureLimits limits = {});

enum class Stdout { keep, to_stderr };

/// Runs a program on this terminal. Returns its exit status, or 128 plus the signal that ended it.
int run_attached(const Command& command, Stdout output = Stdout::keep);
/// The same for a program that reads no input, such as a build. If this process ends first, the
/// programs that it has started are stopped too.
int run_without_input(const Command& command);

/// Runs `program` in place of this process. `arguments` start with the name that it is given.
[[noreturn]] void replace_process(const std::string& program, Strings arguments);

/// The full path of a program in PATH.
std::optional<std::string> find_program(std::string_view name);

}  // namespace plab
