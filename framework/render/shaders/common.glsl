// The camera and the light, which go before every shader. All colours are linear light.

layout(std140) uniform View {
  mat4 world_to_clip;
  mat4 world_to_sun;
  vec3 eye;
  float focal_length;  // In samples.
  vec3 right;
  float nearest;
  vec3 up;
  float shadow_texel;  // m
  vec3 forward;
  float orbit_distance;
  vec3 target;
  float shadow_side;  // In texels.
  vec3 sun;           // The unit vector towards it.
  float haze;         // 1 over the square of the distance that half hides things.
  vec3 sun_light;
  float eye_light;  // From a lamp at the eye, so that no side is black.
  vec3 sky_light;
  float lamp_softness;  // m^2
  vec3 ground_light;
  float cloud_light;
  vec3 lamp_position;
  vec3 lamp_light;  // At 1 m.
  vec3 zenith;
  vec3 horizon;
  vec3 sun_glow;
  vec2 resolution;  // In samples.
  vec2 focus;       // The sample that looks along `forward`.
};

vec3 to_linear(vec3 srgb) {
  vec3 c = max(srgb, 0.0);
  return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec3 turned(vec4 quaternion, vec3 v) {
  return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

// The sky's colour at the horizon, under a unit direction.
vec3 air(vec3 direction) {
  float sunward = max(dot(direction, sun), 0.0);
  return horizon + sun_glow * sunward * sunward * sunward;
}

// The light that the air adds on the way from a point to the eye, and the share that it lets by.
vec4 haze_before(vec3 point) {
#ifdef NO_HAZE
  return vec4(0, 0, 0, 1);
#else
  vec3 way = point - eye;
  float range2 = dot(way, way);
  float clear = 1.0 / (1.0 + haze * range2);
  return vec4(air(way * inversesqrt(range2 + 1e-12)) * (1.0 - clear), clear);
#endif
}

vec3 through_haze(vec3 light, vec3 point) {
  vec4 veil = haze_before(point);
  return light * veil.a + veil.rgb;
}

#ifdef VERTEX

#define VARYING out
const vec4 nowhere = vec4(2, 2, 2, 1);

// Each frame's particles, as entries of four floats. See render/particle_packing.cpp.
uniform usamplerBuffer particle_data;
vec4 particle_entry(int at) { return uintBitsToFloat(texelFetch(particle_data, at)); }

// The corners of a strip of two triangles, from (-1, -1) to (1, 1).
vec2 quad_corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }

// A unit vector at right angles to `axis`, and level if it can be.
vec3 side_of(vec3 axis) {
  return normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
}

// The offset to this corner of a square at right angles to `axis`, with a side of 2.
vec3 corner_across(vec3 axis) {
  vec3 side = side_of(axis);
  return quad_corner().x * side + quad_corner().y * cross(side, axis);
}

// With CASTING, a shader draws what the sun sees.
vec4 to_clip(vec3 point) {
#ifdef CASTING
  return world_to_sun * vec4(point, 1);
#else
  return world_to_clip * vec4(point, 1);
#endif
}

#else

#define VARYING in
out vec4 pixel;  // Multiplied by its alpha.

// All of a frame's textures, as layers: one view of them stops at the edge, and the other repeats.
uniform sampler2DArray sheets, tiles;

// A sample of them as light, and opacity. Layer -1 is white.
vec4 look_up(sampler2DArray textures, vec2 uv, float layer) {
  vec4 stored = texture(textures, vec3(uv, layer), -0.4);
  vec3 c = stored.rgb / max(stored.a, 1e-4);
  // A polynomial stands in for to_linear(), whose power is slow on a CPU.
  vec3 light = c * (0.0511 + c * (0.4427 + c * (0.7325 - c * 0.2297)));
  return layer < 0.0 ? vec4(1) : vec4(light, stored.a);
}

#endif
