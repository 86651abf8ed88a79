// A calm sea at dusk. A shader draws it, and rays see a simpler copy.
#pragma once

#include "tiled_floor.hpp"

namespace plab::implicit_surfaces {

inline Vec3 setting_sun() {
  return glm::normalize(Vec3{-0.56, 0.03, -0.83});
}

/// The sky of Backdrop::dusk and its image in the sea. Extra lamps, which the camera never sees,
/// give the water its highlights.
inline Vec3 dusk_light(Vec3 d) {
  const double height = std::abs(d.y), low = 1 / (1 + 4 * height);
  const double sunward = std::max(glm::dot({d.x, height, d.z}, setting_sun()), 0.0);
  const Vec3 air = Vec3{0.3, 0.2, 0.28} + Vec3{2.6, 1.1, 0.15} * std::pow(sunward, 6);
  Vec3 light = glm::mix(Vec3{0.05, 0.2, 0.42}, air, low * low);
  if (d.y < 0) light = glm::mix(Vec3{0.01, 0.1, 0.17}, light, low * low * low);
  return light + Vec3{12, 7, 3} * lamp_brightness(d, setting_sun(), 0.1) +
         Vec3{1.6, 4.2, 6} * lamp_brightness(d, {0.72, 0.54, -0.436}, 0.42) +
         Vec3{1.2, 2.6, 3.6} * lamp_brightness(d, {-0.8, 0.6, 0}, 0.4) +
         Vec3{14, 18, 22} * lamp_brightness(d, {0.36, 0.64, 0.679}, 0.25);
}

/// Quad 0 is the sea, and has the time in its light. Quad 1 is not drawn: it says where the
/// ray-traced picture stands, so that the ripples can mirror it.
inline constexpr const char* sea_shader = R"(
VARYING vec3 point;
flat VARYING vec3 origin, across, down;
flat VARYING vec2 time_and_gain;

#ifdef VERTEX
void main() {
  point = corner_position(0, gl_VertexID);
  origin = corner_position(1, 2);
  across = corner_position(1, 3) - origin;
  down = corner_position(1, 0) - origin;
  time_and_gain = vec2(quad_light(0).x, quad_light(1).x);
  gl_Position = gl_InstanceID == 0 ? to_clip(point) : nowhere;
}
#else
vec2 wave(vec2 k, float pace) { return normalize(k) * sin(dot(k, point.xz) + pace * time_and_gain.x); }

void main() {
  float range = length(point - eye), r = length(point.xz) + 0.01;
  vec2 swell = wave(vec2(0.9, 2.3), 1.3) + wave(vec2(-2.1, 3.7), 1.9);
  vec2 chop = wave(vec2(5.3, 9.1) + 0.3 * swell / range, 3.1) + wave(vec2(-11.0, 17.3), 4.3);
  vec2 rings = point.xz / r * sin(19.0 * r - 6.0 * time_and_gain.x + swell.x) / (1.0 + r * r);
  vec2 slope = (0.016 * swell + 0.012 * chop / (1.0 + 0.02 * range * range)) / (1.0 + 0.03 * range) +
               0.07 * rings;
  vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));
  vec3 ray = reflect((point - eye) / range, normal);
  ray.y = abs(ray.y);

  float low = 1.0 / (1.0 + 6.0 * ray.y);
  vec3 light = mix(zenith, air(ray), low * low) + sun_light * 1.6 / (1.0 + 1500.0 * (1.0 - dot(ray, sun)));
  float grazing = 1.0 - ray.y;
  light *= 0.1 + 0.8 * grazing * grazing * grazing * grazing;

  float t = dot(origin - point, forward) / dot(ray, forward);
  vec3 place = point + t * ray - origin;
  vec2 uv = vec2(dot(place, across) / dot(across, across), dot(place, down) / dot(down, down));
  vec4 mirrored = texel(clamp(uv, 0.0, 1.0));
  if (t > -0.3 && time_and_gain.y > 0.0 && uv == clamp(uv, 0.0, 1.0)) {
    light = light * (1.0 - 0.7 * mirrored.a) + 0.5 * time_and_gain.y * mirrored.rgb;
  }
  pixel = vec4(light + vec3(0.002, 0.012, 0.024) + vec3(0.01, 0.07, 0.1) / (1.0 + 5.0 * r * r), 1);
}
#endif
)";

/// `picture` comes from a RayTracedImage, and may have no quad. The sea mirrors it as if it stood
/// at the origin.
inline QuadBatch sea_under(const QuadBatch& picture, const Viewpoint& view, double time) {
  constexpr float far = 3000;
  const Quad sea{{Point{-far, 0, far}, {far, 0, far}, {far, 0, -far}, {-far, 0, -far}},
                 glm::vec4{static_cast<float>(std::fmod(time, 20 * pi))}};
  Quad stand = picture.quads.empty() ? Quad{sea.corners, glm::vec4{0}} : picture.quads[0];
  for (Point& corner : stand.corners) {
    const Vec3 way = Vec3{corner} - view.eye;
    if (!picture.quads.empty())
      corner = view.eye - way * (glm::dot(view.eye, view.forward) / glm::dot(way, view.forward));
  }
  return {.texture = picture.texture,
          .depth_write = true,
          .shader = sea_shader,
          .shader_name = "sea.hpp",
          .quads = {sea, stand}};
}

}  // namespace plab::implicit_surfaces
