// The light round a sphere that shines, from the sphere's entries. With an alpha of 0 it adds to
// what is behind it.

#ifdef VERTEX

void halo_corner(int at) {
  vec4 place = particle_entry(at);
  vec4 color = particle_entry(at + 1);
  float glow = floor(color.a / 2.0);
  float strength = (color.a - 2.0 * glow) * (glow / 255.0 - HALO_GLOW) / (1.0 - HALO_GLOW);
  spot = vec4(quad_corner(), 0, 0);
  tint = vec4(0.9 * strength * to_linear(color.rgb), 0);
  gl_Position = to_clip(place.xyz + 3.0 * place.w * corner_across(normalize(place.xyz - eye)));
}

#else

vec4 halo_pixel() {
  float strength = max(1.0 - length(spot.xy), 0.0);
  return tint * strength * strength * strength;
}

#endif
