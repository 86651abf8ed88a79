/// \file
/// What the passes share.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "render/particle_buffer.hpp"
#include "render/program.hpp"
#include "render/quad_groups.hpp"
#include "render/texture_layers.hpp"

namespace plab {

/// A draw list that breaks a rule of its header, or passes a limit. The message is one line.
class DrawError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// How long a QuadBatch with a `timed_as` took to draw, waited for to its end.
struct Timing {
  std::string name;
  double seconds = 0;
};

/// The result of drawing a frame.
struct RenderResult {
  std::string problem;  ///< A scene's shader that does not compile, or a limit that it passed.
  std::vector<Timing> timings;
  int draw_calls = 0;  ///< For the things of the list, not counting their shadows.
};

/// What a pass is drawing.
enum class Pass { shadows, opaque, transparent };

/// The parts of the shaders that are slow on a CPU, and so are compiled only for draws that use
/// them.
struct ShaderFeatures {
  bool textured = false;
  bool fading = false;  ///< A second look at a texture: the next frame's, or the second material's.
  bool lit = false;
  bool metal = false;

  ShaderFeatures& operator|=(const ShaderFeatures& other) {
    return *this = {textured || other.textured, fading || other.fading, lit || other.lit,
                    metal || other.metal};
  }
};

struct FrameState {
  Programs programs;
  ParticleBuffer buffer;
  TextureLayers textures;
  gl::VertexArray no_inputs;
  QuadGroups quad_groups;
  int shadow_taps = 0;  ///< 0 if nothing casts a shadow.
  bool has_haze = false, has_lamp = false;
  RenderResult result;

  std::string defines(Pass pass, const ShaderFeatures& features = {}) const {
    std::string text = fmt::format("#define ALPHA_LIMIT {:.2f}\n", default_alpha_limit);
    if (pass == Pass::shadows) text += "#define CASTING\n";
    if (pass == Pass::transparent) text += "#define BLENDED\n";
    if (pass != Pass::shadows && shadow_taps > 0) {
      text += fmt::format("#define SHADOW_TAPS {}\n", shadow_taps);
    }
    if (!has_haze) text += "#define NO_HAZE\n";
    if (!has_lamp) text += "#define NO_LAMP\n";
    if (features.textured) text += "#define TEXTURED\n";
    if (features.fading) text += "#define FADING\n";
    if (features.lit) text += "#define LIT\n";
    if (features.metal) text += "#define METAL\n";
    return text;
  }
  void count_call(Pass pass) { result.draw_calls += pass == Pass::shadows ? 0 : 1; }
};

}  // namespace plab
