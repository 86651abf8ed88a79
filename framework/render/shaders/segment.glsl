// What lines and streaks share: a rectangle round a segment, laid out on the picture. `spot.xy` is
// the place along the segment from its start and across it, in samples.

#define extent flat_0.xyz  // Its length, and half its width at each end, in samples.

#ifdef VERTEX

// Cuts off what is behind the near plane. False if that is all of it.
bool clip_segment(inout vec4 a, inout vec4 b) {
#ifndef CASTING
  if (max(a.w, b.w) <= nearest) return false;
  if (a.w < nearest) a = mix(a, b, (nearest - a.w) / (b.w - a.w));
  if (b.w < nearest) b = mix(b, a, (nearest - b.w) / (a.w - b.w));
#endif
  return true;
}

// Sets all but the depth, and returns the unit vector across it. The margins are in samples.
vec2 segment_corner(vec4 a, vec4 b, vec2 margins) {
#ifdef CASTING
  vec2 samples = vec2(shadow_side);
#else
  vec2 samples = resolution;
#endif
  vec2 span = (b.xy / b.w - a.xy / a.w) * samples / 2.0;
  extent.x = length(span);
  vec2 along = extent.x > 1e-4 ? span / extent.x : vec2(1, 0);
  vec2 across = vec2(-along.y, along.x);
  vec2 margin = quad_corner() * margins;
  bool at_start = quad_corner().x < 0.0;
  spot.xy = margin + vec2(at_start ? 0.0 : extent.x, 0);
  vec4 end = at_start ? a : b;
  gl_Position = vec4(end.xyz / end.w, 1);
  gl_Position.xy += 2.0 * (margin.x * along + margin.y * across) / samples;
  return across;
}

#endif
