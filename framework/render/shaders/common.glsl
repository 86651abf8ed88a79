// The camera and the light, which go before every shader.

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
  float ground;  // 1 over a floor, 0 in space.
  vec3 sun;      // The unit vector towards it.
  float unused;
  vec2 resolution;  // In samples.
  vec2 focus;       // The sample that looks along `forward`.
};

const vec3 sun_light = vec3(1.0, 0.93, 0.82);
const vec3 sky_light = vec3(0.30, 0.36, 0.50);

vec3 to_linear(vec3 srgb) { return pow(max(srgb, 0.0), vec3(2.2)); }

// Two square roots stand in for the power 1/2.2, which is slow on a CPU.
vec3 to_srgb(vec3 light) {
  vec3 root = sqrt(light);
  return mix(root, sqrt(root), 0.17);
}

// Leaves light up to 0.7 as it is, and bends the rest towards 1.
vec3 tone_map(vec3 light) {
  vec3 excess = max(light - 0.7, 0.0);
  return light - excess + 0.3 * excess / (0.3 + excess);
}

#ifdef VERTEX

#define VARYING out
const vec4 nowhere = vec4(2, 2, 2, 1);

// The corners of a strip of two triangles, from (-1, -1) to (1, 1).
vec2 quad_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// The offset to this corner of a square at right angles to `axis`, with a side of 2.
vec3 corner_across(vec3 axis) {
  vec3 side = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  return quad_corner().x * side + quad_corner().y * cross(side, axis);
}

#else

#define VARYING in
out vec4 pixel;  // sRGB, multiplied by its alpha.

#ifdef SHADOW_TAPS
uniform sampler2DShadow shadow_map;

// The share of the sun that reaches a point, given in the sun's clip space.
float sunshine(vec3 clip) {
  vec3 at = clip * 0.5 + 0.5;
#if SHADOW_TAPS == 1
  float lit = texture(shadow_map, at);
#else
  vec3 d = vec3(0.9, 0.4, 0) / float(textureSize(shadow_map, 0).x);
  vec3 e = vec3(-d.y, d.x, 0);
  float lit = 0.25 * (texture(shadow_map, at + d) + texture(shadow_map, at - d) +
                      texture(shadow_map, at + e) + texture(shadow_map, at - e));
#endif
  // Shadows fade out towards the edge of the map.
  vec3 edge = abs(clip);
  return mix(lit, 1.0, clamp(10.0 * max(edge.x, max(edge.y, edge.z)) - 9.0, 0.0, 1.0));
}

// The point is lifted off its surface, so that the surface does not shade itself.
float sunshine_on(vec3 point, vec3 normal) {
  return sunshine((world_to_sun * vec4(point + shadow_texel * (2.0 * normal + sun), 1)).xyz);
}
#endif

// A highlight that is 1 where `normal` mirrors `light` into the eye. Schlick's stand-in for a power.
float highlight(vec3 normal, vec3 to_eye, vec3 light, float sharpness) {
  float c = max(dot(normal, normalize(to_eye + light)), 0.0);
  float h = c / (sharpness - sharpness * c + c);
  return h * h;
}

// The light that leaves a glossy surface: from the sun, the sky, the floor and a lamp at the eye.
vec3 shade(vec3 albedo, vec3 normal, vec3 to_eye, float lit, float gloss) {
  float facing = clamp(dot(normal, to_eye), 0.0, 1.0);
  float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
  vec3 from_below = vec3(0.03) + ground * vec3(0.10, 0.10, 0.11);
  vec3 around = mix(from_below, sky_light, 0.5 + 0.5 * normal.y) * 0.75 + 0.16 * facing;
  vec3 direct = sun_light * lit * max(dot(normal, sun), 0.0);
  vec3 mirrored = direct * highlight(normal, to_eye, sun, 40.0) + 0.35 * rim * sky_light;
  return albedo * (around + 0.9 * direct) + gloss * mirrored;
}

#endif
