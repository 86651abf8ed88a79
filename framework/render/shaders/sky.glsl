// An open sky with clouds. It is smooth, so it is worked out on a grid and not at every pixel.

VARYING vec3 light;

#ifdef VERTEX

uniform int columns, rows;

float lattice(ivec2 cell) {
  uint h = uint(cell.x + 9000) * 0x9e3779b1u ^ uint(cell.y + 9000) * 0x85ebca77u;
  h = (h ^ (h >> 15)) * 0x2c1b3c6du;
  return float((h ^ (h >> 13)) >> 8) / 16777216.0;
}

float value_noise(vec2 at) {
  ivec2 cell = ivec2(floor(at));
  vec2 f = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(lattice(cell), lattice(cell + ivec2(1, 0)), f.x),
             mix(lattice(cell + ivec2(0, 1)), lattice(cell + ivec2(1, 1)), f.x), f.y);
}

float cloud(vec2 at) {
  return 0.54 * value_noise(at) + 0.27 * value_noise(2.1 * at + 7.0) +
         0.13 * value_noise(4.3 * at) + 0.06 * value_noise(8.9 * at + 3.0);
}

void main() {
  vec2 at = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / vec2(columns, rows);
  gl_Position = vec4(2.0 * at - 1.0, 0, 1);
  vec2 slope = (at * resolution - focus) / focal_length;
  vec3 direction = normalize(forward + slope.x * right + slope.y * up);
  float height = max(direction.y, 0.0);
  float low = 1.0 / (1.0 + 6.0 * height);
  light = mix(zenith, air(direction), low * low);
  float off_sun = 1.0 - dot(direction, sun);
  light += sun_light * cloud_light * 1.5 / (1.0 + 900.0 * off_sun) * min(40.0 * height, 1.0);

  vec2 overhead = 1.7 * direction.xz / (height + 0.16);
  float thickness = cloud(overhead);
  // A cloud is bright where it thins out towards the sun.
  float sunny = clamp(0.6 + 3.5 * (thickness - cloud(overhead + 0.25 * sun.xz)), 0.0, 1.0);
  vec3 white = 0.55 * air(direction) + 0.25 * zenith + cloud_light * sun_light * (0.1 + 0.4 * sunny);
  float cover = smoothstep(0.5, 0.74, thickness) * smoothstep(0.01, 0.12, height);
  light = mix(light, white, 0.9 * cover * min(8.0 * cloud_light, 1.0));
}

#else

void main() { pixel = vec4(light, 1); }

#endif
