// Particles poured over any mesh.
#include "files/obstacle_mesh.hpp"
#include "geometry/mesh_index.hpp"
#include "scenery/stream_scene.hpp"

namespace plab::integration {
namespace {

class Obstacle : public StreamScene {
 public:
  explicit Obstacle(Setup& setup)
      : StreamScene{setup, 0.6},
        mesh_{load_obstacle_mesh(setup)},
        index_{mesh_},
        has_triangles_{setup.is_written(hit_triangles)} {}

  void draw(DrawList& list) const override {
    StreamScene::draw(list);
    list.models.push_back({mesh_, rgb(0x6cc0f0)});
  }

 private:
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) const override {
    if (!has_triangles_) return std::nullopt;
    return hit_triangles(index_.triangles_near(from, to), from, to);
  }

  bool has_entered(std::span<const Vec3> path) const override { return index_.is_entered_by(path); }

  std::shared_ptr<const Mesh> mesh_;
  MeshIndex index_;
  bool has_triangles_;
};

const bool registered = register_scene<Obstacle>("integration/obstacle");

}  // namespace
}  // namespace plab::integration
