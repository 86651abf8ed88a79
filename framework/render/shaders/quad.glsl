// Quads that a scene has placed itself. gl_InstanceID is the quad, and gl_VertexID its corner.

VARYING vec2 uv;
VARYING vec4 veil;
flat VARYING vec4 light;

#ifdef VERTEX

void main() {
  vec3 point = corner_position(gl_InstanceID, gl_VertexID);
  uv = corner_uv(gl_InstanceID, gl_VertexID);
  light = quad_light(gl_InstanceID);
  veil = haze_before(point);
  gl_Position = to_clip(point);
}

#else

void main() {
  pixel = light * texel(uv);
  if (pixel.a < alpha_limit) discard;
  pixel.rgb = mix(pixel.rgb, pixel.rgb * veil.a + veil.rgb * mix(1.0, pixel.a, premultiplied), hazy);
}

#endif
