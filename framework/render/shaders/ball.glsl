// What spheres and ellipsoids share. Each is a quad that faces the eye, whose pixels trace their
// rays. `spot` is the offset from the centre, and `tint` the albedo and opacity.

#define ball flat_0           // The centre as seen from the eye, and the largest radius.
#define ball_looks flat_1.xy  // Its glow, and the size of a sample there in m.
const bool soft_edges = SOFT_EDGES;

#ifdef VERTEX

// The colour's last float is twice the glow in 255ths, plus the opacity.
void ball_corner(vec3 centre, float radius, vec4 color) {
  float glow = floor(color.a / 2.0);
  tint = vec4(to_linear(color.rgb), color.a - 2.0 * glow);
  vec3 seen = centre - eye;
  float sample_size = max(dot(seen, forward), nearest) / focal_length;
  ball_looks = vec2(glow / 255.0, sample_size);
#ifdef CASTING
  ball = vec4(seen, radius);
  spot = vec4(radius * corner_across(sun), 0);
  gl_Position = to_clip(centre + spot.xyz);
#else
  // However far it is, a particle covers a sample.
  radius = max(radius, 0.7 * sample_size);
  ball = vec4(seen, radius);
#ifdef AS_POINTS
  // Away from the middle of the picture, a ball's outline is longer by 1 over the cosine.
  gl_PointSize = 2.0 * radius / sample_size * length(seen) / dot(seen, forward) + float(soft_edges);
  gl_Position = to_clip(centre);
#else
  // The cone that touches the sphere is wider than the sphere where it passes the centre.
  float range = length(seen);
  float outline = radius * range / sqrt(max(range * range - radius * radius, 1e-12));
  spot = vec4((outline + 0.5 * sample_size) * corner_across(seen / range), 0);
  gl_Position = range > radius ? to_clip(centre + spot.xyz) : nowhere;
#endif
#endif
}

#elif !defined(CASTING)

// `hit` is seen from the eye. The pixel's centre is `inside` samples within the outline;
// without soft edges only its sign counts.
vec4 ball_pixel(vec3 ray, vec3 hit, vec3 normal, float inside) {
  float cover = soft_edges ? clamp(inside + 0.5, 0.0, 1.0) : step(0.0, inside);
  if (cover <= 0.0) discard;
  gl_FragDepth = 1.0 - nearest / max(dot(hit, forward), nearest);

  vec3 point = eye + hit;
  float facing = max(-dot(normal, ray), 0.0);
  vec3 shining = tint.rgb * (0.9 + 0.9 * facing) + 0.22 * facing * facing * facing;
#ifdef BLENDED
  // A thin shell: a ray near the outline passes through more of it.
  float opacity = 1.0 - pow(1.0 - tint.a, 1.0 / max(facing * sqrt(facing), 0.08));
  vec3 light = shade(tint.rgb, point, normal, -ray, 1.0, 1.0) + 0.3 * tint.rgb;
  light = through_haze(mix(light, shining, ball_looks.x), point);
  // The sun is mirrored by the near wall, and more faintly by the far one.
  vec3 far_wall = reflect(-normal, ray);
  float glint = highlight(normal, -ray, sun, 70.0) + 0.4 * highlight(far_wall, -ray, sun, 40.0);
  glint = min(1.3 * glint, 1.0) * min(5.0 * tint.a, 1.0);
  return cover * mix(opacity * vec4(light, 1), vec4(1.5 * sun_light, 1), glint * glint);
#else
  vec3 light = shade(tint.rgb, point, normal, -ray, sunshine_on(point, normal), 1.0);
  return cover * vec4(through_haze(mix(light, shining, ball_looks.x), point), 1);
#endif
}

#endif
