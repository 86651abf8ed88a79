// A creature made of water, built in layers as a film's would be. Its core, the streams that run
// over it and the drops that it flings are one ray-traced surface. Foam, spray and mist go over
// that.
#include "core/error.hpp"
#include "geometry/creatures.hpp"
#include "geometry/import_rig.hpp"
#include "sea.hpp"
#include "skin.hpp"
#include "waterfall.hpp"

namespace plab::implicit_surfaces {
namespace {

Rig cast_rig(Setup& setup) {
  const std::size_t body =
      setup.choice("body", {"dancer", "monster", "dragon"}, "What the water fills");
  const OwnModel own{setup, "A rigged .glb or .gltf file, in place of the body"};
  if (own.file.empty()) {
    return stood_on_ground(std::array{dancer, monster, dragon}[body](5000).rig, 2);
  }
  Rig rig = import_rig(own.file);
  if (rig.mesh.faces.size() > 100'000) {
    throw InputError{fmt::format("{} has {} triangles, and a water creature may have 100,000.",
                                 own.file, rig.mesh.faces.size())};
  }
  const glm::dquat tip = glm::angleAxis(own.z_is_up ? -pi / 2 : 0, Vec3{1, 0, 0});
  return stood_on_ground(turned_rig(std::move(rig), tip), 2);
}

/// The default is the last, which is the liveliest of each generated body.
Clip cast_clip(Setup& setup, const Rig& rig) {
  Strings names;
  for (const Clip& clip : rig.clips) names.insert(names.begin(), clip.name);
  return names.empty() ? Clip{}
                       : *rig.find_clip(names[setup.choice("clip", names, "The animation")]);
}

class CreatureScene : public Scene {
 public:
  explicit CreatureScene(Setup& setup)
      : tempo_{setup.live_number({"tempo", 0.5, 0.05, 1.5, "", "Below 1 for slow motion"})},
        shedding_{setup.live_number({"shedding", 1, 0, 3, "", "How much water it throws off"})},
        ripple_{setup.live_number({"ripple", 0.3, 0.01, 1, "", "w, of a stream's field"})},
        shows_mesh_{setup.live_flag("show_mesh", false, "The animated mesh, in place of the skin")},
        shows_foam_{setup.live_flag("foam", true, "A white streak on each stream")},
        shows_spray_{setup.live_flag("spray", true, "Drops that are too fine to trace")},
        shows_mist_{setup.live_flag("mist", true, "Soft sprites")},
        controls_{setup, 320} {
    const int count = setup.integer({"count", 900, 0, 3000, "", "Of streams"});
    const Rig rig = cast_rig(setup);
    const Clip clip = cast_clip(setup, rig);
    can_.emplace(setup);
    stretches_ = can_stretch(setup);
    figure_.emplace(rig, clip, can_->fields);
    mesh_ = std::make_shared<const Mesh>(rig.mesh);
    setup.written([&] { water_.emplace(*figure_, count, setup.seed()); });
    for (int n = 0; n < 40; ++n) advance(frame_seconds);  // So that it starts wet.
  }

  void step(double time) override {
    advance(tempo_ * frame_seconds);
    if (!water_) return;
    counts_[0].add({time, water_->spray.size()});
    counts_[1].add({time, water_->drops.size()});
    counts_[2].add({time, water_->mist.size()});
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::dusk;
    list.sun = setting_sun();
    list.bloom = 0.4;
    const QuadBatch picture = draw_body(list);
    list.quad_batches = {sea_under(picture, list.viewpoint(), clock_), picture};
    if (!water_) return;
    if (shows_foam_ != 0) draw_foam(list);
    if (shows_spray_ != 0) draw_spray(list);
    if (shows_mist_ != 0) draw_mist(list);
    list.plots = {{"Thrown off",
                   {"time (s)"},
                   {"particles", true, Vec2{10, 1e5}},
                   {{"spray", palette(2), counts_[0].values()},
                    {"drops", palette(1), counts_[1].values()},
                    {"mist", palette(4), counts_[2].values()}}}};
  }

  std::vector<Probe> probes() const override {
    return {{"core", 1.0 * figure_->core().size()},
            {"streams", water_ ? 1.0 * water_->streams.size() : 0},
            {"drops", water_ ? 1.0 * water_->drops.size() : 0},
            {"spray", water_ ? 1.0 * water_->spray.size() : 0},
            {"mist", water_ ? 1.0 * water_->mist.size() : 0}};
  }

  /// None: no stage of this lab moves them.
  std::vector<Tracked> tracked() const override { return {}; }

 private:
  void advance(double dt) {
    clock_ += dt;
    figure_->pose(clock_);
    if (water_) water_->advance(*figure_, dt, shedding_);
  }

  Cloud cloud() const {
    Cloud all{Figure::threshold, figure_->core()};
    if (!water_) return all;
    const auto add = [&](const Speck& speck, double weight, double seconds) {
      const Blob blob{speck.position, speck.radius, weight};
      if (weight < 0.005) return;
      if (!stretches_) return all.blobs.push_back(blob);
      all.ovals.push_back(streaked_oval(blob, speck.velocity, seconds));
    };
    for (const Stream& stream : water_->streams) add(stream, ripple_ * presence(stream, 0.3), 0.05);
    for (const Speck& drop : water_->drops) add(drop, 0.3 + 0.3 * presence(drop, 0.05), 0.008);
    return all;
  }

  /// Gives the ray-traced picture, if there is one.
  QuadBatch draw_body(DrawList& list) const {
    const Finish water{.clear = true, .index = 1.33, .absorption = {5, 1.1, 0.45}};
    const Method method = controls_.method(*can_);
    if (shows_mesh_ != 0) {
      Surface& body = list.surfaces.emplace_back();
      body.mesh = mesh_;
      body.material = {.color = rgb(0xa8a09c), .gloss = 0.5F};
      list.lamp = {{1.6, 2.4, 2.2}, rgb(0xfff0e0), 3.5F};  // The sun is behind it.
      body.positions.assign(figure_->vertices().begin(), figure_->vertices().end());
      for (std::size_t n = 0; water_ && n < water_->streams.size(); ++n) {
        const Stream& s = water_->streams[n];
        list.sphere(s.position, 0.004 + 0.007 * presence(s, 0.3), rgb(0x20a8ff), 0.8);
      }
    } else if (method == Method::particles) {
      for (const Blob& blob : figure_->core())
        list.sphere(blob.centre, 0.4 * blob.reach, palette(7), 0.4);
    } else if (method == Method::triangles) {
      const auto skin = std::make_shared<const Mesh>(mesh_of(cloud(), 0.06 / controls_.detail()));
      if (!skin->faces.empty())
        list.surfaces.push_back({skin, {rgb(0x40a8e0), nullptr, 1, 0.5F, 0.2F}});
    } else {
      const CloudIndex index{cloud(), 0.032};
      const Subject subject = [&](const Ray& ray) { return index.first_hit(ray, water); };
      const World world{.first_hit = subject, .sky = dusk_light, .lift = 2e-5, .faintest = 0.25};
      return controls_.layer().traced(list.viewpoint(), index.cover(), [&](const Ray& ray) {
        const std::optional<Vec3> light = subject_light(*can_, world, subject, ray, 3);
        return light ? glm::dvec4{*light, 1} : glm::dvec4{0};
      });
    }
    return {};
  }

  void draw_foam(DrawList& list) const {
    const Vec3 eye = list.viewpoint().eye;
    StreakBatch foam{.brightness = 1};
    for (const Stream& s : water_->streams) {
      const Vec3 n = figure_->normal(s.spot.face), head = s.position + 0.016 * n;
      // Those on the far side are seen through the water.
      const double alpha = presence(s, 0.3) * (glm::dot(n, eye - head) > 0 ? 0.7 : 0.1);
      // The tail is found on the surface too, since a tangent would stick out of a toe.
      Spot behind = s.spot;
      figure_->slide(behind, -0.1 * s.velocity);
      const Vec3 tail = figure_->position(behind) + 0.016 * figure_->normal(behind.face);
      foam.streaks.push_back({head, tail, 0.004F, 0.001F, with_alpha(rgb(0xd8f6ff), alpha),
                              with_alpha(rgb(0x50c0ff), 0)});
    }
    list.streak_batches.push_back(std::move(foam));
  }

  void draw_spray(DrawList& list) const {
    StreakBatch spray{.brightness = 1.5F};
    for (const Speck& s : water_->spray) {
      // The largest glint in the sun, and the rest take the colour of the sky.
      const Color color = s.radius > 0.0027 ? rgb(0xffd8a0) : rgb(0xb0e0ff);
      const auto radius = static_cast<float>(s.radius);
      spray.streaks.push_back({s.position, s.position - 0.014 * s.velocity, radius, radius / 2,
                               with_alpha(color, 0.7 * presence(s, 0.25)), with_alpha(color, 0)});
    }
    list.streak_batches.push_back(std::move(spray));
  }

  void draw_mist(DrawList& list) const {
    SpriteBatch mist{.blend = Blend::additive};
    for (const Speck& s : water_->mist) {
      // It stays clear of the sea, which would cut it off along a line.
      const double width = s.radius * (0.6 + s.age),
                   height = std::min(width, 2 * s.position.y + 0.1);
      mist.sprites.push_back(
          {s.position, Vec2{width, height}, with_alpha(rgb(0x9cc8f0), 0.05 * presence(s, 0.4))});
    }
    list.sprite_batches.push_back(std::move(mist));
  }

  const double &tempo_, &shedding_, &ripple_, &shows_mesh_, &shows_foam_, &shows_spray_,
      &shows_mist_;
  SkinControls controls_;
  std::optional<Skills> can_;
  bool stretches_ = false;
  std::optional<Figure> figure_;
  std::shared_ptr<const Mesh> mesh_;
  std::optional<Waterfall> water_;
  std::array<History<Vec2>, 3> counts_;
  double clock_ = 0;
};

const bool registered = register_scene<CreatureScene>("implicit_surfaces/creature");

}  // namespace
}  // namespace plab::implicit_surfaces
