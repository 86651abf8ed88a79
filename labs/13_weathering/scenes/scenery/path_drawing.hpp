// Draws the paths of γ-tons.
#pragma once

#include "13_weathering/weathering.hpp"
#include "scene/draw_list.hpp"

namespace plab::weathering {

Color motion_color(Motion motion);

const char* motion_name(Motion motion);

/// Points along a free fall, up to `end`. If `end` is null, they cover 0.35 s.
std::vector<Vec3> free_fall_arc(const State& start, Vec3 gravity, const Vec3* end);

/// Draws the first `stops` stops of a path, coloured by motion, with one label for each motion.
void draw_path(DrawList& list, const World& world, const Ray& ray, const std::vector<Stop>& path,
               std::size_t stops);

}  // namespace plab::weathering
