// What quad.glsl, or a scene's replacement for it, is given besides common.glsl. A quad's entries:
// four of (corner, one of the frame's sides), in the order of a strip, and its light.

#ifdef VERTEX

uniform int first_entry;

// Corners 0 to 3 are the bottom left, bottom right, top left and top right.
vec3 corner_position(int quad, int corner) { return particle_entry(first_entry + 5 * quad + corner).xyz; }

vec2 corner_uv(int quad, int corner) {
  int at = first_entry + 5 * quad;
  return vec2(particle_entry(at + 2 * (corner & 1)).w, particle_entry(at + 3 - (corner & 2)).w);
}

vec4 quad_light(int quad) { return particle_entry(first_entry + 5 * quad + 4); }

#else

uniform float quad_layer, premultiplied, alpha_limit, hazy;

// The batch's texture in linear light, premultiplied if the batch says so.
vec4 texel(vec2 uv) {
  vec4 straight = look_up(sheets, uv, quad_layer);
  return vec4(straight.rgb * mix(1.0, straight.a, premultiplied), straight.a);
}

#endif
