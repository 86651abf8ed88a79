// The model that a scene turns into a body: a rabbit, or the user's own mesh.
#pragma once

#include <fmt/format.h>

#include "core/error.hpp"
#include "geometry/mesh_index.hpp"
#include "sampling.hpp"
#include "scenery.hpp"
#include "shapes.hpp"
#include "soft_body.hpp"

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
inline Mesh quartered(const Mesh& coarse) {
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

struct Figure {
  static constexpr double size = 1.5;  // m, of its longest side
  static constexpr std::size_t max_triangles = 200'000;

  std::shared_ptr<const Mesh> mesh;
  std::vector<float> marks;  ///< 1 at each vertex of an eye or the nose.
  int open_edges = 0;
  Grid grid;
  std::vector<Vec3> surface;  ///< About four points for each cell that the mesh passes through.

  // From stages 1 and 3, and empty while those are not written.
  Lattice lattice;
  std::vector<Anchor> skin;  ///< Of the mesh's vertices.
  std::vector<Anchor> feet;  ///< Of the surface points.

  /// Declares the parameters, and calls none of the student's functions.
  Figure(Setup& setup, int usual_resolution) {
    const OwnModel own{setup, "A closed model: OBJ, PLY, STL or glTF. Without one, a rabbit"};
    const int resolution =
        setup.integer({"resolution", 1.0 * usual_resolution, 2, 24, "", "Cells along its length"});
    mesh = std::make_shared<Mesh>(own.file.empty() ? rabbit_mesh() : load(own));
    grid = grid_round(bounds(*mesh), resolution);
    surface = surface_points(*mesh, grid, 2);
  }

  /// With `cover`, every cell that the surface passes through is solid.
  void fill(Setup& setup, bool cover = true) {
    const MeshIndex index{mesh};
    const bool filled = setup.written([&] {
      const Inside inside = [&](Vec3 point) { return index.encloses(point); };
      std::vector<Index> cells = solid_cells(grid, inside, cover ? surface : std::vector<Vec3>{});
      std::sort(cells.begin(), cells.end(),
                [](Index a, Index b) { return std::tie(a.y, a.z, a.x) < std::tie(b.y, b.z, b.x); });
      lattice = checked(make_lattice(grid, cells, density));
    });
    if (!filled || lattice.cells.empty()) return;
    setup.written([&] {
      const Anchor trial = anchor(surface.at(0));
      carried(trial, at_rest(lattice));
      corner_kicks(trial, lattice.masses, {0, 1, 0});
      for (const Vec3& vertex : mesh->positions) skin.push_back(anchor(vertex));
      for (const Vec3& point : surface) feet.push_back(anchor(point));
    });
  }

  Surface painted(Color color) const {
    Surface drawn{mesh, {color, {}, 0.9F, 0, 0.12F}};
    drawn.second = {rgb(0x20141c), {}, 1};
    drawn.shares = marks;
    return drawn;
  }

  /// The mesh, carried by the nodes.
  Surface painted(Color color, const State& state) const {
    Surface drawn = painted(color);
    for (const Anchor& tie : skin) drawn.positions.emplace_back(carried(tie, state).position);
    return drawn;
  }

  void warn_if_open(DrawList& list) const {
    if (open_edges == 0) return;
    list.labels.push_back(
        {{0, size + 0.3, 0},
         fmt::format("The mesh is open at {} edges, so its inside is a guess", open_edges),
         palette(6)});
  }

 private:
  Anchor anchor(Vec3 point) const {
    const Anchor found = anchor_at(lattice, point);
    for (const std::size_t node : found.nodes) {
      check_index(node, lattice.nodes.size(), "Stage 07.3: anchor_at");
    }
    return found;
  }

  Mesh rabbit_mesh() {
    Mesh model = polygonize(rabbit, rabbit_box, 0.022);
    marks.resize(model.positions.size());
    append(model, rabbit_face());
    marks.resize(model.positions.size(), 1);
    return stood_on_ground(std::move(model), size);
  }

  Mesh load(const OwnModel& own) {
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
    open_edges = count_open_edges(model);
    if (open_edges > 0) {
      fmt::print(stderr,
                 "{} is not closed: {} edges border a hole, so its inside is a guess.\nA cell is "
                 "solid if the surface passes through it or hides it from the sky. For a true "
                 "solid, fill the holes in a modeller.\n",
                 file, open_edges);
    }
    while (model.faces.size() < 3000) model = quartered(model);
    return stood_on_ground(std::move(model), size);
  }
};

}  // namespace plab::bodies
