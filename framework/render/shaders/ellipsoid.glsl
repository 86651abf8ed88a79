// Entries: centre, colour, radii, quaternion. Rays are traced in the frame where it is a unit sphere.

#define radii flat_2.xyz
#define ellipsoid_turn flat_3

#ifdef VERTEX

void ellipsoid_corner(int at) {
  vec3 own = particle_entry(at + 2).xyz;
  ball_corner(particle_entry(at).xyz, max(own.x, max(own.y, own.z)), particle_entry(at + 1));
  radii = max(own, 0.7 * ball_looks.y);
  ellipsoid_turn = normalize(particle_entry(at + 3));
}

#else

vec3 to_unit_sphere(vec3 v) { return turned(ellipsoid_turn * vec4(-1, -1, -1, 1), v) / radii; }

vec4 ellipsoid_pixel() {
#ifdef CASTING
  vec3 ray = -sun;
#else
  vec3 ray = normalize(ball.xyz + spot.xyz);
#endif
  vec3 way = normalize(to_unit_sphere(ray));
  vec3 from = to_unit_sphere(spot.xyz);
  vec3 closest = from - way * dot(from, way);
  float miss = length(closest);
#ifdef CASTING
  if (miss > 1.0) discard;
  vec3 middle = eye + ball.xyz + turned(ellipsoid_turn, closest * radii);
  gl_FragDepth = 0.5 + 0.5 * (world_to_sun * vec4(middle, 1)).z;
  return vec4(1);
#else
  vec3 unit = normalize(closest - way * sqrt(max(1.0 - miss * miss, 0.0)));
  float inside = (1.0 - miss) / (ball_looks.y * max(length(closest / radii) / (miss + 1e-6), 1e-6));
  return ball_pixel(ray, ball.xyz + turned(ellipsoid_turn, unit * radii),
                    normalize(turned(ellipsoid_turn, unit / radii)), inside);
#endif
}

#endif
