// A smooth, two-sided surface of two materials, which are blended at each vertex. A material is
// its colour, and (layer, gloss, metal, glow).

#define point_and_u smooth_0
#define normal_and_v smooth_1
#define first_part smooth_2   // The material's albedo and opacity, times its share.
#define second_part smooth_3  // The same for the other material.
#define back_albedo smooth_4  // Its alpha is 1 if it is used.
#define finish smooth_5.xyz   // Gloss, metal and glow.
#define layers flat_0.xy

#ifdef VERTEX

void surface_corner(vec3 point, vec3 normal, vec2 uv, vec4 color, float share, vec4 looks[5]) {
  point_and_u = vec4(point, uv.x);
  normal_and_v = vec4(normal, uv.y);
  share = clamp(share, 0.0, 1.0);
  first_part = color * vec4(to_linear(looks[0].rgb), looks[0].a) * (1.0 - share);
  second_part = color * vec4(to_linear(looks[2].rgb), looks[2].a) * share;
  back_albedo = vec4(color.rgb * to_linear(looks[4].rgb), looks[4].a);
  finish = mix(looks[1].yzw, looks[3].yzw, share);
  layers = vec2(looks[1].x, looks[3].x);
  gl_Position = to_clip(point);
}

#else

vec4 surface_color() {
#ifdef TEXTURED
  vec2 uv = vec2(point_and_u.w, normal_and_v.w);
  vec4 color = first_part * look_up(tiles, uv, layers.x);
#ifdef FADING
  color += second_part * look_up(tiles, uv, layers.y);
#else
  color += second_part;
#endif
#ifndef BLENDED
  if (color.a < ALPHA_LIMIT) discard;
#endif
  return color;
#else
  return first_part + second_part;
#endif
}

vec4 surface_pixel() {
  vec4 color = surface_color();
  vec3 albedo = gl_FrontFacing ? color.rgb : mix(color.rgb, back_albedo.rgb, back_albedo.a);
  vec3 point = point_and_u.xyz;
  vec3 normal = normal_and_v.xyz * inversesqrt(dot(normal_and_v.xyz, normal_and_v.xyz) + 1e-30);
  if (!gl_FrontFacing) normal = -normal;
  vec3 to_eye = normalize(eye - point);
  float lit = sunshine_on(point, normal);
  vec3 light = 0.85 * shade(albedo, point, normal, to_eye, lit, finish.x);
#ifdef METAL
  // A metal mirrors the ground, a bright band over the horizon, the sky and the sun.
  float height = reflect(-to_eye, normal).y;
  vec3 mirrored = mix(1.3 * ground_light, sky_light * (2.1 - 1.3 * height) + 0.25 * sun_light,
                      smoothstep(-0.5 + 0.45 * finish.x, 0.3 - 0.25 * finish.x, height));
  mirrored += 2.5 * lit * sun_light * highlight(normal, to_eye, sun, 8.0 + 60.0 * finish.x);
  light = mix(light, albedo * (mirrored + lamplight(point, normal)), 0.8 * finish.y);
#endif
  light = through_haze(mix(light, 1.3 * albedo, finish.z), point);
#ifdef BLENDED
  return vec4(light, 1) * clamp(color.a, 0.0, 1.0);
#else
  return vec4(light, 1);
#endif
}

#endif
