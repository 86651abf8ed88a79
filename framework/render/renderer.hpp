#pragma once

#include <optional>

#include "render/backdrop_pass.hpp"
#include "render/camera.hpp"
#include "render/canvas.hpp"
#include "render/model_pass.hpp"
#include "render/shadow_map.hpp"
#include "render/sphere_pass.hpp"

namespace plab {

enum class Quality {
  fast,  ///< One sample a pixel. Spheres, lines and the floor still have smooth edges.
  fine,  ///< Four samples a pixel, and softer and more detailed shadows.
};

/// How long a QuadBatch with a `timed_as` took to draw, waited for to its end.
struct Timing {
  std::string name;
  double seconds = 0;
};

/// What came of drawing a frame.
struct Drawn {
  std::string problem;  ///< A scene's shader that does not compile, or a limit that it passed.
  std::vector<Timing> timings;
  int draw_calls = 0;  ///< For the things of the list, not counting their shadows.
};

/// Draws all of a draw list but its labels and plots. It needs a current context while it lives.
///
/// Each shader lights its surface in linear light, tone-maps it and writes premultiplied sRGB. So
/// blending works on the colours as they are shown, and no pass has to visit every pixel again.
class Renderer {
 public:
  explicit Renderer(Quality quality);

  /// Covers the whole target, and leaves it bound.
  void draw(const DrawList& list, const Camera& camera, const Target& target);
  const Drawn& last() const { return last_; }

 private:
  Target working_target(const Target& target);
  void upload_view(const DrawList& list, const Camera& camera, Size resolution);
  void draw_layers(const DrawList& list, const Camera& camera);

  Quality quality_;
  gl::Buffer view_;
  ShadowMap shadow_map_;
  BackdropPass backdrop_;
  ModelPass models_;
  SpherePass spheres_;
  Program disc_program_{"disc"}, line_program_{"line"};
  Instances discs_{4, 4}, lines_{3, 3, 4, 1};
  std::optional<Canvas> enlarged_;
  Drawn last_;
};

}  // namespace plab
