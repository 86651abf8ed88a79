// OpenGL 3.3 guarantees only 60 varying components, and one queue may hold every kind of particle.
// A particle is of one kind, so the kinds share these, and each gives them names of its own.

VARYING vec4 smooth_0, smooth_1, smooth_2, smooth_3, smooth_4, smooth_5;
flat VARYING vec4 flat_0, flat_1, flat_2, flat_3;
