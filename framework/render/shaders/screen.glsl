// One triangle over the whole picture.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
#endif
