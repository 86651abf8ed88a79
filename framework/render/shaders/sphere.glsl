// Entries: (centre, radius), colour.

#ifdef AS_POINTS
#define point_ray flat_2        // Through the centre, and 1 over the radius.
#define point_centre flat_1.zw  // In samples.
#endif

#if defined(VERTEX)

void sphere_corner(int at) {
  vec4 place = particle_entry(at);
  ball_corner(place.xyz, place.w, particle_entry(at + 1));
#ifdef AS_POINTS
  point_ray = vec4(normalize(ball.xyz), 1.0 / ball.w);
  point_centre = (0.5 + 0.5 * gl_Position.xy / gl_Position.w) * resolution;
#endif
}

#elif defined(CASTING)

// A disc through the centre, which the lit half is in front of.
vec4 sphere_pixel() {
  if (dot(spot.xyz, spot.xyz) > ball.w * ball.w) discard;
  return vec4(1);
}

#else

vec4 sphere_pixel() {
#ifdef AS_POINTS
  // The rays through so few pixels are as good as parallel.
  vec3 ray = point_ray.xyz;
  vec2 from_centre = (gl_FragCoord.xy - point_centre) * ball_looks.y;
  vec3 offset = from_centre.x * right + from_centre.y * up;
  float per_radius = point_ray.w;
#else
  vec3 ray = normalize(ball.xyz + spot.xyz);
  vec3 offset = spot.xyz;
  float per_radius = 1.0 / ball.w;
#endif
  vec3 closest = offset - ray * dot(offset, ray);
  float miss2 = dot(closest, closest);
  float depth2 = ball.w * ball.w - miss2;
  vec3 outward = closest - ray * sqrt(max(depth2, 0.0));
  // Under soft edges, a pixel just outside the outline takes the normal of the outline.
  vec3 normal = soft_edges ? normalize(outward) : outward * per_radius;
  return ball_pixel(ray, ball.xyz + ball.w * normal, normal,
                    soft_edges ? (ball.w - sqrt(miss2)) / ball_looks.y : depth2);
}

#endif
