#include "plants.hpp"

#include "core/random.hpp"

namespace plab::sprites {
namespace {

class PlantBuilder {
 public:
  explicit PlantBuilder(Species species) : random_{3, static_cast<std::uint64_t>(species)} {}

  PaintedMesh conifer() {
    limb(Vec3{0}, {0, 9.6, 0}, 0.2, 0.02, light_of(0x5a4230));
    for (int bough = 0; bough < 150; ++bough) {
      const double level = std::pow(bough / 150.0, 1.1);
      const Vec3 out = horizontal(2.4 * bough);
      const double length = (2.3 * (1 - level) + 0.12) * random_.uniform(0.7, 1.1);
      const Vec3 root{0, 1.7 + 8 * level, 0};
      for (int i = 0; i < 8 + 22 * length; ++i) {
        const double s = std::sqrt(random_.uniform());
        const Vec3 place = root + length * (s * out + Vec3{0, 0.3 * s * s - 0.6 * s, 0});
        leaf(place + (0.05 + 0.13 * length * (1.1 - s)) * in_ball(), 0.17,
             lit(light_of(0x3f7a45), out + Vec3{0, 0.5, 0}, s * s));
      }
    }
    return model_;
  }

  /// The crown's colour runs from `front` on its +x side to `back` on the other.
  PaintedMesh broadleaf(Vec3 crown, Vec3 radii, unsigned bark, unsigned front, unsigned back) {
    const Vec3 fork{crown.x / 2, crown.y - 0.8 * radii.y, 0};
    limb(Vec3{0}, fork, 0.1 * radii.x, 0.07 * radii.x, light_of(bark));
    for (int bough = 0; bough < 46; ++bough) {
      Vec3 out = glm::normalize(in_ball() + Vec3{0, 0.15, 0}) * random_.uniform(0.6, 1);
      out.y = std::max(out.y, -0.65);
      const Vec3 tuft = crown + radii * out;
      limb(fork, tuft, 0.035 * radii.x, 0.02, light_of(bark));
      const Vec3 color = glm::mix(light_of(back), light_of(front),
                                  glm::smoothstep(-0.4, 0.4, out.x + random_.uniform(-0.2, 0.2)));
      const double size = radii.x * random_.uniform(0.24, 0.38);
      for (int i = 0; i < 170; ++i) {
        const Vec3 offset = in_ball();
        const Vec3 normal = out + 0.8 * offset;
        leaf(tuft + size * offset * Vec3{1, 0.7, 1}, 0.16,
             lit(color, normal, glm::smoothstep(0.2, 1.3, glm::length(normal) + 0.3 * offset.y)));
      }
    }
    return model_;
  }

  PaintedMesh meadow() {
    for (int blade = 0; blade < 150; ++blade) {
      const Vec3 root = in_ball() * Vec3{0.55, 0, 0.55};
      const Vec3 tip = 1.3 * root + Vec3{0, random_.uniform(0.25, 0.7), 0} + 0.1 * in_ball();
      const Vec3 side = 0.02 * horizontal(blade);
      const Vec3 green = light_of(0x9cba4c) * random_.uniform(0.6, 1.1);
      triangle({root - side, root + side, tip}, {0.4 * green, 0.4 * green, green});
      for (int petal = 0; blade % 29 == 0 && petal < 8; ++petal) {
        leaf(tip, 0.045, light_of(blade % 2 == 0 ? 0xfff8e8 : 0xc890f0));
      }
    }
    return model_;
  }

 private:
  Vec3 in_ball() {
    for (;;) {
      const Vec3 p = random_.uniform(Vec3{-1}, Vec3{1});
      if (glm::length(p) < 1) return p;
    }
  }

  /// `open` is from 0, deep inside the plant, to 1.
  static Vec3 lit(Vec3 color, Vec3 normal, double open) {
    const double sun = glm::smoothstep(-0.2, 0.9, glm::dot(glm::normalize(normal), painted_sun));
    return color * (0.25 + 0.75 * open) * (Vec3{0.24, 0.3, 0.38} + sun * Vec3{1.1, 1, 0.75});
  }

  void triangle(const Triangle& t, const std::array<Vec3, 3>& lights) {
    const auto first = static_cast<std::uint32_t>(model_.colors.size());
    model_.mesh.faces.push_back({first, first + 1, first + 2});
    model_.mesh.positions.insert(model_.mesh.positions.end(), {t.a, t.b, t.c});
    for (const Vec3& light : lights) {
      model_.colors.push_back(color_of_light({glm::min(light, 1.0), 1}));
    }
  }

  void leaf(Vec3 place, double size, Vec3 light) {
    const Vec3 along = size * glm::normalize(in_ball());
    const Vec3 across = 0.7 * size * glm::normalize(glm::cross(along, in_ball()));
    light *= random_.uniform(0.75, 1.2);
    triangle({place + along, place - along + across, place - along - across},
             {light, light, light});
  }

  void limb(Vec3 from, Vec3 to, double from_radius, double to_radius, Vec3 color) {
    for (int side = 0; side < 6; ++side) {
      const Vec3 a = horizontal(side * pi / 3);
      const Vec3 b = horizontal((side + 1) * pi / 3);
      const double low = from.y > 0 ? 0.3 : 0.9;
      triangle({from + from_radius * a, from + from_radius * b, to + to_radius * b},
               {lit(color, a, low), lit(color, b, low), lit(color, b, 0.3)});
      triangle({from + from_radius * a, to + to_radius * b, to + to_radius * a},
               {lit(color, a, low), lit(color, b, 0.3), lit(color, a, 0.3)});
    }
  }

  Random random_;
  PaintedMesh model_;
};

}  // namespace

PaintedMesh plant_model(Species species) {
  PlantBuilder builder{species};
  switch (species) {
    case spruce:
      return builder.conifer();
    case oak:
      return builder.broadleaf({0, 4.9, 0}, {2.9, 2.5, 2.9}, 0x6a523c, 0x6f9e38, 0x86ac3c);
    case birch:
      return builder.broadleaf({0.2, 5.4, 0}, {1.7, 3.1, 1.7}, 0xf0ece0, 0xf0c030, 0xd8c840);
    case maple:
      return builder.broadleaf({0, 4.4, 0}, {2.3, 2.5, 2.3}, 0x5c4434, 0xd84420, 0xf08424);
    case turning_oak:
      return builder.broadleaf({0.7, 4.6, 0}, {2.7, 2.3, 1.9}, 0x6a523c, 0xf0a028, 0x6f9e38);
    default:
      return builder.meadow();
  }
}

Vec3 centre_of(const Plant& plant, const ImpostorSheet& sheet) {
  const double height = plant.scale * sheet.sizes[plant.row].y;
  return plant.place.position + Vec3{0, impostor_centre_height * height, 0};
}

Quad impostor_of(const Plant& plant, const ImpostorSheet& sheet, Vec3 eye,
                 const StageCalls& stages) {
  const Vec2 size = plant.scale * sheet.sizes[plant.row];
  const int frame = stages.impostor(plant.place, eye, grid_of(sheet), plant.row);
  const Rectangle part = stages.rectangle(grid_of(sheet), frame);
  return quad_of(stages.on_axis(centre_of(plant, sheet), size, {0, 1, 0}, eye), part, plant.light);
}

}  // namespace plab::sprites
