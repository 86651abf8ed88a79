#include "appearance.hpp"

#include "scenery/noise.hpp"

namespace plab::weathering {
namespace {

Rgb rgb_of(unsigned code) {
  return Rgb{code >> 16U & 0xffU, code >> 8U & 0xffU, code & 0xffU} / 255.0F;
}

/// Divides a wall or a floor into rows of blocks.
void add_masonry_joints(SurfaceDetail& detail, Vec3 p) {
  const double up = (p.y + p.z + 3.07) / 0.235;
  const int course = static_cast<int>(up);
  const double along = (p.x + 9) / 0.5 + 0.5 * course + 0.15 * value_noise({course, 0, 0});
  const double gap =
      std::min(0.235 * std::abs(up - std::round(up)), 0.5 * std::abs(along - std::round(along)));
  const double block = value_noise({course, static_cast<int>(along), 1});
  detail.joint = 1 - glm::smoothstep(0.002, 0.012, gap + 0.004 * detail.flakes);
  detail.color *= static_cast<float>(1 + 0.05 * block - 0.25 * detail.joint);
  detail.relief += 0.002 * block - 0.006 * detail.joint;
}

float smooth_step(float from, float to, float x) {
  const float s = std::clamp((x - from) / (to - from), 0.0F, 1.0F);
  return s * s * (3 - 2 * s);
}

/// Rises from 0 towards 1 as the amount grows, and is ½ at `half`.
float saturation(float amount, float half) {
  return amount / (amount + half);
}

void add_rust(Appearance& look, const SurfaceDetail& detail, float amount) {
  const float strength = saturation(amount * (1 + 0.45F * detail.streaks + 0.25F * detail.flakes),
                                    is_metal(detail.material) ? 0.3F : 0.16F);
  look.stain(
      glm::mix(rgb_of(0xcf9550), rgb_of(0x82401e), strength * strength),
      smooth_step(0, 0.8F, strength) * (detail.material == BaseMaterial::enamel ? 0.75F : 0.95F));
  if (!is_metal(detail.material)) return;
  // Paint lifts in flakes. Young rust at their rims is orange, and old scale is dark.
  const float depth =
      amount * (1 + 0.7F * detail.patches + 0.8F * detail.flakes + 0.15F * detail.specks);
  Rgb scale = glm::mix(rgb_of(0xad6630), rgb_of(0x744228), smooth_step(0.3F, 0.55F, depth));
  scale = glm::mix(scale, rgb_of(0x483028), smooth_step(0.55F, 1.2F, depth + 0.3F * detail.specks));
  look.encrust(scale * (1 + 0.22F * detail.specks), smooth_step(0.28F, 0.34F, depth),
               0.001F * (detail.specks + detail.flakes));
}

void add_patina(Appearance& look, const SurfaceDetail& detail, float amount) {
  if (!is_metal(detail.material)) {
    look.stain(rgb_of(0x5fa892), 0.85F * saturation(amount * (1 + 0.5F * detail.streaks), 0.2F));
    return;
  }
  // Bronze goes brown first, then green, and chalky where most water runs.
  look.encrust(rgb_of(0x3d3024), 0.85F * saturation(amount, 0.05F), 0);
  const float depth = amount * (1 + 0.2F * detail.patches + 0.15F * detail.flakes +
                                0.4F * detail.streaks + 0.1F * detail.specks);
  Rgb green = glm::mix(rgb_of(0x3f6a5a), rgb_of(0x66a692), smooth_step(0.25F, 0.6F, depth));
  green = glm::mix(green, rgb_of(0xa6cfbd), smooth_step(0.6F, 1.15F, depth));
  look.encrust(green * (1 + 0.06F * detail.specks), smooth_step(0.14F, 0.42F, depth),
               0.0003F * detail.specks);
}

void add_growth(Appearance& look, const SurfaceDetail& detail, float moss_amount,
                float fungus_amount) {
  look.stain(
      rgb_of(0x353a30),
      0.8F * saturation(fungus_amount * (1 + 0.6F * detail.streaks + 0.4F * detail.flakes), 0.25F));
  look.stain(rgb_of(0xd9d7a8), 0.8F * smooth_step(0.62F, 0.7F,
                                                  saturation(fungus_amount, 0.06F) *
                                                      (detail.flakes - 0.4F * detail.patches)));
  look.stain(rgb_of(0x76853c), 0.6F * smooth_step(0.06F, 0.45F, moss_amount));
  const float depth = moss_amount * (1 + 0.8F * detail.patches + 0.7F * detail.flakes +
                                     0.25F * detail.specks + 2 * detail.joint);
  const float tuft = smooth_step(-0.7F, 0.8F, detail.specks + 0.6F * detail.flakes);
  const Rgb green = glm::mix(rgb_of(0x2c401a), rgb_of(0x78902f), tuft);
  look.encrust(green, smooth_step(0.3F, 0.4F, depth),
               0.004F + 0.005F * tuft + 0.008F * std::min(depth, 1.0F));
}

}  // namespace

double softness(Vec3 p) {
  const double level = p.y + 0.05 * p.z + 0.015 * value_noise(3.0 * p);
  const double beds =
      value_noise({0.5, 17 * level, 0.5}) + 0.6 * value_noise({2 * p.x, 41 * level, 2 * p.z});
  const double cap = 1 - 0.6 * glm::smoothstep(0.75, 0.9, p.y);  // A harder rock lies on top.
  return cap * glm::clamp(0.5 + 0.8 * beds + 0.22 * fractal_noise(6.0 * p, 3), 0.15, 1.0);
}

SurfaceDetail surface_detail(Vec3 p, BaseMaterial material) {
  constexpr std::array colors{0xcfc7b4U, 0xd6cdb8U, 0xe9dfc8U, 0xe2c596U,
                              0x4a4d54U, 0x7fb4c4U, 0xa8703aU};
  SurfaceDetail detail{material, rgb_of(colors.at(static_cast<std::size_t>(material)))};
  detail.patches = fractal_noise(5.0 * p, 3);
  detail.flakes = fractal_noise(24.0 * p, 3);
  detail.specks = fractal_noise(130.0 * p, 1);
  detail.streaks = value_noise(p * Vec3{70, 3.5, 70});
  if (is_metal(material)) return detail;
  detail.color *= 1 + 0.05F * detail.patches + 0.03F * detail.flakes + 0.04F * detail.specks;
  detail.relief = 0.001F * detail.flakes + 0.0004F * detail.specks;
  if (material == BaseMaterial::masonry) add_masonry_joints(detail, p);
  if (material == BaseMaterial::sandstone) {
    detail.color = glm::mix(detail.color, rgb_of(0xb07a4c), static_cast<float>(0.6 * softness(p)));
  }
  return detail;
}

Appearance appearance_of(const SurfaceDetail& detail, const VertexAmounts& amounts) {
  constexpr float faint = 1e-4F;
  Appearance look{detail.color,
                  detail.material == BaseMaterial::bronze ||
                          detail.material == BaseMaterial::iron ||
                          detail.material == BaseMaterial::enamel
                      ? 0.0F
                      : 1.0F,
                  detail.relief};
  if (amounts[sand] > faint) look.stain(rgb_of(0xecd6a4), 0.6F * saturation(amounts[sand], 1));
  if (amounts[patina] > faint) add_patina(look, detail, amounts[patina]);
  if (amounts[dirt] > faint) {
    const float grime = saturation(
        amounts[dirt] * (1 + 0.5F * detail.streaks + 0.25F * detail.flakes + 0.15F * detail.specks),
        1);
    look.encrust(glm::mix(rgb_of(0x6b6045), rgb_of(0x22221e), grime), 0.95F * grime, 0);
  }
  if (amounts[rust] > faint) add_rust(look, detail, amounts[rust]);
  if (amounts[moss] + amounts[fungus] > faint)
    add_growth(look, detail, amounts[moss], amounts[fungus]);
  return look;
}

}  // namespace plab::weathering
