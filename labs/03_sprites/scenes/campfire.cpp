// Flames, smoke and sparks in one sorted batch, with one blend function.
#include "camp.hpp"
#include "fire.hpp"

namespace plab::sprites {
namespace {

class Campfire : public Scene {
 public:
  explicit Campfire(Setup& setup)
      : fire_{setup},
        sorted_{setup.flag("sorted", true, "Whether draw_order is used")},
        outlines_{setup.flag("outlines", false, "Show each sprite's quad")},
        answers_{setup} {
    rehearse(*this);
  }

  void step(double time) override {
    time_ = time;
    wisps_ = fire_.wisps(time);
  }

  void draw(DrawList& list) const override {
    camp_.draw(list, Fire::flicker(time_), answers_);
    const Camera camera = camera_of(list);
    QuadBatch batch{.texture = sheet_.texture};
    for (const Wisp* wisp : in_order(camera)) {
      const std::optional<Layer> layer = answers_.layer(wisp->paint, wisp->glow);
      if (!layer) {
        // Until premultiply() is written, everything is paint, and flames hide each other.
        batch.source = BlendFactor::alpha;
        batch.premultiplied = false;
      }
      const Layer drawn = layer.value_or(Layer{wisp->paint.color, wisp->paint.alpha});
      const Billboard corners = board(*wisp, camera);
      batch.quads.push_back(quad_of(corners, answers_.rectangle(grid_of(sheet_), frame(*wisp)),
                                    drawn.light, drawn.alpha));
      if (outlines_) draw_outline(list, corners, with_alpha(color_of(*wisp), 0.7), 1.2);
    }
    list.quad_batches.push_back(std::move(batch));
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> counts{{"flames"}, {"puffs"}, {"sparks"}};
    for (const Wisp& wisp : wisps_) ++counts[wisp.kind].value;
    return counts;
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    all.reserve(wisps_.size());
    for (const Wisp& wisp : wisps_) {
      all.push_back({wisp.id, wisp.position, 0.25 * wisp.size.y, color_of(wisp), wisp.velocity});
    }
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const Camera camera = camera_of(list);
    const std::vector<const Wisp*> order = in_order(camera);
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      const Wisp& wisp = *order[turn];
      if (wisp.id != id) continue;
      draw_outline(list, board(wisp, camera), palette(5));
      return {{{"age", wisp.age, "s"},
               {"lifetime", wisp.lifetime, "s"},
               {"frame", 1.0 * frame(wisp)},
               {"opacity", wisp.paint.alpha},
               {"glow", wisp.glow},
               {"turn_to_be_drawn", 1.0 * turn}},
              {}};
    }
    return {};
  }

 private:
  static Color color_of(const Wisp& wisp) { return palette(wisp.kind); }

  std::vector<const Wisp*> in_order(const Camera& camera) const {
    std::vector<const Wisp*> order;
    std::vector<Vec3> centres;
    for (const Wisp& wisp : wisps_) {
      order.push_back(&wisp);
      centres.push_back(wisp.position);
    }
    if (!sorted_) return order;
    order.clear();
    for (const std::size_t index : answers_.order(centres, camera)) order.push_back(&wisps_[index]);
    return order;
  }

  /// Smoke faces the camera, flames lean with the wind, and sparks lie along their paths.
  Billboard board(const Wisp& wisp, const Camera& camera) const {
    if (wisp.kind == Wisp::smoke)
      return answers_.facing(wisp.position, wisp.size, wisp.angle, camera);
    const Vec3 axis = wisp.kind == Wisp::spark
                          ? wisp.velocity
                          : Vec3{0.5 * wisp.velocity.x, 1, 0.5 * wisp.velocity.z};
    return answers_.on_axis(wisp.position, wisp.size, axis, camera.eye);
  }

  int frame(const Wisp& wisp) const {
    return wisp.kind == Wisp::smoke
               ? sheet_frames + answers_.over_life(wisp.age, wisp.lifetime, sheet_frames)
               : answers_.looping(wisp.age + wisp.angle, 30, sheet_frames);
  }

  Fire fire_;
  bool sorted_, outlines_;
  Answers answers_;
  Camp camp_;
  SpriteSheet sheet_ = flame_and_smoke_sheet();
  double time_ = 0;
  std::vector<Wisp> wisps_ = fire_.wisps(0);
};

const bool registered = register_scene<Campfire>("sprites/campfire");

}  // namespace
}  // namespace plab::sprites
