#include "render/model_pass.hpp"

namespace plab {
namespace {

void upload_vectors(const gl::Buffer& buffer, GLuint input, const std::vector<Vec3>& vectors) {
  const std::vector<glm::vec3> floats(vectors.begin(), vectors.end());
  glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
  glBufferData(GL_ARRAY_BUFFER, floats.size() * sizeof(glm::vec3), floats.data(), GL_STATIC_DRAW);
  glEnableVertexAttribArray(input);
  glVertexAttribPointer(input, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

}  // namespace

ModelPass::Uploaded::Uploaded(const Mesh& mesh) {
  glBindVertexArray(layout.get());
  upload_vectors(positions, 0, mesh.positions);
  upload_vectors(normals, 1, vertex_normals(mesh));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, faces.get());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.faces.size() * sizeof mesh.faces[0], mesh.faces.data(),
               GL_STATIC_DRAW);
}

void ModelPass::upload(const std::vector<Model>& models) {
  Cache earlier = std::exchange(cache_, {});
  opaque_.clear();
  transparent_.clear();
  for (const Model& model : models) {
    if (!model.mesh || model.mesh->faces.empty()) continue;
    cache_.insert(earlier.extract(model.mesh));
    cache_.try_emplace(model.mesh, *model.mesh);
    (model.color.a < 1 ? transparent_ : opaque_).push_back(model);
  }
}

void ModelPass::draw(const Program& program, const std::vector<Model>& models) const {
  program.use();
  for (const Model& model : models) {
    program.set("transform", model.transform);
    program.set("color", model.color);
    glBindVertexArray(cache_.at(model.mesh).layout.get());
    glDrawElements(GL_TRIANGLES, 3 * model.mesh->faces.size(), GL_UNSIGNED_INT, nullptr);
  }
}

}  // namespace plab
