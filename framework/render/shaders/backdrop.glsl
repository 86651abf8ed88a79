// A band of rows of sky, of FLOOR or of SPACE.

#include "lighting.glsl"

VARYING vec3 ray;  // From the eye, one unit deep.

#ifdef FLOOR
// Where the ray meets the floor, in the sun's clip space, times -ray.y.
VARYING vec3 scaled_sun_clip;
#endif

#ifdef VERTEX

uniform float bottom, top;

void main() {
  vec2 at = vec2(quad_corner().x, quad_corner().y < 0.0 ? bottom : top);
  vec2 slope = ((at * 0.5 + 0.5) * resolution - focus) / focal_length;
  ray = forward + slope.x * right + slope.y * up;
  gl_Position = vec4(at, 0, 1);
#ifdef FLOOR
  // The floor is at the depth -eye.y / ray.y. It is put a little deeper, to stay under what lies
  // on it.
  gl_Position.z = 1.0 + 0.9995 * 2.0 * nearest * ray.y / eye.y;
  scaled_sun_clip = (world_to_sun * vec4(ray * eye.y - eye * ray.y, -ray.y)).xyz;
#endif
}

#else

const vec3 low_sky = vec3(0.011, 0.024, 0.072);

// Both sky and floor tend to one colour at the horizon. `height` is the sine of the elevation.
vec3 hall(float height) {
  float near_horizon = 1.0 / (1.0 + 260.0 * height * height);
  return mix(low_sky, zenith, clamp(2.2 * height, 0.0, 1.0)) + (horizon - low_sky) * near_horizon;
}

#ifdef FLOOR
// How much of this sample the lines at whole metres cover. They fade once they crowd together.
float grid(vec2 at) {
  vec2 sample_size = fwidth(at) + 1e-6;
  vec2 width = max(vec2(0.008), 0.5 * sample_size);
  vec2 cover = clamp((width - abs(fract(at + 0.5) - 0.5)) / sample_size + 0.5, 0.0, 1.0);
  cover *= sqrt(0.008 / width) * clamp(1.5 - 5.0 * sample_size, 0.0, 1.0);
  return max(cover.x, cover.y);
}

// A pool of light round the subject, so that what flies above it is seen against the dark.
vec3 floor_light(vec3 direction) {
  float steps = 1.0 / max(-ray.y, 1e-5);
  vec2 at = eye.xz + ray.xz * (eye.y * steps);
  vec2 off = (at - target.xz) / orbit_distance;
  float spread = dot(off, off);
  float pool = 1.0 / (1.0 + spread * (1.6 + 7.0 * spread));
  vec3 light = vec3(0.34, 0.35, 0.36);
#ifdef SHADOW_TAPS
  light *= mix(vec3(0.24, 0.28, 0.37), vec3(1), sunshine(scaled_sun_clip * steps));
#endif
  light = light * pool + 0.35 * lamplight(vec3(at.x, 0, at.y), vec3(0, 1, 0));
  float line = grid(at);
  return hall(direction.y) + light * (1.0 - 0.42 * line) +
         line * (1.0 - pool) * vec3(0.014, 0.028, 0.05) / (1.0 + 0.3 * spread);
}
#endif

void main() {
  vec3 direction = normalize(ray);
#if defined(FLOOR)
  vec3 light = floor_light(direction);
#elif defined(SPACE)
  float latitude = dot(direction, vec3(0.55, 0.75, -0.37));
  vec3 tint = mix(vec3(0.004, 0.010, 0.030), vec3(0.013, 0.007, 0.028), 0.5 + 0.5 * direction.x);
  vec3 light = zenith + tint / (1.0 + 22.0 * latitude * latitude);
#else
  vec3 light = hall(direction.y);
#endif
  pixel = vec4(light, 1);
}

#endif
