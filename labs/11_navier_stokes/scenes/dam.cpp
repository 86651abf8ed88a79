// The dam break, with a post or any mesh in the water's way.
#include "controls.hpp"
#include "dam_break.hpp"

namespace plab::navier_stokes {
namespace {

class Dam : public Scene {
 public:
  explicit Dam(Setup& setup)
      : settings_{.cells = setup.integer({"cells", 8, 4, 16, "", "Across the column"}),
                  .seed = setup.seed()},
        flip_{setup.live_number({"flip", 0.95, 0, 1, "", "α: 0 is PIC, and 1 is FLIP"})},
        spray_{setup.live_number({"spray", 30, 0, 100, "1/s", "Drops from a fast particle"})},
        tempo_{setup.live_number({"tempo", 0.5, 0.05, 1, "", "Below 1 for slow motion"})},
        spreads_{setup.live_flag("spread", true, "Move crowded particles apart")},
        repeats_{setup.flag("repeat", true, "Start again after 6 s of the water's time")},
        controls_{setup, "none", true, "gravity. Here the particles do the convection"} {
    const bool blocked = setup.flag("post", true, "Whether anything is in the way");
    const OwnModel own{setup, "A model in place of the post"};
    if (blocked) {
      mesh_ = std::make_shared<Mesh>(own.file.empty() ? lathe_mesh({{0, 0},
                                                                    {0.2, 0},
                                                                    {0.2, 0},
                                                                    {0.13, 0.8},
                                                                    {0.13, 0.8},
                                                                    {0.19, 0.82},
                                                                    {0.19, 0.88},
                                                                    {0, 1}},
                                                                   32)
                                                      : stood_on_ground(own.load(), 0.75));
      solids_.push_back(solid_of(mesh_, 0.25 * settings_.width / settings_.cells));
      solids_[0].place({0.5, 0, 0});
    }
    dam_.emplace(settings_, solids_);
    slice_.emplace(dam_->domain().grid, Scales{6, 12000, 10});
    flows_ = can_break_dam(setup);
  }

  void step(double /*time*/) override {
    if (!flows_) return;
    if (repeats_ && clock_ > 6) {
      dam_.emplace(settings_, solids_);
      clock_ = 0;
    }
    dam_->flip = flip_;
    dam_->spray_rate = spray_;
    dam_->spreads = spreads_ != 0;
    dam_->on = controls_.steps();
    dam_->advance(tempo_ * frame_seconds);
    clock_ += tempo_ * frame_seconds;
  }

  void draw(DrawList& list) const override {
    list.sun = glm::normalize(glm::vec3{-0.35, 0.8, 0.6});

    draw_tank(list);
    if (mesh_) list.models.push_back({mesh_, rgb(0xf0602a), solids_[0].transform()});
    // A slice cuts away the water in front of it.
    const bool sliced = flows_ && controls_.slice() != "none";
    if (sliced) {
      slice_->draw(list, controls_.slice(), controls_.depth(), dam_->flow(), dam_->pressure(),
                   dam_->domain());
    }
    const double cut = (2 * controls_.depth() - 1) * dam_->tank().high.z;
    for (const Particle& p : dam_->water()) {
      if (sliced && std::abs(p.position.z - cut) > 2 * dam_->grain()) continue;
      list.sphere(p.position, (sliced ? 0.2 : 0.68) * dam_->grain(), color_of(p), 0.25);
    }
    if (sliced) return;
    for (const Particle& drop : dam_->spray()) list.sphere(drop.position, 0.009, Color{1}, 0.7);
  }

  std::vector<Probe> probes() const override {
    return {{"clock", clock_, "s"},
            {"front", dam_->front(), "m"},
            {"volume", 100 * dam_->volume(), "%"},
            {"drops", 1.0 * dam_->spray().size()}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Particle& p : dam_->water()) {
      const auto id = static_cast<std::uint32_t>(list.size());
      list.push_back({id, p.position, 0.68 * dam_->grain(), color_of(p), p.velocity});
    }
    return list;
  }

 private:
  static Color color_of(const Particle& p) {
    const double fast = glm::length(p.velocity) / 2.8;
    return blend(blend(rgb(0x0a50c8), rgb(0x28b4f0), fast), rgb(0xf0fbff), fast - 1);
  }

  void draw_tank(DrawList& list) const {
    const Bounds tank = dam_->tank();
    const Vec3 size = tank.high - tank.low;
    MeshBatch frame{unit_cube(), {rgb(0xc8d0dc)}};
    for (int a = 0; a < 3; ++a) {
      for (int corner = 0; corner < 4; ++corner) {
        Vec3 share{0.5}, sides{0.025};
        share[(a + 1) % 3] = corner % 2;
        share[(a + 2) % 3] = corner < 2 ? 0 : 1;
        sides[a] += size[a];
        frame.copies.push_back({tank.low + share * size, {1, 0, 0, 0}, sides});
      }
    }
    list.mesh_batches.push_back(frame);
  }

  DamSettings settings_;
  const double &flip_, &spray_, &tempo_, &spreads_;
  bool repeats_;
  Controls controls_;
  std::shared_ptr<const Mesh> mesh_;
  std::vector<Solid> solids_;
  std::optional<DamBreak> dam_;
  std::optional<Slice> slice_;
  bool flows_ = false;
  double clock_ = 0;
};

const bool registered = register_scene<Dam>("navier_stokes/dam");

}  // namespace
}  // namespace plab::navier_stokes
