/// \file
/// How a surface looks. The surfels say where each substance is, and how much. Noise that is fixed
/// to the model adds only what is finer than they are: the edge of a flake, the tufts of moss.
#pragma once

#include "monument.hpp"
#include "noise.hpp"
#include "weathering.hpp"

namespace plab::weathering {

using Tint = glm::vec3;

constexpr Tint tint(unsigned code) {
  return Tint{code >> 16U & 0xffU, code >> 8U & 0xffU, code & 0xffU} / 255.0F;
}

/// The amounts at a vertex.
using Cover = std::array<float, substance_count>;

/// What a vertex is like when it is new. Each noise is roughly from −1 to 1.
struct Grain {
  Stuff stuff = Stuff::limestone;
  Tint color{1};
  float patches = 0, flakes = 0, specks = 0, runs = 0;
  float joint = 0;   ///< 1 in the mortar between two blocks.
  float relief = 0;  ///< Outwards, in m.
};

/// From 0 to 1, in level beds: how readily sandstone wears.
inline double softness(Vec3 p) {
  const double level = p.y + 0.05 * p.z + 0.015 * noise(3.0 * p);
  const double beds = noise({0.5, 17 * level, 0.5}) + 0.6 * noise({2 * p.x, 41 * level, 2 * p.z});
  const double cap = 1 - 0.6 * glm::smoothstep(0.75, 0.9, p.y);  // A harder rock lies on top.
  return cap * glm::clamp(0.5 + 0.8 * beds + 0.22 * rough_noise(6.0 * p, 3), 0.15, 1.0);
}

/// Lays blocks in courses, up a wall or across a floor.
inline void add_courses(Grain& grain, Vec3 p) {
  const double up = (p.y + p.z + 3.07) / 0.235;
  const int course = static_cast<int>(up);
  const double along = (p.x + 9) / 0.5 + 0.5 * course + 0.15 * lattice_value(course, 0, 0);
  const double gap =
      std::min(0.235 * std::abs(up - std::round(up)), 0.5 * std::abs(along - std::round(along)));
  const double block = lattice_value(course, static_cast<int>(along), 1);
  grain.joint = 1 - glm::smoothstep(0.002, 0.012, gap + 0.004 * grain.flakes);
  grain.color *= static_cast<float>(1 + 0.05 * block - 0.25 * grain.joint);
  grain.relief += 0.002 * block - 0.006 * grain.joint;
}

inline Grain grain_at(Vec3 p, Stuff stuff) {
  constexpr std::array colors{0xcfc7b4U, 0xd6cdb8U, 0xe9dfc8U, 0xe2c596U,
                              0x4a4d54U, 0x7fb4c4U, 0xa8703aU};
  Grain grain{stuff, tint(colors.at(static_cast<std::size_t>(stuff)))};
  grain.patches = rough_noise(5.0 * p, 3);
  grain.flakes = rough_noise(24.0 * p, 3);
  grain.specks = rough_noise(130.0 * p, 1);
  grain.runs = noise(p * Vec3{70, 3.5, 70});
  if (is_metal(stuff)) return grain;
  grain.color *= 1 + 0.05F * grain.patches + 0.03F * grain.flakes + 0.04F * grain.specks;
  grain.relief = 0.001F * grain.flakes + 0.0004F * grain.specks;
  if (stuff == Stuff::masonry) add_courses(grain, p);
  if (stuff == Stuff::sandstone) {
    grain.color = glm::mix(grain.color, tint(0xb07a4c), static_cast<float>(0.6 * softness(p)));
  }
  return grain;
}

struct Finish {
  Tint color;
  float dull = 1;    ///< The share of material B, which is matt. Material A shines.
  float relief = 0;  ///< m

  void lay(const Tint& over, float share) { color += share * (over - color); }
  /// A crust hides the shine, and stands proud.
  void crust(const Tint& over, float share, float thickness) {
    lay(over, share);
    dull += share * (1 - dull);
    relief += share * thickness;
  }
};

inline float rise(float from, float to, float x) {
  const float s = std::clamp((x - from) / (to - from), 0.0F, 1.0F);
  return s * s * (3 - 2 * s);
}

/// From 0 towards 1, and a half at `half`.
inline float soak(float amount, float half) {
  return amount / (amount + half);
}

inline void add_rust(Finish& f, const Grain& g, float amount) {
  const float stain =
      soak(amount * (1 + 0.45F * g.runs + 0.25F * g.flakes), is_metal(g.stuff) ? 0.3F : 0.16F);
  f.lay(glm::mix(tint(0xcf9550), tint(0x82401e), stain * stain),
        rise(0, 0.8F, stain) * (g.stuff == Stuff::enamel ? 0.75F : 0.95F));
  if (!is_metal(g.stuff)) return;
  // Paint lifts in flakes. Young rust at their rims is orange, and old scale is dark.
  const float depth = amount * (1 + 0.7F * g.patches + 0.8F * g.flakes + 0.15F * g.specks);
  Tint scale = glm::mix(tint(0xad6630), tint(0x744228), rise(0.3F, 0.55F, depth));
  scale = glm::mix(scale, tint(0x483028), rise(0.55F, 1.2F, depth + 0.3F * g.specks));
  f.crust(scale * (1 + 0.22F * g.specks), rise(0.28F, 0.34F, depth),
          0.001F * (g.specks + g.flakes));
}

inline void add_patina(Finish& f, const Grain& g, float amount) {
  if (!is_metal(g.stuff)) {
    f.lay(tint(0x5fa892), 0.85F * soak(amount * (1 + 0.5F * g.runs), 0.2F));
    return;
  }
  // Bronze goes brown first, then green, and chalky where most water runs.
  f.crust(tint(0x3d3024), 0.85F * soak(amount, 0.05F), 0);
  const float depth =
      amount * (1 + 0.2F * g.patches + 0.15F * g.flakes + 0.4F * g.runs + 0.1F * g.specks);
  Tint green = glm::mix(tint(0x3f6a5a), tint(0x66a692), rise(0.25F, 0.6F, depth));
  green = glm::mix(green, tint(0xa6cfbd), rise(0.6F, 1.15F, depth));
  f.crust(green * (1 + 0.06F * g.specks), rise(0.14F, 0.42F, depth), 0.0003F * g.specks);
}

inline void add_growth(Finish& f, const Grain& g, float mossy, float mouldy) {
  f.lay(tint(0x353a30), 0.8F * soak(mouldy * (1 + 0.6F * g.runs + 0.4F * g.flakes), 0.25F));
  f.lay(tint(0xd9d7a8),
        0.8F * rise(0.62F, 0.7F, soak(mouldy, 0.06F) * (g.flakes - 0.4F * g.patches)));
  f.lay(tint(0x76853c), 0.6F * rise(0.06F, 0.45F, mossy));
  const float depth =
      mossy * (1 + 0.8F * g.patches + 0.7F * g.flakes + 0.25F * g.specks + 2 * g.joint);
  const float tuft = rise(-0.7F, 0.8F, g.specks + 0.6F * g.flakes);
  const Tint green = glm::mix(tint(0x2c401a), tint(0x78902f), tuft);
  f.crust(green, rise(0.3F, 0.4F, depth), 0.004F + 0.005F * tuft + 0.008F * std::min(depth, 1.0F));
}

inline Finish finish_of(const Grain& g, const Cover& cover) {
  constexpr float faint = 1e-4F;
  Finish f{
      g.color,
      g.stuff == Stuff::bronze || g.stuff == Stuff::iron || g.stuff == Stuff::enamel ? 0.0F : 1.0F,
      g.relief};
  if (cover[sand] > faint) f.lay(tint(0xecd6a4), 0.6F * soak(cover[sand], 1));
  if (cover[patina] > faint) add_patina(f, g, cover[patina]);
  if (cover[dirt] > faint) {
    const float grime =
        soak(cover[dirt] * (1 + 0.5F * g.runs + 0.25F * g.flakes + 0.15F * g.specks), 1);
    f.crust(glm::mix(tint(0x6b6045), tint(0x22221e), grime), 0.95F * grime, 0);
  }
  if (cover[rust] > faint) add_rust(f, g, cover[rust]);
  if (cover[moss] + cover[fungus] > faint) add_growth(f, g, cover[moss], cover[fungus]);
  return f;
}

/// Materials A and B of a model, of which each vertex has a blend.
inline void dress(Surface& surface, bool enamelled) {
  surface.material = {.gloss = 0.7F, .metal = enamelled ? 0.1F : 0.85F};
  surface.second = {.gloss = 0.03F};
}

}  // namespace plab::weathering
