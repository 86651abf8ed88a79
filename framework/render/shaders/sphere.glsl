// Records: (centre, radius), colour.

#if defined(VERTEX)

void sphere_corner(int at) {
  vec4 place = record(at);
  ball_corner(place.xyz, place.w, record(at + 1));
}

#elif defined(CASTING)

// A disc through the centre, which the lit half is in front of.
vec4 sphere_pixel() {
  if (dot(spot.xyz, spot.xyz) > ball.w * ball.w) discard;
  return vec4(1);
}

#else

vec4 sphere_pixel() {
  vec3 ray = normalize(ball.xyz + spot.xyz);
  vec3 closest = spot.xyz - ray * dot(spot.xyz, ray);
  float miss = length(closest);
  vec3 normal = normalize(closest - ray * sqrt(max(ball.w * ball.w - miss * miss, 0.0)));
  return ball_pixel(ray, ball.xyz + ball.w * normal, normal, (ball.w - miss) / ball_looks.y);
}

#endif
