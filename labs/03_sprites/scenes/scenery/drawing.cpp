#include "drawing.hpp"

#include "geometry/models.hpp"

namespace plab::sprites {

Camera camera_of(DrawList& list) {
  const Viewpoint& view = list.viewpoint();
  return {view.eye, view.right, view.up, view.forward, {glm::radians(40.0), 16.0 / 9, 0.2, 500}};
}

Camera camera_at(Vec3 eye, Vec3 target, const Lens& lens) {
  const Vec3 forward = glm::normalize(target - eye);
  const Vec3 right = glm::normalize(Vec3{-forward.z, 0, forward.x});
  return {eye, right, glm::cross(right, forward), forward, lens};
}

void draw_once(const Scene& scene) {
  DrawList unseen;
  scene.draw(unseen);
}

Quad quad_of(const Billboard& board, const Rectangle& part, Vec3 light, double alpha) {
  return {{board.bottom_left, board.bottom_right, board.top_right, board.top_left},
          {light, alpha},
          {part.left, part.top, part.right, part.bottom}};
}

Billboard poster(Vec3 centre, Vec2 size) {
  const auto corner = [&](double x, double y) { return centre + Vec3{size * Vec2{x, y}, 0}; };
  return {corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)};
}

Billboard part_of(const Billboard& poster, const Rectangle& part) {
  const auto at = [&](double u, double v) {
    return poster.top_left + u * (poster.top_right - poster.top_left) +
           v * (poster.bottom_left - poster.top_left) + Vec3{0, 0, 0.02};
  };
  return {at(part.left, part.bottom), at(part.right, part.bottom), at(part.right, part.top),
          at(part.left, part.top)};
}

QuadBatch paint_batch(std::shared_ptr<const Texture> texture) {
  return {.texture = std::move(texture), .source = BlendFactor::alpha, .premultiplied = false};
}

QuadBatch cutout_batch(std::shared_ptr<const Texture> texture, double alpha_limit) {
  return {.texture = std::move(texture),
          .destination = BlendFactor::zero,
          .premultiplied = false,
          .depth_write = true,
          .alpha_limit = static_cast<float>(alpha_limit)};
}

void draw_outline(DrawList& list, const Billboard& board, Color color, double width) {
  list.path(
      {board.bottom_left, board.bottom_right, board.top_right, board.top_left, board.bottom_left},
      color, width);
}

void draw_camera(DrawList& list, const Camera& camera, double size) {
  // In the model, y is forward and z is up.
  static const auto body =
      std::make_shared<Mesh>(box_mesh({{-0.17, -0.7, -0.22}, {0.17, 0, 0.22}}));
  static const auto lens = std::make_shared<Mesh>(
      lathe_mesh({{0.11, 0}, {0.11, 0.14}, {0.11, 0.14}, {0.2, 0.3}, {0.2, 0.3}, {0, 0.2}}, 24));
  const glm::mat4 place{glm::dmat4{{size * camera.right, 0},
                                   {size * camera.forward, 0},
                                   {size * camera.up, 0},
                                   {camera.eye, 1}}};
  list.models.push_back({body, rgb(0xe8e2d4), place});
  list.models.push_back({lens, rgb(0x404858), place});
  const Turn turn = glm::quat_cast(glm::mat3{Mat3{camera.right, camera.forward, camera.up}});
  for (const double back : {0.16, 0.56}) {
    list.ellipsoids.push_back({camera.eye + size * (0.39 * camera.up - back * camera.forward),
                               size * Vec3{0.06, 0.2, 0.2}, turn, rgb(0x404858)});
  }
}

}  // namespace plab::sprites
