// How the lab's scenes show their atoms. A length of σ is drawn as 1 m.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "matter.hpp"
#include "scene/props.hpp"

namespace plab::lennard_jones {

inline constexpr double atom_radius = 0.54;
inline const Color board_color = rgb(0x223050);

inline void draw_slab(DrawList& list, Vec3 low, Vec3 high, Color color, float glow = 0) {
  const glm::dmat4 placed = glm::translate(glm::dmat4{1}, (low + high) / 2.0);
  list.surfaces.push_back(
      {unit_cube(), {.color = color, .gloss = 0, .glow = glow}, glm::scale(placed, high - low)});
}

/// A dark board behind atoms that move in the xy plane, lit from the front.
inline void draw_board(DrawList& list, Vec2 low, Vec2 high) {
  list.backdrop = Backdrop::space;
  list.sun = glm::normalize(glm::vec3{-0.35, 0.5, 0.8});
  list.sphere_shadows = false;
  draw_slab(list, {low, -1}, {high, -0.6}, board_color, 1);
}

/// A plate under a day sky, whose top is at y = 0.
inline void draw_plate(DrawList& list, Vec2 low, Vec2 high, Color color) {
  list.backdrop = Backdrop::day;
  list.sun = glm::normalize(glm::vec3{-0.3, 0.75, 0.6});
  list.haze = 260;
  draw_slab(list, {-2000, -2, -2000}, {2000, -0.8, 2000}, rgb(0x3d4f6e));
  draw_slab(list, {low.x, -0.8, low.y}, {high.x, 0, high.y}, color);
}

inline void draw_edges(DrawList& list, Vec3 low, Vec3 high, Color color, double width = 2) {
  for (int corner = 0; corner < 8; ++corner) {
    const auto place = [&](int c) { return glm::mix(low, high, Vec3{c & 1, c >> 1 & 1, c >> 2}); };
    for (const int bit : {1, 2, 4}) {
      if ((corner & bit) == 0) list.line(place(corner), place(corner | bit), color, width);
    }
  }
}

/// The colour of an atom that is cold at 0 and hot at 1.
inline Color glow_color(double share) {
  return map_color(ColorMap::heat, 0.3 + 0.7 * share);
}

/// A colour that fades to grey where there is no hexagonal order.
inline Color ordered_color(Color hue, Vec2 psi) {
  return blend(rgb(0x8892ac), hue, glm::smoothstep(0.45, 0.9, glm::length(psi)));
}

inline Plot distribution_plot(const std::vector<Vec2>& curve) {
  return {"Radial distribution", {"r (σ)"}, {"g(r)"}, {{"", palette(2), curve}}};
}

/// A scene of one Matter, whose atoms can be clicked and dragged.
class AtomScene : public Scene {
 public:
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> atoms;
    for (std::uint32_t i = 0; i < matter().size(); ++i) {
      atoms.push_back({i, place(i), radius(), color(i), matter().sample.state[i].velocity});
    }
    return atoms;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    return matter().inspect(id);
  }

  void drag(std::uint32_t id, Vec3 to) override {
    matter().pull(id, matter().shown(id) + to - place(id));
  }

 protected:
  /// Call it once every parameter is declared.
  Matter& make_matter(Setup& setup, int dimensions) {
    matter_ = std::make_unique<Matter>(Abilities{setup}, dimensions, Random{setup.seed()});
    return *matter_;
  }
  Matter& matter() { return *matter_; }
  const Matter& matter() const { return *matter_; }

  virtual Color color(std::size_t atom) const = 0;
  virtual Vec3 place(std::size_t atom) const { return matter().shown(atom); }
  virtual double radius() const { return atom_radius; }

  void draw_atoms(DrawList& list) const {
    for (std::size_t i = 0; i < matter().size(); ++i)
      list.sphere(place(i), radius(), color(i), 0.1);
  }

 private:
  std::unique_ptr<Matter> matter_;
};

}  // namespace plab::lennard_jones
