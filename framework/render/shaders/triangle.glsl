// A triangle of a transparent mesh. Records: for each corner (point, u), (normal, v) and its light;
// then (the three shares, the place of the materials' records).

#include "material.glsl"

#ifdef VERTEX

// The quad's fourth corner repeats the third, which leaves one triangle.
void triangle_corner(int at) {
  int corner = min(gl_VertexID & 3, 2);
  vec4 point = record(at + 3 * corner);
  vec4 normal = record(at + 3 * corner + 1);
  uvec4 last = texelFetch(records, at + 9);
  int m = int(last.w);
  vec4 looks[5] = vec4[](record(m), record(m + 1), record(m + 2), record(m + 3), record(m + 4));
  surface_corner(point.xyz, normal.xyz, vec2(point.w, normal.w), record(at + 3 * corner + 2),
                 uintBitsToFloat(last.xyz)[corner], looks);
}

#else

vec4 triangle_pixel() { return surface_pixel(); }

#endif
