// Particles poured over any mesh.
#include "geometry/mesh_index.hpp"
#include "pour.hpp"
#include "scene/props.hpp"

namespace plab::integration {
namespace {

std::shared_ptr<const Mesh> chosen_mesh(Setup& setup) {
  const OwnModel own{setup, "A model: OBJ, PLY, STL or glTF. Without one, a knot"};
  // The knot is made lying down.
  Mesh mesh = !own.file.empty() ? own.load() : own.z_is_up ? knot_mesh() : tipped_up(knot_mesh());
  mesh = stood_on_ground(std::move(mesh), 3.2);
  // Scans are often open at a ragged base. Set into the floor, they let nothing slide in under it.
  const double depth = 0.02 * bounds(mesh).high.y;
  for (Vec3& p : mesh.positions) p.y -= depth;
  return std::make_shared<Mesh>(std::move(mesh));
}

class Obstacle : public Pour {
 public:
  explicit Obstacle(Setup& setup) : Pour{setup, 0.6}, mesh_{chosen_mesh(setup)}, index_{mesh_} {
    find_what_is_written(setup);
    has_triangles_ = setup.written([] {
      hit_triangles(std::vector{Triangle{Vec3{0}, {1, 0, 0}, {0, 1, 0}}}, {0, 0, 1}, {0, 0, -1});
    });
  }

  void draw(DrawList& list) const override {
    Pour::draw(list);
    list.models.push_back({mesh_, rgb(0x6cc0f0)});
  }

 private:
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) const override {
    if (!has_triangles_) return std::nullopt;
    return hit_triangles(index_.triangles_near(from, to), from, to);
  }

  bool is_inside(Vec3 point) const override { return index_.encloses(point); }

  std::shared_ptr<const Mesh> mesh_;
  MeshIndex index_;
  bool has_triangles_ = false;
};

const bool registered = register_scene<Obstacle>("integration/obstacle");

}  // namespace
}  // namespace plab::integration
