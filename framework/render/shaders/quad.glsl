// Quads that a scene has placed itself. A scene's own shader has an instance for each quad, so there
// gl_InstanceID is the quad and gl_VertexID its corner. This one takes them in groups, which is faster.

VARYING vec2 uv;
VARYING vec4 veil;
flat VARYING vec4 light;

#ifdef VERTEX

uniform int count;

void main() {
  int index = gl_InstanceID * QUADS_PER_INSTANCE + (gl_VertexID >> 2);
  int quad = min(index, count - 1);
  int corner = gl_VertexID & 3;
  vec3 point = corner_position(quad, corner);
  uv = corner_uv(quad, corner);
  light = quad_light(quad);
  veil = haze_before(point);
  gl_Position = index < count ? to_clip(point) : nowhere;
}

#else

void main() {
  pixel = light * texel(uv);
  if (pixel.a < alpha_limit) discard;
  pixel.rgb = mix(pixel.rgb, pixel.rgb * veil.a + veil.rgb * mix(1.0, pixel.a, premultiplied), hazy);
}

#endif
