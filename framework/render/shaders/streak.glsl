// A tapered stroke. Entries: (head, radius), (tail, radius), the two colours, and (brightness, 1 if
// it is lit, 1 if it hides what is behind it).

#define tail_tint flat_1
#define streak_style flat_2.xyz
#define streak_axis smooth_0  // The nearest point of the middle line, and the radius there.
#define streak_side flat_3.xyz

#ifdef VERTEX

vec4 streak_tint(vec4 color, float half_width, float drawn, vec3 point) {
  vec4 light = vec4(to_linear(color.rgb) * streak_style.x, clamp(color.a, 0.0, 1.0));
  // One that is drawn wider than it is fades to match.
  light.a *= half_width / max(drawn, 1e-6);
  vec4 veil = haze_before(point);
  if (streak_style.y == 0.0) light.rgb = light.rgb * veil.a + veil.rgb * streak_style.z;
  return light;
}

void streak_corner(int at) {
  vec4 head = particle_entry(at);
  vec4 tail = particle_entry(at + 1);
  streak_style = particle_entry(at + 4).xyz;
  vec4 a = to_clip(head.xyz);
  vec4 b = to_clip(tail.xyz);
  bool seen = clip_segment(a, b);
  vec2 half_widths = max(vec2(head.w, tail.w), 0.0);
#if defined(CASTING)
  extent.yz = half_widths /= shadow_texel;
#else
  half_widths *= focal_length / vec2(a.w, b.w);
#ifdef BLENDED
  extent.yz = max(half_widths, 1.0);
#else
  extent.yz = max(half_widths, 0.5);
#endif
#endif
  tint = streak_tint(particle_entry(at + 2), half_widths.x, extent.y, head.xyz);
  tail_tint = streak_tint(particle_entry(at + 3), half_widths.y, extent.z, tail.xyz);
  vec2 across = segment_corner(a, b, vec2(max(extent.y, extent.z)));
#ifdef LIT
  streak_axis = quad_corner().x < 0.0 ? head : tail;
  streak_side = across.x * right + across.y * up;
#endif
  if (!seen) gl_Position = nowhere;
}

#else

vec4 streak_pixel() {
  float along = clamp(spot.x / max(extent.x, 1e-4), 0.0, 1.0);
  float half_width = mix(extent.y, extent.z, along);
  float across = spot.y / max(half_width, 1e-4);
  vec4 color = mix(tint, tail_tint, along);
#ifdef BLENDED
  // Each end fades over its width, so that the ends of two streaks in a row add up to one.
  float span = extent.x / (2.0 * half_width);
  float from_middle = abs(spot.x - extent.x / 2.0) / half_width;
  float profile = max(1.0 - across * across, 0.0);
  color.a *= profile * sqrt(profile) *
             (1.0 - smoothstep(max(span - 1.0, 0.0), span + 1.0, from_middle));
#else
  if (length(vec2(spot.x - along * extent.x, spot.y)) > half_width) discard;
  color.a = 1.0;
#endif
#if defined(LIT) && !defined(CASTING)
  vec3 to_eye = normalize(eye - streak_axis.xyz);
  across = clamp(across, -0.9, 0.9);
  vec3 normal = normalize(streak_side * across + to_eye * sqrt(1.0 - across * across));
  vec3 point = streak_axis.xyz + streak_axis.w * normal;
  // Light passes through thin things, so the side away from the sun has some too.
  float sunward = 0.38 + 0.55 * max(dot(normal, sun), -0.2);
  vec3 light = 0.45 * (sky_light + ground_light) + 0.6 * eye_light + lamplight(point, normal) +
               sun_light * sunward * sunshine_on(point + streak_axis.w * sun, sun);
  color.rgb = mix(color.rgb, through_haze(color.rgb * light, point), streak_style.y);
#endif
#ifdef BLENDED
  return vec4(color.rgb, streak_style.z) * color.a;
#else
  return color;
#endif
}

#endif
