// A worked answer to the exercise in labs/03_sprites/sprite.glsl, with parts A, B and C at once.
// Since it premultiplies, it needs source=one.

VARYING vec2 uv;
flat VARYING vec4 light;

#ifdef VERTEX

void main() {
  uv = corner_uv(gl_InstanceID, gl_VertexID);
  light = quad_light(gl_InstanceID);
  // A. Blue is drawn first, and orange last.
  light.rgb = mix(vec3(0.02, 0.1, 1.0), vec3(1.0, 0.45, 0.02), float(gl_InstanceID) / 47.0);

  gl_Position = world_to_clip * vec4(corner_position(gl_InstanceID, gl_VertexID), 1.0);
}

#else

void main() {
  pixel = light * texel(uv);
  if (pixel.a < alpha_limit) discard;  // B.
  pixel.rgb *= pixel.a;                // C.
}

#endif
