// An unlit segment, as wide at any distance. Entries: (from, width), to, colour.

#ifdef VERTEX

void line_corner(int at) {
  vec4 from = particle_entry(at);
  vec4 color = particle_entry(at + 2);
  vec4 a = to_clip(from.xyz);
  vec4 b = to_clip(particle_entry(at + 1).xyz);
  bool seen = clip_segment(a, b);
  float samples = from.w * resolution.y / 720.0;
  tint = vec4(to_linear(color.rgb), 1) * clamp(color.a, 0.0, 1.0) * clamp(samples, 0.0, 1.0);
  extent.yz = vec2(max(samples, 1.0) / 2.0);
  // Round ends close the joints of a path. Transparent ones would show where they overlap.
  segment_corner(a, b, (extent.y + 0.5) * vec2(color.a < 1.0 ? 0.0 : 1.0, 1));
  // It is drawn a little nearer than it is, to stay whole on a surface that it lies on.
  float depth = quad_corner().x < 0.0 ? a.w : b.w;
  gl_Position.z = 1.0 - 2.0 * nearest / (0.996 * depth + 0.004 * nearest);
  if (!seen) gl_Position = nowhere;
}

#else

vec4 line_pixel() {
  float off = length(vec2(spot.x - clamp(spot.x, 0.0, extent.x), spot.y));
  return tint * clamp(extent.y + 0.5 - off, 0.0, 1.0);
}

#endif
