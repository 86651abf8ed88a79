// Any mesh is cut into slices and covered with particles, and then dropped.
#include "geometry/creatures.hpp"
#include "particle_mesh.hpp"
#include "show.hpp"
#include "skin.hpp"

namespace plab::characters {
namespace {

Surface model_to_slice(const OwnModel& own, std::size_t creature) {
  constexpr std::size_t most_triangles = 200'000;
  Surface surface;
  if (own.file.empty()) {
    surface = surface_of(std::array{monster, dancer, dragon}.at(creature)(12'000).rig);
  } else {
    surface = {std::make_shared<const Mesh>(own.load()), {rgb(0x58a0e8)}};
  }
  if (surface.mesh->faces.size() > most_triangles) {
    throw InputError{fmt::format("{} has {} triangles, and this scene takes at most {}.", own.file,
                                 surface.mesh->faces.size(), most_triangles)};
  }
  surface.mesh = std::make_shared<const Mesh>(stood_on_ground(*surface.mesh, 1.8));
  return surface;
}

class Slices : public Show {
 public:
  explicit Slices(Setup& setup)
      : Show{setup},
        own_{setup, "Any model, in place of the creature"},
        creature_{setup.choice("creature", {"monster", "dancer", "dragon"}, "If no mesh is given")},
        count_{setup.integer({"count", 500, 20, 1200, "", "Roughly how many particles", true})},
        stiffness_{setup.live_number({"stiffness", 0.15, 0.01, 1, "", "s of every group", true})},
        wait_{setup.live_number({"wait", 4, 3, 600, "s", "Before it is tossed", true})},
        skin_{model_to_slice(own_, creature_)},
        slicing_{setup, *skin_.rest.mesh, static_cast<std::size_t>(count_)},
        solver_{Skills{setup, 5}} {
    solver_.add(slicing_.result, stiffness_, {.drag = 0.2});
    solver_.friction = 0.7;
    moves_ = !slicing_.result.particles.empty() && solver_.skills.steps && solver_.skills.skins &&
             solver_.skills.collides;
    if (moves_) skin_.bind(solver_.body.particles, 4);
    solver_.reset(right);
    for (const std::vector<Curve>& curves : slicing_.beads) {
      double count = 0;
      for (const Curve& curve : curves) count += curve.points.size();
      profile_.emplace_back(profile_.size() + 1, count);
    }
  }

  void step(double /*time*/) override {
    age_ += frame_seconds;
    if (age_ > wait_ + 4) {
      age_ = 0;
      tossed_ = false;
      solver_.reset(right);
    }
    if (!moves_ || age_ < wait_) return;
    if (!std::exchange(tossed_, true)) {
      for (Particle& p : solver_.body.particles) p.velocity = {0, 3.5, 0.3 * (0.9 - p.position.y)};
    }
    solver_.set_stiffness(stiffness_);
    solver_.frame(8);
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    const std::vector<Particle>& particles = solver_.body.particles;
    Surface surface = tossed_ ? skin_.on(particles) : skin_.rest;
    surface.transform = glm::translate(Mat4{1}, tossed_ ? -2.0 * right : -right);
    draw_figure(list, {surface});
    const double swept = age_ / 2.5;
    for (std::size_t n = 0; n < slicing_.beads.size() && !tossed_; ++n) {
      const double share = (n + 0.5) / slicing_.beads.size();
      if (share < swept) draw_cut(list, n, tint(share));
    }
    const auto share_of = [&](std::size_t i) {
      const double level = glm::dot(slicing_.axis, particles[i].rest.position);
      return (level - slicing_.extent.x) / (slicing_.extent.y - slicing_.extent.x);
    };
    for (std::size_t i = 0; i < particles.size(); ++i) {
      if (share_of(i) > swept) continue;
      list.ellipsoids.push_back(ellipsoid_of(particles[i], tint(share_of(i))));
      list.ellipsoids.back().radii *= 0.75F;
    }
    for (const auto& [a, b] : solver_.edges) {
      if (std::max(share_of(a), share_of(b)) > swept) continue;
      list.line(particles[a].position, particles[b].position, rgb(0x202840), 2);
    }
    list.plots = {{"Points on each cut",
                   {"cut"},
                   {"points"},
                   {{"", palette(6), profile_, Series::Style::line_and_dots}}}};
  }

  std::vector<Probe> probes() const override {
    return sizes_and(skin_.triangles(),
                     {{"cuts", 1.0 * slicing_.cuts.size()}, {"edges", 1.0 * solver_.edges.size()}});
  }

 private:
  static constexpr Vec3 right{1.05, 0, 0};

  const Solver& solver() const override { return solver_; }

  static Color tint(double share) { return map_color(ColorMap::heat, 0.35 + 0.55 * share); }

  /// On the mesh, and beside it until there are particles there.
  void draw_cut(DrawList& list, std::size_t n, Color color) const {
    for (const Vec3& shift : {-right, right}) {
      if (shift == right && !solver_.body.particles.empty()) return;
      for (Curve curve : slicing_.cuts[n]) {
        if (curve.closed) curve.points.push_back(curve.points[0]);
        for (Vec3& p : curve.points) p += shift;
        list.path(curve.points, shift == right ? color : palette(5), 3);
      }
      for (const Curve& curve : slicing_.beads[n]) {
        for (const Vec3& p : curve.points)
          list.sphere(p + shift, 0.15 * slicing_.spacing, color, 0.3);
      }
    }
  }

  OwnModel own_;
  std::size_t creature_;
  int count_;
  const double &stiffness_, &wait_;
  Skin skin_;
  Slicing slicing_;
  Solver solver_;
  bool moves_ = false, tossed_ = false;
  double age_ = 0;
  std::vector<Vec2> profile_;
  Floor floor_{rgb(0xe8f0f0), rgb(0xb8d0d8)};
};

const bool registered = register_scene<Slices>("characters/slices");

}  // namespace
}  // namespace plab::characters
