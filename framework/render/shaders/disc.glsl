// A level, unlit disc with a soft edge. Entries: (centre, radius), colour.

#ifdef VERTEX

void disc_corner(int at) {
  vec4 place = particle_entry(at);
  vec4 color = particle_entry(at + 1);
  spot = vec4(quad_corner(), 0, 0);
  tint = vec4(to_linear(color.rgb), clamp(color.a, 0.0, 1.0));
  gl_Position = to_clip(place.xyz + place.w * vec3(spot.x, 0, spot.y));
}

#else

// Its opacity is as the eye judges it: a black disc of 0.5 halves the floor's sRGB value.
vec4 disc_pixel() {
  float opacity = tint.a * (1.0 - smoothstep(0.3, 1.0, dot(spot.xy, spot.xy)));
  return vec4(tint.rgb, 1) * (1.0 - pow(1.0 - opacity, 2.1));
}

#endif
