#include "runtime/scene_server.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "platform/process.hpp"
#include "runtime/scene_driver.hpp"
#include "runtime/wire.hpp"

namespace plab {
namespace {

bool send_to_parent(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(channel_descriptor, bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace

int serve_scene(int count, char** arguments) {
  if (count != 5) return exit_bad_input;
  set_thread_count(std::atoi(arguments[3]));
  SceneDriver driver{arguments[1], std::strtoull(arguments[2], nullptr, 10), arguments[4],
                     [] { alarm(max_frame_seconds); }};
  SharedResources resources;
  std::string received;
  std::array<char, 4096> buffer{};
  for (;;) {
    alarm(0);
    const ssize_t size = read(channel_descriptor, buffer.data(), buffer.size());
    if (size <= 0) return exit_done;
    received.append(buffer.data(), size);
    while (const auto request = decode_request(received)) {
      alarm(max_frame_seconds);
      const Reply reply = driver.answer(*request);
      alarm(0);
      if (!send_to_parent(encode(reply, resources))) return exit_done;
    }
  }
}

}  // namespace plab
