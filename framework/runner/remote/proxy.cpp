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

class HostConnection : public Connection {
 public:
  explicit HostConnection(const std::vector<Handler>& functions)
      : Connection{from_peer_descriptor, to_peer_descriptor, functions} {}

 private:
  void on_message(std::size_t bytes) override {
    const bool was_heavy = is_heavy();
    ++messages_;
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
