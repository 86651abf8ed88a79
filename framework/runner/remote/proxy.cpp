#include "runner/remote/proxy.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "platform/host_report.hpp"
#include "platform/process.hpp"

namespace plab::remote {
namespace {

/// Up to these, the calls of a test take well under its time limit. `author check` enforces them.
constexpr std::size_t max_messages = 1'000'000;
constexpr std::size_t max_bytes = 1'000'000'000;

/// After this many, both processes move to one core. They only take turns, and waking an idle core
/// for each message costs more than the message itself.
constexpr std::size_t messages_before_pinning = 10'000;

class HostConnection : public Connection {
 public:
  explicit HostConnection(const std::vector<Handler>& functions)
      : Connection{from_peer_descriptor, to_peer_descriptor, functions} {}

 private:
  void on_message(std::size_t bytes) override {
    const bool was_heavy = is_heavy();
    if (++messages_ == messages_before_pinning) {
      pin_to_core(std::atoi(environment_value("PLAB_TEST_CORE").c_str()));
    }
    bytes_ += bytes;
    if (is_heavy() && !was_heavy) report("heavy_traffic", "yes");
  }
  [[noreturn]] void on_closed() override {
    std::fflush(nullptr);
    std::raise(SIGPIPE);  // The host's crash handler reports the input and the stack.
    std::_Exit(EXIT_FAILURE);
  }
  bool is_heavy() const { return messages_ > max_messages || bytes_ > max_bytes; }

  std::size_t messages_ = 0, bytes_ = 0;
};

std::vector<Handler>& registered_functions() {
  static std::vector<Handler> functions;
  return functions;
}

}  // namespace

Connection& stage_connection() {
  static HostConnection connection{{}};
  return connection;
}

FunctionId register_function(Handler handler) {
  registered_functions().push_back(std::move(handler));
  return registered_functions().size();
}

int serve_registered_functions() {
  HostConnection{registered_functions()}.serve();
  return EXIT_SUCCESS;
}

}  // namespace plab::remote
