// Rain and blown sand carry a sphinx away, and the γ-tons then meet what is left of it.
#include "years.hpp"

namespace plab::weathering {
namespace {

class Erosion : public Years {
 public:
  explicit Erosion(Setup& setup)
      : Years{setup, {stone}, 25'000},
        depth_{setup.number(
            {"depth", 0.08, 0, 0.15, "m", "How thick an amount of 1 of the softest stone is"})} {
    const double rain = rain_slider(setup);
    const double wind = setup.number({"wind", 1, 0, 5, "", "How much sand it blows"});
    const OwnModel own{setup, "A model to carve in sandstone, in place of the sphinx"};
    // γ-tons meet the model itself, so a coarse one must be cut before it can change shape.
    model = own.file.empty() ? sphinx() : refined(own_monument(own, Stuff::sandstone), 20'000);
    sources = {sky_over(model.mesh, {{0, -1, 0}, 0.8}, running,
                        amounts_of({{humidity, rain}, {dirt, 0.02 * rain}}), 0.5),
               sky_over(model.mesh, {{-0.7, -0.2, -1}, 0.6}, {0.5, 0.3, 0},
                        amounts_of({{sand, wind}}), 1)};
    sun = {-0.15, 0.75, 0.8};
    begin(setup, grooves);
    wears_ = Trials{setup}.erosion();
    for (const Vec3& p : canvas().mesh().positions) softness_.push_back(softness(p));
    sunk_.resize(softness_.size());
    edge_ = std::sqrt(total_area(model.mesh) / softness_.size());
    first_volume_ = volume_ = volume_above_floor(model.mesh);
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes = Years::probes();
    probes.push_back({"volume_lost", first_volume_ - volume_, "m³"});
    return probes;
  }

 private:
  static constexpr double grooves = 0.35;

  static double volume_above_floor(const Mesh& mesh) {
    double volume = 0;
    for (std::size_t f = 0; f < mesh.faces.size(); ++f) {
      const auto [a, b, c] = mesh.triangle(f);
      volume += (a.y + b.y + c.y) * face_vector(mesh, f).y / 6;
    }
    return volume;
  }

  void end_of_year() override {
    if (!wears_) return;
    std::vector<double> lost, depths(sunk_.size()), shares(sunk_.size());
    for (const Surfel& surfel : skin.surfels) lost.push_back(1 - surfel.amounts[stone]);
    for (std::size_t i = 0; i < sunk_.size(); ++i) {
      // A step that is short beside an edge, and a little smoothing, keep the faces from folding.
      const double due = depth_ * softness_[i] * canvas().blended(lost, i);
      sunk_[i] += depths[i] = std::clamp(due - sunk_[i], 0.0, 0.3 * edge_);
      shares[i] = 2.5 * depths[i] / edge_;
    }
    Mesh& fine = canvas().mesh();
    fine.positions = of_size(sunk_.size(), "Stage 13.9: worn", worn(fine, depths).positions);
    fine.positions = of_size(sunk_.size(), "Stage 13.9: relaxed", relaxed(fine, shares).positions);
    std::copy_n(fine.positions.begin(), model.mesh.positions.size(), model.mesh.positions.begin());
    for (Surfel& surfel : skin.surfels) surfel = reseated(surfel, model.mesh);
    index_skin(skin);
    world.cast = caster(model.mesh, grooves);
    volume_ = volume_above_floor(model.mesh);
  }

  double depth_, edge_ = 0, first_volume_ = 0, volume_ = 0;
  bool wears_ = false;
  std::vector<double> softness_, sunk_;
};

const bool registered = register_scene<Erosion>("weathering/erosion");

}  // namespace
}  // namespace plab::weathering
