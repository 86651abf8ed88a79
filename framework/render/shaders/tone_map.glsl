// Turns light into the colours of a screen.

#include "screen.glsl"

#ifndef VERTEX

uniform sampler2D picture, blurred;
uniform float bloom;

// Leaves light up to 0.7 as it is, and bends the rest towards 1. Very bright colours turn white.
vec3 tone_map(vec3 light) {
  light += 0.08 * max(max(light.r, max(light.g, light.b)) - 1.5, 0.0);
  vec3 excess = max(light - 0.7, 0.0);
  return light - excess + 0.3 * excess / (0.3 + excess);
}

vec3 to_srgb(vec3 light) {
  return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
#ifdef ENLARGED
  // At exactly half the size, a linear filter gives the mean of four samples.
  vec3 light = texture(picture, uv).rgb;
#else
  vec3 light = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
#ifdef BLOOM
  light += bloom * texture(blurred, uv).rgb;
#endif
  // Noise of less than one level in 255 hides the bands of a slow gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  pixel = vec4(to_srgb(tone_map(clamp(light, 1e-9, 1e3))) + 0.9 * noise / 255.0, 1);
}

#endif
