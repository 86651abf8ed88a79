// A sphere, opaque or of GLASS: a quad that faces the eye, whose pixels trace their rays.

VARYING vec3 offset;  // From the centre to this point of the quad.
flat VARYING vec4 ball;  // The centre as seen from the eye, and the radius.
flat VARYING vec4 material;  // Albedo and opacity.
flat VARYING float glow;
flat VARYING float sample_size;  // m

#ifdef VERTEX

layout(location = 0) in vec4 centre_and_radius;
layout(location = 1) in vec4 color;
layout(location = 2) in float own_light;

void main() {
  vec3 centre = centre_and_radius.xyz - eye;
  float range = length(centre);
  sample_size = max(dot(centre, forward), nearest) / focal_length;
  // However far it is, a particle covers a sample.
  float radius = max(centre_and_radius.w, 0.7 * sample_size);
  // The cone that touches the sphere is wider than the sphere where it passes the centre.
  float outline = radius * range / sqrt(max(range * range - radius * radius, 1e-12));
  offset = (outline + sample_size) * corner_across(centre / range);
  ball = vec4(centre, radius);
  material = vec4(to_linear(color.rgb), color.a);
  glow = clamp(own_light, 0.0, 1.0);
  gl_Position = range > radius ? world_to_clip * vec4(centre_and_radius.xyz + offset, 1) : nowhere;
}

#else

uniform float soft_edges;

void main() {
  vec3 ray = normalize(ball.xyz + offset);
  vec3 closest = offset - ray * dot(offset, ray);
  float miss = length(closest);
  float inside = (ball.w - miss) / sample_size;
  float cover = mix(step(0.0, inside), clamp(inside + 0.5, 0.0, 1.0), soft_edges);
  if (cover <= 0.0) discard;

  vec3 normal = normalize(closest - ray * sqrt(max(ball.w * ball.w - miss * miss, 0.0)));
  vec3 hit = ball.xyz + ball.w * normal;
  gl_FragDepth = 1.0 - nearest / dot(hit, forward);

  float facing = max(-dot(normal, ray), 0.0);
  vec3 shining = material.rgb * (0.9 + 0.9 * facing) + 0.22 * facing * facing * facing;
#ifdef GLASS
  // A thin shell: a ray near the outline passes through more of it.
  float opacity = 1.0 - pow(1.0 - material.a, 1.0 / max(facing * sqrt(facing), 0.08));
  vec3 light = mix(shade(material.rgb, normal, -ray, 1.0, 1.0) + 0.3 * material.rgb, shining, glow);
  // The sun is mirrored by the near wall, and more faintly by the far one.
  vec3 far_wall = reflect(-normal, ray);
  float glint = highlight(normal, -ray, sun, 70.0) + 0.4 * highlight(far_wall, -ray, sun, 40.0);
  glint = min(1.3 * glint, 1.0) * min(5.0 * material.a, 1.0);
  pixel = cover * mix(opacity * vec4(to_srgb(tone_map(light)), 1), vec4(1), glint);
#else
  vec3 light = shade(material.rgb, normal, -ray, sunshine_on(eye + hit, normal), 1.0);
  pixel = cover * vec4(to_srgb(tone_map(mix(light, shining, glow))), 1);
#endif
}

#endif
