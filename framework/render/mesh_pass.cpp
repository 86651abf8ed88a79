#include "render/mesh_pass.hpp"

#include <cstddef>

namespace plab {
namespace {

static_assert(sizeof(Placed) == 14 * sizeof(float) && offsetof(Turn, x) == 0,
              "the shader reads a Placed as it is");

/// The inputs of shaders/mesh.glsl. Those of a copy follow in the order of Placed.
enum Input : GLuint {
  position_input,
  normal_input,
  uv_input,
  color_input,
  share_input,
  copy_input
};

template <class List>
void fill_buffer(const gl::Buffer& buffer, const List& list, GLenum usage = GL_STREAM_DRAW) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
  glBufferData(GL_ARRAY_BUFFER, list.size() * sizeof list[0], list.data(), usage);
}

void set_attribute(GLuint input, const gl::Buffer& buffer, int floats, int stride = 0,
                   std::size_t offset = 0) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
  glEnableVertexAttribArray(input);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  glVertexAttribPointer(input, floats, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<void*>(offset));
}

template <class Item>
void set_attribute_if_given(GLuint input, const gl::Buffer& buffer, int floats,
                            std::span<const Item> list) {
  if (list.empty()) return;
  fill_buffer(buffer, list);
  set_attribute(input, buffer, floats);
}

}  // namespace

const MeshPass::CachedMesh& MeshPass::cached_mesh(const std::shared_ptr<const Mesh>& mesh) {
  if (!cache_.contains(mesh)) {
    const Vertices vertices{*mesh, {}};
    const CachedMesh& cached = cache_[mesh];
    fill_buffer(cached.positions, vertices.positions, GL_STATIC_DRAW);
    fill_buffer(cached.normals, vertices.normals, GL_STATIC_DRAW);
    fill_buffer(cached.faces, mesh->faces, GL_STATIC_DRAW);
  }
  CachedMesh& cached = cache_.at(mesh);
  cached.last_frame = frame_;
  return cached;
}

void MeshPass::upload(const std::vector<MeshDraw>& draws) {
  ++frame_;
  calls_.clear();
  for (const MeshDraw& draw : draws) {
    if (draw.transparent) continue;
    const CachedMesh& cached = cached_mesh(draw.mesh);
    Call& call = calls_.emplace_back();
    call.draw = &draw;
    glBindVertexArray(call.layout.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, cached.faces.get());
    const bool deformed = !draw.positions.empty();
    if (deformed) {
      const Vertices vertices{*draw.mesh, draw.positions};
      fill_buffer(call.positions, vertices.positions);
      fill_buffer(call.normals, vertices.normals);
    }
    set_attribute(position_input, deformed ? call.positions : cached.positions, 3);
    set_attribute(normal_input, deformed ? call.normals : cached.normals, 3);
    set_attribute_if_given(uv_input, call.uvs, 2, draw.uvs);
    set_attribute_if_given(color_input, call.colors, 4, draw.colors);
    set_attribute_if_given(share_input, call.shares, 1, draw.shares);
    fill_buffer(call.copies, draw.copies);
    GLuint input = copy_input;
    std::size_t offset = 0;
    for (const int floats : {3, 4, 3, 4}) {
      set_attribute(input, call.copies, floats, sizeof(Placed), offset);
      glVertexAttribDivisor(input++, 1);
      offset += floats * sizeof(float);
    }
  }
  // Two scenes side by side take turns, and must not evict each other's meshes.
  std::erase_if(cache_, [&](const auto& entry) { return entry.second.last_frame + 1 < frame_; });
}

void MeshPass::draw(FrameState& state, Pass pass) const {
  for (const Call& call : calls_) {
    const MeshDraw& draw = *call.draw;
    const Program& program = state.programs.use(
        "mesh", state.defines(pass, draw.features) + (draw.is_arrow ? "#define ARROW\n" : ""));
    program.set("transform", draw.transform);
    program.set("materials", draw.materials);
    glBindVertexArray(call.layout.get());
    // These stand in for the lists that are not given.
    glVertexAttrib2f(uv_input, 0, 0);
    glVertexAttrib4f(color_input, 1, 1, 1, 1);
    glVertexAttrib1f(share_input, 0);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * draw.mesh->faces.size()),
                            GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(draw.copies.size()));
    state.count_call(pass);
  }
}

}  // namespace plab
