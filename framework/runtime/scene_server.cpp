#include "runtime/scene_server.hpp"

#include <array>
#include <cstdlib>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "platform/process.hpp"
#include "runtime/scene_driver.hpp"
#include "runtime/wire.hpp"

namespace plab {

int serve_scene(int count, char** arguments) {
  if (count != 5) return exit_bad_input;
  set_thread_count(std::atoi(arguments[3]));
  SceneDriver driver{arguments[1], std::strtoull(arguments[2], nullptr, 10), arguments[4],
                     [] { set_alarm(max_frame_seconds); }};
  SharedResources resources;
  std::string received;
  std::array<char, 4096> buffer{};
  for (;;) {
    set_alarm(0);
    const std::size_t size = read_some(channel_descriptor, buffer);
    if (size == 0) return exit_done;
    received.append(buffer.data(), size);
    while (const auto request = decode_request(received)) {
      set_alarm(max_frame_seconds);
      const Reply reply = driver.answer(*request);
      set_alarm(0);
      if (!write_all(channel_descriptor, encode(reply, resources))) return exit_done;
    }
  }
}

}  // namespace plab
