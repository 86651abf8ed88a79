// A smooth, two-sided mesh, or with CASTING its depth as the sun sees it.

VARYING vec3 point;
VARYING vec3 smooth_normal;
flat VARYING vec4 material;  // Albedo and opacity.

#if defined(VERTEX)

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 transform;
uniform vec4 color;

void main() {
  point = (transform * vec4(position, 1)).xyz;
  // Cofactors turn normals as the transform turns faces, even if it squashes or mirrors them.
  mat3 m = mat3(transform);
  smooth_normal = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
  material = vec4(to_linear(color.rgb), clamp(color.a, 0.0, 1.0));
#ifdef CASTING
  gl_Position = world_to_sun * vec4(point, 1);
#else
  gl_Position = world_to_clip * vec4(point, 1);
#endif
}

#elif defined(CASTING)

void main() {}

#else

void main() {
  vec3 normal = normalize(gl_FrontFacing ? smooth_normal : -smooth_normal);
  vec3 light = shade(material.rgb, normal, normalize(eye - point), sunshine_on(point, normal), 0.25);
  pixel = material.a * vec4(to_srgb(tone_map(0.85 * light)), 1);
}

#endif
