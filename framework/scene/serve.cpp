/// \file
/// The main function of a lab's module of scenes: it runs one scene and answers requests.
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "scene/simulation.hpp"
#include "scene/tracking.hpp"
#include "scene/wire.hpp"

namespace plab {
namespace {

std::map<std::string, SceneMaker>& scene_makers() {
  static std::map<std::string, SceneMaker> makers;
  return makers;
}

/// What in this frame is not a finite number, or "".
std::string first_non_number(const Frame& frame) {
  const std::vector<Sphere>& spheres = frame.draw_list.spheres;
  for (std::size_t i = 0; i < spheres.size(); ++i) {
    if (!is_finite(spheres[i].centre)) return fmt::format("the position of particle {}", i);
  }
  for (const Disc& disc : frame.draw_list.discs) {
    if (!is_finite(disc.centre) || !std::isfinite(disc.radius)) return "a disc's place or size";
  }
  for (const Probe& probe : frame.probes) {
    if (!std::isfinite(probe.value)) return fmt::format("the probe '{}'", probe.name);
  }
  return "";
}

class Server {
 public:
  Server(std::string name, std::uint64_t seed) : name_{std::move(name)}, seed_{seed} {}

  Reply answer(const Request& request) {
    Reply reply;
    try {
      if (!setup_) start(request.changes);
      for (const Setting& change : request.changes) setup_->change(change);
      // A scene that reaches an unwritten function without having asked first shows nothing.
      if (scene_ && !setup_->written([&] { advance(request, reply.frame); })) scene_.reset();
    } catch (const InputError& error) {
      return {Reply::Kind::bad_input, {}, error.what()};
    }
    number_ += request.steps;
    reply.frame.number = number_;
    reply.frame.parameters = setup_->declared();
    reply.frame.missing = setup_->missing();
    if (const std::string what = first_non_number(reply.frame); !what.empty()) {
      return {Reply::Kind::broken,
              {},
              fmt::format("At frame {}, {} is NaN or infinite. Look for 0/0, the root of a "
                          "negative number, or a time step that is too long.",
                          number_, what)};
    }
    return reply;
  }

 private:
  void start(const std::vector<Setting>& settings) {
    const auto maker = scene_makers().find(name_);
    if (maker == scene_makers().end()) throw InputError{"no code registers the scene " + name_};
    setup_.emplace(settings, seed_);
    setup_->written([&] { scene_ = maker->second(*setup_); });
    setup_->check_all_used();
  }

  void advance(const Request& request, Frame& frame) {
    for (int i = 1; i <= request.steps; ++i) {
      alarm(max_frame_seconds);
      scene_->step((number_ + i) * frame_seconds);
    }
    frame.probes = scene_->probes();
    frame.draw_list.given_viewpoint = viewpoint_of(request.camera);
    if (request.track) frame.particles = scene_->tracked();
    frame.has_velocities = !frame.particles.empty();
    const bool from_picture = request.track && !frame.has_velocities;
    if (request.draw || from_picture) scene_->draw(frame.draw_list);
    if (from_picture) frame.particles = drawn_particles(frame.draw_list);
    if (!request.draw) frame.draw_list = {};
  }

  std::string name_;
  std::uint64_t seed_;
  std::optional<Setup> setup_;
  std::unique_ptr<Scene> scene_;
  int number_ = 0;
};

bool send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(channel_descriptor, bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace

bool add_scene(const char* name, SceneMaker maker) noexcept {
  return scene_makers().emplace(name, maker).second;
}

}  // namespace plab

/// Arguments: SCENE SEED THREADS.
extern "C" int plab_module_main(int count, char** arguments) {
  using namespace plab;
  if (count != 4) return exit_bad_input;
  set_thread_count(std::atoi(arguments[3]));
  Server server{arguments[1], std::strtoull(arguments[2], nullptr, 10)};
  KnownMeshes known;
  std::string received;
  std::array<char, 4096> buffer{};
  for (;;) {
    alarm(0);
    const ssize_t size = read(channel_descriptor, buffer.data(), buffer.size());
    if (size <= 0) return exit_done;
    received.append(buffer.data(), size);
    while (const auto request = take_request(received)) {
      alarm(max_frame_seconds);
      const Reply reply = server.answer(*request);
      alarm(0);
      if (!send(encode(reply, known))) return exit_done;
    }
  }
}
