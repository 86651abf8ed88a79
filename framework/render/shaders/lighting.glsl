// Light from the sun, the sky, the ground and the lamps.

#ifdef SHADOW_TAPS
uniform sampler2DShadow shadow_map;

// The share of the sun that reaches a point, given in the sun's clip space.
float sunshine(vec3 clip) {
  vec3 at = clip * 0.5 + 0.5;
#if SHADOW_TAPS == 1
  float lit = texture(shadow_map, at);
#else
  vec3 d = vec3(0.9, 0.4, 0) / shadow_side;
  vec3 e = vec3(-d.y, d.x, 0);
  float lit = 0.25 * (texture(shadow_map, at + d) + texture(shadow_map, at - d) +
                      texture(shadow_map, at + e) + texture(shadow_map, at - e));
#endif
  // Shadows fade out towards the edge of the map.
  vec3 edge = abs(clip);
  return mix(lit, 1.0, clamp(10.0 * max(edge.x, max(edge.y, edge.z)) - 9.0, 0.0, 1.0));
}
#else
float sunshine(vec3 clip) { return 1.0; }
#endif

// The point is lifted off its surface, so that the surface does not shade itself.
float sunshine_on(vec3 point, vec3 normal) {
  return sunshine((world_to_sun * vec4(point + shadow_texel * (2.0 * normal + sun), 1)).xyz);
}

// A zero `normal` stands for something that has no one side, such as smoke.
vec3 lamplight(vec3 point, vec3 normal) {
#ifdef NO_LAMP
  return vec3(0);
#else
  vec3 way = lamp_position - point;
  float range2 = dot(way, way);
  float slant = max(dot(normal, way), 0.0) * inversesqrt(range2 + 1e-9);
  return lamp_light * mix(0.6, 0.08 + 0.92 * slant, dot(normal, normal)) / (range2 + lamp_softness);
#endif
}

// A highlight that is 1 where `normal` mirrors `light` into the eye. Schlick's stand-in for a power.
float highlight(vec3 normal, vec3 to_eye, vec3 light, float sharpness) {
  float c = max(dot(normal, normalize(to_eye + light)), 0.0);
  float h = c / (sharpness - sharpness * c + c);
  return h * h;
}

// The light that leaves a glossy surface. `lit` is the share of the sun that reaches it.
vec3 shade(vec3 albedo, vec3 point, vec3 normal, vec3 to_eye, float lit, float gloss) {
  float facing = clamp(dot(normal, to_eye), 0.0, 1.0);
  float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
  vec3 around = mix(ground_light, sky_light, 0.5 + 0.5 * normal.y) * 0.75 + eye_light * facing;
  vec3 direct = sun_light * lit * max(dot(normal, sun), 0.0);
  vec3 mirrored = direct * highlight(normal, to_eye, sun, 40.0) + 0.35 * rim * sky_light;
  return albedo * (around + 0.9 * direct + lamplight(point, normal)) + gloss * mirrored;
}
