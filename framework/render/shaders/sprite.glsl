// A billboard. Entries: (centre, angle), (size, frame), colour, (axis, the place of its batch's).
// The batch's: (columns, rows, layer, facing), (brightness, 1 if it is lit, 1 if it hides what is
// behind it, alpha limit), and half a texel.
// `spot` is the place in the texture of this frame and of the next.

#define sprite_light smooth_0.xyz  // Multiplies the texel.
#define sprite_style flat_0        // Layer, share of the next frame, 1 if it hides, alpha limit.

#ifdef VERTEX

const float facing_camera = 0.0, facing_views = 2.0;

vec2 place_in_sheet(float frame, vec2 grid, vec2 half_texel) {
  float row = floor((frame + 0.5) / grid.x);
  vec2 cell = vec2(frame - row * grid.x, mod(row, grid.y));
  // It stays half a texel inside its frame, so that the neighbour does not bleed in.
  return (cell + 0.5) / grid + quad_corner() * vec2(1, -1) * (0.5 / grid - half_texel);
}

void sprite_corner(int at) {
  vec4 place = particle_entry(at);
  vec4 shape = particle_entry(at + 1);
  vec4 color = particle_entry(at + 2);
  uvec4 last = texelFetch(particle_data, at + 3);
  vec4 sheet = particle_entry(int(last.w));
  vec4 style = particle_entry(int(last.w) + 1);
#ifdef CASTING
  vec3 to_eye = sun;
  vec3 across = side_of(-sun), upward = cross(across, -sun);
#else
  vec3 to_eye = eye - place.xyz;
  vec3 across = right, upward = up;
#endif
  float frame = shape.z;
  if (sheet.w != facing_camera) {
    upward = sheet.w == facing_views ? vec3(0, 1, 0) : normalize(uintBitsToFloat(last.xyz));
    vec3 normal = cross(upward, to_eye);
    across = dot(normal, normal) > 1e-14 ? normalize(normal) : side_of(upward);
  }
  vec2 offset = 0.5 * shape.xy * quad_corner();
  if (sheet.w == facing_views) {
    float turns = (atan(-across.z, across.x) - place.w) / 6.2831853;
    frame = mod(floor(turns * sheet.x + 0.5), sheet.x) + floor(frame) * sheet.x;
  } else {
    offset = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w)) * offset;
  }
  vec3 point = place.xyz + offset.x * across + offset.y * upward;
  gl_Position = to_clip(point);

  spot = vec4(quad_corner(), 0, 0);
#ifdef TEXTURED
  vec2 half_texel = particle_entry(int(last.w) + 2).xy;
  if (sheet.z >= 0.0) {
    spot = vec4(place_in_sheet(floor(frame), sheet.xy, half_texel),
                place_in_sheet(floor(frame) + 1.0, sheet.xy, half_texel));
  }
#endif
  sprite_style = vec4(sheet.z, fract(frame), style.zw);
  sprite_light = to_linear(color.rgb) * style.x;
#if defined(LIT) && !defined(CASTING)
  // The sun is looked for beyond the sprite's own shadow.
  float lit = sunshine_on(point + 0.6 * max(shape.x, shape.y) * sun, sun);
  vec3 light = 0.5 * (sky_light + ground_light) + eye_light + 0.7 * lit * sun_light;
  sprite_light *= mix(vec3(1), light + lamplight(point, vec3(0)), style.y);
#endif
  vec4 veil = haze_before(place.xyz);
  sprite_light *= veil.a;
  tint = vec4(veil.rgb * style.z, clamp(color.a, 0.0, 1.0));
}

#else

vec4 sprite_pixel() {
  float round_spot = max(1.0 - dot(spot.xy, spot.xy), 0.0);
  vec4 texel = vec4(1, 1, 1, round_spot * round_spot);
#ifdef TEXTURED
  vec4 now = look_up(sheets, spot.xy, sprite_style.x);
#ifdef FADING
  vec4 next = look_up(sheets, spot.zw, sprite_style.x);
  float opacity = mix(now.a, next.a, sprite_style.y);
  now = vec4(mix(now.rgb, next.rgb, next.a * sprite_style.y / max(opacity, 1e-6)), opacity);
#endif
  if (sprite_style.x >= 0.0) texel = now;
#endif
  vec3 light = texel.rgb * sprite_light + tint.rgb;
#ifdef BLENDED
  return vec4(light, sprite_style.z) * texel.a * tint.a;
#else
  if (texel.a * tint.a < sprite_style.w) discard;
  return vec4(light, 1);
#endif
}

#endif
