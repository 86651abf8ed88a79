#include "render/quad_groups.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace plab {
namespace {

int groups_for(int count) {
  return (count + quads_per_instance - 1) / quads_per_instance;
}

}  // namespace

QuadGroups::QuadGroups() {
  std::vector<std::uint16_t> corners;
  for (int quad = 0; quad < quads_per_instance; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) corners.push_back(4 * quad + corner);
  }
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners_.get());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, corners.size() * sizeof corners[0], corners.data(),
               GL_STATIC_DRAW);
}

void QuadGroups::draw(int quads) const {
  glBindVertexArray(layout_.get());
  glDrawElementsInstanced(GL_TRIANGLES, 6 * std::min(quads, quads_per_instance), GL_UNSIGNED_SHORT,
                          nullptr, groups_for(quads));
}

void QuadGroups::draw_points(int points) const {
  glBindVertexArray(layout_.get());
  glEnable(GL_PROGRAM_POINT_SIZE);
  glDrawArraysInstanced(GL_POINTS, 0, std::min(points, quads_per_instance), groups_for(points));
}

}  // namespace plab
