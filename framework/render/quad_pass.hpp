#pragma once

#include <map>
#include <optional>

#include "render/frame_state.hpp"
#include "scene/quads.hpp"

namespace plab {

/// Draws quads just as a scene gives them: in its order, with its state, and with its shader.
class QuadPass {
 public:
  /// Refers to the batches until the next call. Throws DrawError.
  void pack(const std::vector<QuadBatch>& batches, FrameState& state);
  bool casts_shadows() const;
  void cast_shadows(FrameState& state);
  /// Leaves the blend function and the depth state changed.
  void draw(FrameState& state);

 private:
  struct Call {
    const QuadBatch* batch;
    int first_entry;
    float layer;
  };
  struct Compiled {
    std::optional<Program> program;
    std::string problem;
  };

  const Program& built_in(Pass pass);
  const Compiled& compiled(const QuadBatch& batch);
  static void issue(const Call& call, const Program& program, bool grouped, FrameState& state,
                    Pass pass);

  std::vector<Call> calls_;
  std::map<Pass, Program> built_in_;
  std::map<std::string, Compiled> compiled_;  ///< By the shader's text.
};

}  // namespace plab
