#pragma once

#include <map>

#include "render/mesh_draw.hpp"

namespace plab {

/// Draws opaque meshes. Each is uploaded once, and dropped after a few frames that do not use it.
class MeshPass {
 public:
  /// Leaves out the transparent draws. Throws DrawError.
  void upload(const std::vector<MeshDraw>& draws);
  bool empty() const { return calls_.empty(); }
  /// One instanced call for each draw.
  void draw(FrameState& state, Pass pass) const;

 private:
  struct CachedMesh {
    gl::Buffer positions, normals, faces;
    std::size_t last_frame = 0;
  };
  /// What changes from frame to frame.
  struct Call {
    const MeshDraw* draw = nullptr;
    gl::Buffer positions, normals, uvs, colors, shares, copies;
    gl::VertexArray layout;
  };

  const CachedMesh& cached_mesh(const std::shared_ptr<const Mesh>& mesh);

  std::map<std::shared_ptr<const Mesh>, CachedMesh> cache_;
  std::vector<Call> calls_;
  std::size_t frame_ = 0;
};

}  // namespace plab
