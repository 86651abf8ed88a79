/// \file
/// Lab 12's with_blobs() and polygonised() at lecture scale.
#pragma once

#include "12_implicit_surfaces/implicit_surfaces.hpp"
#include "common/cell_sort.hpp"
#include "splats.hpp"

namespace plab::tuned {

/// It cuts the same tetrahedra, so it makes the same mesh, but where single precision changes a
/// node's sign. A cube's faces come from a table, and a vertex's number from counting, with no map.
class Polygoniser {
 public:
  /// The surface where the blobs add up to `threshold` > 0. The lattice gives only the places of
  /// the nodes, and those on its border count as outside. The mesh lasts until the next call.
  const Mesh& mesh_of(std::span<const implicit_surfaces::Blob> blobs, double threshold,
                      const implicit_surfaces::Lattice& lattice);

 private:
  struct Counts {
    std::uint32_t vertices = 0, faces = 0;
  };

  void sample(std::span<const implicit_surfaces::Blob> blobs, float threshold);
  void classify(int z);
  void emit(int z);
  std::size_t index(int x, int y, int z) const {
    return x + row_ * (y + count_.y * static_cast<std::size_t>(z));
  }

  Vec3 origin_{0};
  double spacing_ = 1;
  glm::ivec3 count_{0};
  std::size_t row_ = 0;
  CellSort sorted_;
  std::vector<Splat> splats_;
  std::vector<float> values_;
  std::vector<std::uint8_t> inside_;  ///< Of each node.
  /// Of the cube that has a node as its lowest: bit x + 2y + 4z is set if that corner is inside.
  std::vector<std::uint8_t> codes_;
  /// A node owns the seven edges to its cube's other corners. This numbers the first vertex on
  /// them, among those of its layer.
  std::vector<std::uint32_t> first_vertex_;
  std::vector<Counts> before_;  ///< Each layer.
  Mesh mesh_;
};

}  // namespace plab::tuned
