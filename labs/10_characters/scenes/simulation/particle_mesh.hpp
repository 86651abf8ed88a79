// Covers any mesh with particles. The mesh may be open or closed, and welded or not.
#pragma once

#include "particles.hpp"

namespace plab::characters {

/// Points that are spread evenly over a mesh.
struct SurfaceSamples {
  SurfaceSamples(const Mesh& mesh, std::size_t count);

  std::vector<Vec3> points, normals;
  double area = 0;
};

/// The indices of the nearest point and of the second nearest. With one point, both are 0.
Edge nearest_two(std::span<const Vec3> points, Vec3 to);

/// Adds the shortest edges that make the mesh connected, so that separate parts such as eyes stay
/// on.
void join_pieces(ParticleMesh& mesh);

/// About `count` ≥ 1 particles, made without any of the lab's stages. Lloyd's algorithm spreads
/// them evenly. Two are neighbours if they are the two nearest to some point of the surface.
ParticleMesh clustered_particles(const Mesh& mesh, std::size_t count);

}  // namespace plab::characters
