// The firework shells. Each one is described by four species, and needs no code of its own.
#pragma once

#include <array>

#include "../scenery/colors.hpp"

namespace plab::emitters {

/// A species' place among its shell's four kinds.
enum Part : std::size_t { rocket, exhaust, star, glitter, parts };

struct Shell {
  unsigned color, second_color, glitter_color;
  double speed;     ///< Of the stars, in m/s.
  double spread;    ///< Of that speed: a small one makes a hollow ball.
  double lifetime;  ///< Of the stars, in s.
  bool crackles;    ///< Whether each star ends in a burst of its own.
};

inline constexpr std::array shells{
    Shell{0xffb040, 0xffd890, 0xff9a30, 38, 2, 3.2, false},
    Shell{0xff2850, 0xff50b0, 0xff3060, 30, 1, 2.3, true},
    Shell{0x3078ff, 0x40d8ff, 0x3880ff, 33, 3, 2.6, false},
    Shell{0x30ff80, 0xc0ff50, 0x30e080, 23, 1, 2.1, true},
    Shell{0xa050ff, 0xff70f0, 0x9050ff, 29, 5, 2.6, false},
};

/// The kind of a shell's part is `parts` × its index + the part.
inline std::vector<Species> firework_species(int stars, double glitter_rate, double inheritance) {
  std::vector<Species> all;
  for (const Shell& shell : shells) {
    const std::size_t first = all.size();
    const auto spark = [](Distribution speed, double radius, Distribution lifetime, unsigned color,
                          unsigned second) {
      return Emitter{Vec3{0}, 0,        Vec3{0},           {0, 1, 0},
                     pi,      speed,    {0.002},           {radius, radius / 4},
                     {1},     lifetime, rgb_vector(color), rgb_vector(second)};
    };
    Emitter launch = spark({41, 7}, 0.2, {1.7, 0.15}, 0xffe0b0, 0xffe0b0);
    launch.half_angle = 0.12;
    launch.mass = {0.3};
    all.push_back({launch, 0, first + exhaust, 90, first + star, stars});
    all.push_back({spark({0.8, 0.8}, 0.11, {0.7, 0.4}, 0xff9030, 0xffd080), 0.1});
    all.push_back({spark({shell.speed, shell.spread}, 0.19, {shell.lifetime, 0.3}, shell.color,
                         shell.second_color),
                   inheritance, first + glitter, glitter_rate, first + exhaust,
                   shell.crackles ? 6 : 0});
    all.push_back(
        {spark({0.1, 0.1}, 0.1, {0.36 * shell.lifetime, 0.3}, shell.glitter_color, shell.color),
         0.15});
  }
  return all;
}

}  // namespace plab::emitters
