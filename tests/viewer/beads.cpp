/// \file
/// Three beads that rise, can be dragged, and can be told to break. Their state has a history.
#include <fmt/format.h>

#include <thread>

#include "core/files.hpp"
#include "scene/scene.hpp"

namespace plab {
namespace {

class Beads : public Scene {
 public:
  explicit Beads(Setup& setup)
      : rise_{setup.live_number({"rise", 0.06, 0, 6, "m/s"})},
        radius_{setup.live_number({"radius", 0.3, 0.1, 0.8, "m"})},
        fault_{setup.choice("fault", {"none", "nan", "huge", "crash", "line", "throw"}, "")},
        fault_frame_{setup.integer({"fault_frame", 37, 0, 1000})},
        extra_{setup.choice("extra", {"none", "eye", "legend", "slow", "crowd", "talk"}, "")},
        shader_{setup.file("shader", "")} {}

  void step(double time) override {
    frame_ = static_cast<int>(std::lround(time / frame_seconds));
    for (Vec3& bead : beads_) bead.y += rise_ * frame_seconds;
    if (extra_ == 3) std::this_thread::sleep_for(std::chrono::milliseconds{100});
    if (extra_ == 5) fmt::print("step {}\n", frame_);
    if (frame_ != fault_frame_) return;
    if (fault_ == 1) beads_[2].z = NAN;
    if (fault_ == 2) beads_[2].z = -3e9;
    if (fault_ == 3) std::abort();
    if (fault_ == 5) throw std::out_of_range{"no such bead"};
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::space;
    for (const Tracked& bead : tracked()) list.sphere(bead.position, bead.radius, bead.color);
    if (fault_ == 4 && frame_ >= fault_frame_) list.line(Vec3{0}, Vec3{NAN}, palette(0));
    if (extra_ == 1) list.sphere(Vec3{0, 1, 0} + 1.5 * list.viewpoint().up, 0.4, palette(2));
    if (extra_ == 2) list.legends.push_back({"height (m)", 0, 5, ColorMap::heat});
    if (shader_.empty()) return;
    list.quad_batches.push_back({.shader = read_file(shader_),
                                 .shader_name = "mine.glsl",
                                 .timed_as = "a quad",
                                 .quads = {{{{{0, 2, 0}, {1, 2, 0}, {1, 3, 0}, {0, 3, 0}}}}}});
  }

  std::vector<Probe> probes() const override { return {{"height", beads_[1].y, "m"}}; }

  /// Their numbers start at 10, so that none is its place in the draw list.
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (std::uint32_t i = 0; i < (extra_ == 4 ? 5000 : 3); ++i) {
      list.push_back({10 + i,
                      i < 3 ? beads_.at(i) : Vec3{0, -5, 0},
                      i < 3 ? radius_ : 0.001,
                      palette(i),
                      {0, rise_, 0}});
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    return {{{"frame", static_cast<double>(frame_)}}, {{"pull", {0, -2, 0}}}, id == 11};
  }

  void drag(std::uint32_t id, Vec3 place) override { beads_.at(id - 10) = place; }

 private:
  const double& rise_;
  const double& radius_;
  std::size_t fault_;
  int fault_frame_;
  std::size_t extra_;
  std::string shader_;
  std::array<Vec3, 3> beads_{{{-2, 1, 0}, {0, 1, 0}, {2, 1, 0}}};
  int frame_ = 0;
};

const bool registered = register_scene<Beads>("viewer/beads");

}  // namespace
}  // namespace plab
