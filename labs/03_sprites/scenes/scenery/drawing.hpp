/// \file
/// Cameras, quads and outlines that several of the lab's scenes draw.
#pragma once

#include "../simulation/stage_calls.hpp"
#include "scene/props.hpp"
#include "scene/sheets.hpp"

namespace plab::sprites {

/// The viewer's camera. Its lens is a typical one: every lens puts depths in the same order.
Camera camera_of(DrawList& list);

/// A level camera at `eye` that looks at `target`, which is not straight above or below it.
Camera camera_at(Vec3 eye, Vec3 target, const Lens& lens = {});

/// Draws once into a list that nobody sees, so that even a run with no picture says what is not
/// written yet.
void draw_once(const Scene& scene);

Quad quad_of(const Billboard& board, const Rectangle& part = {0, 0, 1, 1}, Vec3 light = Vec3{1},
             double alpha = 1);

/// A rectangle that faces +z.
Billboard poster(Vec3 centre, Vec2 size);

/// The part of a poster that shows this part of its texture.
Billboard part_of(const Billboard& poster, const Rectangle& part);

/// A batch that is blended as paint is, with nothing premultiplied.
QuadBatch paint_batch(std::shared_ptr<const Texture> texture);

/// A batch whose pixels are opaque or discarded, and need no order.
QuadBatch cutout_batch(std::shared_ptr<const Texture> texture,
                       double alpha_limit = default_alpha_limit);

void draw_outline(DrawList& list, const Billboard& board, Color color, double width = 3);

/// A model of a film camera, about `size` metres long, with its lens's back at the eye.
void draw_camera(DrawList& list, const Camera& camera, double size);

/// The horizontal unit vector at this angle about the y axis.
inline Vec3 horizontal(double angle) {
  return {std::sin(angle), 0, std::cos(angle)};
}

inline Sheet grid_of(const SpriteSheet& sheet) {
  return {sheet.columns, sheet.rows};
}

}  // namespace plab::sprites
