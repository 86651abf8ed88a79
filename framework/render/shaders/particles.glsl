// Draws a queue of particles, each as one quad. Only the kinds that it holds are defined, so a
// queue of one kind pays for no other. With BLENDED they are transparent.

#include "lighting.glsl"
#include "varyings.glsl"

// What these hold is up to each kind.
VARYING vec4 spot;
flat VARYING vec4 tint;
flat VARYING int kind;

#if defined(SPHERE) || defined(ELLIPSOID)
#include "ball.glsl"
#endif
#ifdef SPHERE
#include "sphere.glsl"
#endif
#ifdef ELLIPSOID
#include "ellipsoid.glsl"
#endif
#ifdef HALO
#include "halo.glsl"
#endif
#ifdef SPRITE
#include "sprite.glsl"
#endif
#if defined(STREAK) || defined(LINE)
#include "segment.glsl"
#endif
#ifdef STREAK
#include "streak.glsl"
#endif
#ifdef LINE
#include "line.glsl"
#endif
#ifdef DISC
#include "disc.glsl"
#endif
#ifdef TRIANGLE
#include "triangle.glsl"
#endif

#ifdef VERTEX

// For each particle in the order of drawing: 8 times the place of its entry, plus its kind.
uniform usamplerBuffer order;
uniform int first, count;

void main() {
#ifdef AS_POINTS
  int index = gl_InstanceID * QUADS_PER_INSTANCE + gl_VertexID;
#else
  int index = gl_InstanceID * QUADS_PER_INSTANCE + (gl_VertexID >> 2);
#endif
  uint item = texelFetch(order, first + min(index, count - 1)).x;
  int at = int(item >> 3);
  kind = int(item & 7u);
  EACH_CORNER  // Such as: if (kind == 0) sphere_corner(at);
  if (index >= count) gl_Position = nowhere;
}

#else

void main() {
#if defined(ELLIPSOID) || (defined(SPHERE) && !defined(CASTING))
  gl_FragDepth = gl_FragCoord.z;  // If one kind writes its depth, all must.
#endif
  pixel = vec4(0);
  EACH_PIXEL  // Such as: if (kind == 0) pixel = sphere_pixel();
}

#endif
