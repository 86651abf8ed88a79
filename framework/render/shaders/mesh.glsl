// Copies of an opaque mesh.

#include "lighting.glsl"
#include "varyings.glsl"
#include "material.glsl"

#if defined(VERTEX)

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in float share;
layout(location = 5) in vec3 copy_position;
layout(location = 6) in vec4 copy_turn;
layout(location = 7) in vec3 copy_scale;
layout(location = 8) in vec4 copy_color;
uniform mat4 transform;
uniform vec4 materials[5];

void main() {
  vec4 turn = normalize(copy_turn);
#ifdef ARROW
  // Above y = 1 is the head, which keeps its shape however long the shaft is.
  vec3 scaled = position * copy_scale.x;
  scaled.y = min(position.y, 1.0) * copy_scale.y + max(position.y - 1.0, 0.0) * copy_scale.x;
  vec3 outward = normal;
#else
  vec3 scaled = position * copy_scale;
  vec3 outward = normal * normalize(copy_scale.yzx * copy_scale.zxy);
#endif
  // Cofactors turn normals as the transform turns faces, even if it squashes or mirrors them.
  mat3 m = mat3(transform);
  outward = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * turned(turn, outward);
  surface_corner((transform * vec4(copy_position + turned(turn, scaled), 1)).xyz, outward, uv,
                 vec4(to_linear(color.rgb) * to_linear(copy_color.rgb), 1), share, materials);
}

#elif defined(CASTING)

void main() { pixel = surface_color(); }

#else

void main() { pixel = surface_pixel(); }

#endif
