// A sphere as the sun sees it: a disc through its centre, which its lit half is in front of.

VARYING vec2 offset;  // In radii.

#ifdef VERTEX

layout(location = 0) in vec4 centre_and_radius;

void main() {
  offset = quad_corner();
  vec3 corner = centre_and_radius.xyz + centre_and_radius.w * corner_across(sun);
  gl_Position = world_to_sun * vec4(corner, 1);
}

#else

void main() {
  if (dot(offset, offset) > 1.0) discard;
}

#endif
