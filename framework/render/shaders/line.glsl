// An unlit segment, as wide at any distance.

VARYING vec2 at;  // Along the segment from its start, and across it, in samples.
flat VARYING vec2 extent;  // Its length and half its width.
flat VARYING vec4 tint;

#ifdef VERTEX

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 color;
layout(location = 3) in float width;

void main() {
  vec4 a = world_to_clip * vec4(from, 1);
  vec4 b = world_to_clip * vec4(to, 1);
  bool behind = max(a.w, b.w) <= nearest;
  if (a.w < nearest) a = mix(a, b, (nearest - a.w) / (b.w - a.w));
  if (b.w < nearest) b = mix(b, a, (nearest - b.w) / (a.w - b.w));

  vec2 span = (b.xy / b.w - a.xy / a.w) * resolution / 2.0;
  float samples = width * resolution.y / 720.0;
  extent = vec2(length(span), max(samples, 1.0) / 2.0);
  tint = vec4(color.rgb, 1) * clamp(color.a, 0.0, 1.0) * clamp(samples, 0.0, 1.0);
  vec2 along = extent.x > 1e-4 ? span / extent.x : vec2(1, 0);

  // Round ends close the joints of a path. Transparent ones would show where they overlap.
  vec2 corner = quad_corner();
  vec2 margin = corner * (extent.y + 0.5) * vec2(color.a < 1.0 ? 0.0 : 1.0, 1);
  at = margin + vec2(corner.x < 0.0 ? 0.0 : extent.x, 0);
  vec4 end = corner.x < 0.0 ? a : b;
  vec2 shift = margin.x * along + margin.y * vec2(-along.y, along.x);
  // It is drawn a little nearer than it is, to stay whole on a surface that it lies on.
  float depth = 1.0 - 2.0 * nearest / (0.996 * end.w + 0.004 * nearest);
  gl_Position = behind ? nowhere : vec4(end.xy / end.w + 2.0 * shift / resolution, depth, 1);
}

#else

void main() {
  float off = length(vec2(at.x - clamp(at.x, 0.0, extent.x), at.y));
  pixel = tint * clamp(extent.y + 0.5 - off, 0.0, 1.0);
}

#endif
