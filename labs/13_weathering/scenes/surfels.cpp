// Points at random on the left, and surfels on the right.
#include "sculptures.hpp"
#include "site.hpp"

namespace plab::weathering {
namespace {

class Surfels : public Scene {
 public:
  explicit Surfels(Setup& setup) {
    const int count =
        setup.integer({"count", 3000, 100, 40'000, "", "About how many surfels", true});
    const OwnModel own{setup, "A model in place of the bell"};
    mesh_ = std::make_shared<const Mesh>(
        (own.file.empty() ? bell() : own_monument(own, Stuff::bronze)).mesh);
    spacing_ = spacing_for(*mesh_, count);
    if (!Trials{setup}.surfels()) return;
    skin_ = skin_of(*mesh_, count, Random{setup.seed()});
    Random random{setup.seed(), 1};
    const std::vector<double> totals = emitters::running_areas(*mesh_);
    Series gaps{"", palette(1), {}};
    std::vector<double> distances;
    while (darts_.size() < skin_.surfels.size()) {
      const emitters::SurfacePoint dart = emitters::on_mesh(*mesh_, totals, random);
      darts_.push_back(dart.position);
      const auto nearest = surfel_under(skin_, dart.position, dart.normal);
      if (nearest)
        distances.push_back(glm::distance(dart.position, skin_.surfels[*nearest].point.position) /
                            spacing_);
    }
    std::sort(distances.begin(), distances.end());
    for (std::size_t i = 0; i < distances.size(); i += 1 + distances.size() / 200) {
      gaps.points.emplace_back(distances[i], 100.0 * i / darts_.size());
    }
    plot_.series = {gaps};
  }

  void step(double /*time*/) override {}

  void draw(DrawList& list) const override {
    const Vec3 aside{0.8, 0, 0};
    list.sphere_shadows = false;
    for (const double side : {-1.0, 1.0}) {
      Model copy{mesh_, rgb(0x39445c)};
      copy.transform[3] = {side * aside, 1};
      list.models.push_back(copy);
      list.labels.push_back(
          {side * aside + Vec3{0, 1.55, 0}, side < 0 ? "at random" : "thinned", Color{1}});
    }
    for (const Vec3& dart : darts_) list.sphere(dart - aside, 0.4 * spacing_, palette(6));
    for (const Surfel& surfel : skin_.surfels)
      list.sphere(surfel.point.position + aside, 0.4 * spacing_, palette(1));
    list.plots = {plot_};
  }

  std::vector<Probe> probes() const override {
    return {{"surfels", 1.0 * skin_.surfels.size()}, {"spacing", spacing_, "m"}};
  }

 private:
  std::shared_ptr<const Mesh> mesh_;
  double spacing_ = 0;
  Skin skin_;
  std::vector<Vec3> darts_;
  Plot plot_{"Surface near a surfel", {"distance (spacings)"}, {"%"}};
};

const bool registered = register_scene<Surfels>("weathering/surfels");

}  // namespace
}  // namespace plab::weathering
