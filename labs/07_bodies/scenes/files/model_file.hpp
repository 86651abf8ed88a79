// Reads the user's own mesh, and checks that it can be a body.
#pragma once

#include <fmt/format.h>
#include <map>

#include "core/error.hpp"
#include "scene/props.hpp"

namespace plab::bodies {

/// The edges that an odd number of faces have, which are the rims of holes. Corners in one place
/// count as one.
inline int count_open_edges(const Mesh& mesh) {
  using Place = std::array<double, 3>;
  std::map<std::pair<Place, Place>, int> uses;
  for (const auto& face : mesh.faces) {
    for (int i = 0; i < 3; ++i) {
      const Vec3 a = mesh.positions[face[i]];
      const Vec3 b = mesh.positions[face[(i + 1) % 3]];
      if (a != b) ++uses[std::minmax(Place{a.x, a.y, a.z}, Place{b.x, b.y, b.z})];
    }
  }
  return std::count_if(uses.begin(), uses.end(), [](const auto& use) { return use.second % 2; });
}

/// Cuts each triangle into four. Only vertices are carried, so a mesh needs enough of them to bend.
inline Mesh subdivided(const Mesh& coarse) {
  Mesh fine{coarse.positions, {}};
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles;
  const auto middle = [&](std::uint32_t a, std::uint32_t b) {
    const auto [entry, is_new] = middles.try_emplace(std::minmax(a, b), fine.positions.size());
    if (is_new) fine.positions.push_back((coarse.positions[a] + coarse.positions[b]) / 2.0);
    return entry->second;
  };
  for (const auto& [a, b, c] : coarse.faces) {
    const std::array m{middle(a, b), middle(b, c), middle(c, a)};
    fine.faces.insert(fine.faces.end(), {{a, m[0], m[2]}, {b, m[1], m[0]}, {c, m[2], m[1]}, m});
  }
  return fine;
}

struct ModelFile {
  Mesh mesh;
  int open_edges = 0;
};

/// Throws an InputError that names the cause, and warns if the mesh has holes.
inline ModelFile load_model(const OwnModel& own) {
  constexpr std::size_t max_triangles = 200'000;
  const std::string& file = own.file;
  Mesh model = own.load();
  if (model.faces.size() > max_triangles) {
    throw InputError{
        fmt::format("cannot make a body of {}: it has {} triangles, and the limit is {}", file,
                    model.faces.size(), max_triangles)};
  }
  if (bounds(model).low == bounds(model).high) {
    throw InputError{fmt::format("cannot make a body of {}: it is all in one point", file)};
  }
  const int open_edges = count_open_edges(model);
  if (open_edges > 0) {
    fmt::print(stderr,
               "{} is not closed: {} edges border a hole, so its inside is a guess.\nA cell is "
               "solid if the surface passes through it or hides it from the sky. For a true "
               "solid, fill the holes in a modeller.\n",
               file, open_edges);
  }
  while (model.faces.size() < 3000) model = subdivided(model);
  return {std::move(model), open_edges};
}

}  // namespace plab::bodies
