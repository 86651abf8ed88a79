// Blurs a picture into a smaller or a larger one. With EXCESS it takes only the brightest light.

#include "screen.glsl"

#ifndef VERTEX

uniform sampler2D picture;

vec3 tap(vec2 offset) {
  vec3 light = texture(picture, uv + offset / vec2(textureSize(picture, 0))).rgb;
#ifdef EXCESS
  // One wild pixel must not spread over the picture.
  light = any(isnan(light)) ? vec3(0) : clamp(light, 0.0, 40.0);
  float peak = max(light.r, max(light.g, light.b));
  light *= smoothstep(0.35, 1.6, peak);
#endif
  return light;
}

void main() {
  pixel = vec4(tap(vec2(-1, -1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(1, 1)), 4) / 4.0;
}

#endif
