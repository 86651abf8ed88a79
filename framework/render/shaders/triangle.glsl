// A triangle of a transparent mesh. Entries: for each corner (point, u), (normal, v) and its light;
// then (the three shares, the place of the materials' entries).

#include "material.glsl"

#ifdef VERTEX

// The quad's fourth corner repeats the third, which leaves one triangle.
void triangle_corner(int at) {
  int corner = min(gl_VertexID & 3, 2);
  vec4 point = particle_entry(at + 3 * corner);
  vec4 normal = particle_entry(at + 3 * corner + 1);
  uvec4 last = texelFetch(particle_data, at + 9);
  int m = int(last.w);
  vec4 looks[5] = vec4[](particle_entry(m), particle_entry(m + 1), particle_entry(m + 2), particle_entry(m + 3), particle_entry(m + 4));
  surface_corner(point.xyz, normal.xyz, vec2(point.w, normal.w), particle_entry(at + 3 * corner + 2),
                 uintBitsToFloat(last.xyz)[corner], looks);
}

#else

vec4 triangle_pixel() { return surface_pixel(); }

#endif
