// One small triangle for each star, placed by a hash of its number.

VARYING vec2 offset;  // From the star's centre, in radii.
flat VARYING vec3 tint;

#ifdef VERTEX

uniform float has_horizon;

float draw_from(inout uint state) {
  state = (state ^ (state >> 15)) * 0x2c1b3c6du + 0x9e3779b9u;
  state = (state ^ (state >> 13)) * 0x297a2d39u;
  return float(state >> 8) / 16777216.0;
}

void main() {
  uint state = uint(gl_VertexID / 3);
  float height = 2.0 * draw_from(state) - 1.0;
  float angle = 6.2831853 * draw_from(state);
  float brightness = pow(draw_from(state), 6.0);
  vec2 level = sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle));
  vec4 clip = world_to_clip * vec4(level.x, height, level.y, 0);

  int corner = gl_VertexID % 3;
  offset = corner == 0 ? vec2(0, 2) : vec2(corner == 1 ? -1.74 : 1.74, -1);
  tint = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), draw_from(state));
  tint = to_linear(tint * (0.26 + 0.6 * brightness));
  tint *= mix(1.0, smoothstep(0.02, 0.25, height), has_horizon);
  float radius = max((1.3 + 1.1 * brightness) * resolution.y / 720.0, 1.0);
  vec2 at = clip.xy / clip.w + 2.0 * radius * offset / resolution;
  gl_Position = clip.w > 0.1 ? vec4(at, 0, 1) : nowhere;
}

#else

void main() {
  float strength = max(1.0 - dot(offset, offset), 0.0);
  pixel = vec4(tint * strength * strength * strength, 0);
}

#endif
