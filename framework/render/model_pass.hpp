#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/program.hpp"
#include "scene/draw_list.hpp"

namespace plab {

/// Draws meshes. One is sent to the driver once, and dropped by the first frame that lacks it.
class ModelPass {
 public:
  explicit ModelPass(std::string_view defines) : program_{"model", defines} {}

  void upload(const std::vector<Model>& models);

  /// Only opaque models cast shadows.
  void cast_shadows() const { draw(shadow_program_, opaque_); }
  void draw_opaque() const { draw(program_, opaque_); }
  /// In the order of the draw list.
  void draw_transparent() const { draw(program_, transparent_); }

 private:
  struct Uploaded {
    explicit Uploaded(const Mesh& mesh);

    gl::Buffer positions, normals, faces;
    gl::VertexArray layout;
  };
  using Cache = std::map<std::shared_ptr<const Mesh>, Uploaded>;

  void draw(const Program& program, const std::vector<Model>& models) const;

  Program program_;
  Program shadow_program_{"model", "#define CASTING"};
  Cache cache_;
  std::vector<Model> opaque_, transparent_;
};

}  // namespace plab
