// A level, unlit disc with a soft edge.

VARYING vec2 offset;  // In radii.
flat VARYING vec4 tint;

#ifdef VERTEX

layout(location = 0) in vec4 centre_and_radius;
layout(location = 1) in vec4 color;

void main() {
  offset = quad_corner();
  tint = vec4(color.rgb, 1) * clamp(color.a, 0.0, 1.0);
  vec3 corner = centre_and_radius.xyz + centre_and_radius.w * vec3(offset.x, 0, offset.y);
  gl_Position = world_to_clip * vec4(corner, 1);
}

#else

void main() { pixel = tint * (1.0 - smoothstep(0.3, 1.0, dot(offset, offset))); }

#endif
