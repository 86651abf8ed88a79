// Lab 03's ungraded exercise. Keep `./plab run sprites/shader` open, edit this file, and save.
//
// The file is compiled twice: with VERTEX defined as the vertex shader, and without as the fragment
// shader. It has no #version line. VARYING is `out` in the first, and `in` in the second.
//
// The whole cloud is one instanced draw call: gl_InstanceID is the quad, counted in the order of
// drawing, and gl_VertexID is its corner, from 0 to 3. You are given:
//
//   mat4 world_to_clip                           stage 4's to_view and to_clip, as one matrix
//   vec3 corner_position(int quad, int corner)   from your stage 1
//   vec2 corner_uv(int quad, int corner)         from your stage 2
//   vec4 quad_light(int quad)                    the puff's colour and opacity
//
// and in the fragment shader:
//
//   vec4 texel(vec2 uv)   the sheet's colour and opacity, not premultiplied
//   float alpha_limit     the slider of that name
//   vec4 pixel            what you hand to the blender

VARYING vec2 uv;
flat VARYING vec4 light;

#ifdef VERTEX

void main() {
  uv = corner_uv(gl_InstanceID, gl_VertexID);
  light = quad_light(gl_InstanceID);
  // A. Set light.rgb from gl_InstanceID, to show the order of drawing. There are 48 puffs.

  gl_Position = world_to_clip * vec4(corner_position(gl_InstanceID, gl_VertexID), 1.0);
}

#else

void main() {
  pixel = light * texel(uv);
  // B. `discard;` the pixel if its opacity is under alpha_limit.
  // C. Premultiply the pixel.
}

#endif
