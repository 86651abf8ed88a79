// The light round a sphere that shines. With an alpha of 0 it adds to what is behind it.

VARYING vec2 offset;  // From -1 to 1.
flat VARYING vec3 tint;

#ifdef VERTEX

layout(location = 0) in vec4 centre_and_radius;
layout(location = 1) in vec4 color;
layout(location = 2) in float glow;
uniform float least_glow;

void main() {
  offset = quad_corner();
  tint = 0.9 * color.rgb * color.a * (min(glow, 1.0) - least_glow) / (1.0 - least_glow);
  vec3 centre = centre_and_radius.xyz;
  vec3 corner = centre + 3.0 * centre_and_radius.w * corner_across(normalize(centre - eye));
  gl_Position = world_to_clip * vec4(corner, 1);
}

#else

void main() {
  float strength = max(1.0 - length(offset), 0.0);
  pixel = vec4(tint * strength * strength, 0);
}

#endif
