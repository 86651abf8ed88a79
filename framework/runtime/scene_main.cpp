#include "runtime/scene_server.hpp"

/// plab_host calls this in every module of scenes.
extern "C" int plab_module_main(int count, char** arguments) {
  return plab::serve_scene(count, arguments);
}
