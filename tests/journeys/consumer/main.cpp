// Asks a question of a mesh, and draws it. This project was written for commit 22aa5df, and shows
// that such projects still build, so do not change its code to follow the framework.
#include <fmt/format.h>

#include "core/files.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/models.hpp"
#include "render/context.hpp"
#include "render/renderer.hpp"

int main() {
  using namespace plab;
  const auto box = std::make_shared<const Mesh>(box_mesh({{-1, 0, -1}, {1, 2, 1}}));
  fmt::print("The box is {:g} m away.\n", MeshIndex{box}.nearest({4, 1, 0}).distance);

  const auto context = open_egl_context();
  const Size size{320, 240};
  const Canvas canvas{size};
  DrawList list;
  list.models.push_back({box, rgb(0xe0a030)});
  Renderer{Quality::fast}.draw(list, Camera{{{0, 1, 0}, 6, 30, 20}, size}, canvas.target());
  write_file("box.png", encode_png(canvas.read()));
}
