// Particles poured over any mesh.
#include "geometry/import.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/models.hpp"
#include "pour.hpp"

namespace plab::integration {
namespace {

std::shared_ptr<const Mesh> chosen_mesh(Setup& setup) {
  const std::string file =
      setup.file("mesh", "A model: OBJ, PLY, STL or glTF. Without one, a knot");
  const bool z_is_up = setup.choice("up", {"y", "z"}, "The axis that points up in the file") == 1;
  Mesh mesh = file.empty() ? knot_mesh() : import_mesh(file);
  if (z_is_up != file.empty()) {  // The knot is made lying down.
    for (Vec3& p : mesh.positions) p = {p.x, p.z, -p.y};
  }
  return std::make_shared<Mesh>(stood_on_ground(std::move(mesh), 3.2));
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

  /// The index works in single precision, so a particle on the surface may seem to be under it. One
  /// that is truly inside has neighbours inside too, on all six sides.
  bool is_inside(Vec3 point) const override {
    for (int n = 0; n < 6; ++n) {
      if (!index_.encloses(point + (n < 3 ? 1e-3 : -1e-3) * Mat3{1}[(n + 1) % 3])) return false;
    }
    return true;
  }

  std::shared_ptr<const Mesh> mesh_;
  MeshIndex index_;
  bool has_triangles_ = false;
};

const bool registered = register_scene<Obstacle>("integration/obstacle");

}  // namespace
}  // namespace plab::integration
