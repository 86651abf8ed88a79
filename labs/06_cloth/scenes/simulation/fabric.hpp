// Kawabata's values for some fabrics, and the laws that follow from them.
#pragma once

#include <string>

#include "06_cloth/cloth.hpp"

namespace plab::cloth {

inline constexpr double gf_per_cm = 0.980665;        // In N/m.
inline constexpr double gf_cm_per_cm = 9.80665e-3;   // In N·m/m.
inline constexpr double gf_cm2_per_cm = 9.80665e-5;  // In N·m.
inline constexpr double one_degree = pi / 180;

/// The threads along which a fabric is stretched or bent.
enum Direction : std::size_t { along_warp, along_weft };

/// A fabric as the Kawabata Evaluation System reports it, in that system's units.
struct KawabataValues {
  std::string name;
  double weight = 0;            ///< g/m²
  std::array<double, 2> emt{};  ///< The strain at `load`, in %, by Direction.
  double g = 0;                 ///< The slope of shear, in gf/cm for each degree.
  std::array<double, 2> b{};    ///< The slope of bending, in gf·cm²/cm, by Direction.
  // Where these are not published, the fabric has a typical linearity and no friction.
  double lt = 0.65;   ///< Linearity.
  double rt = 100;    ///< The share of the work of stretching that comes back, in %.
  double hg = 0;      ///< 2HG, the height of the loop of shear, in gf/cm.
  double hb = 0;      ///< 2HB, the height of the loop of bending, in gf·cm/cm.
  double load = 500;  ///< gf/cm
};

inline const std::vector<KawabataValues>& published_fabrics() {
  static const std::vector<KawabataValues> all{
      // Narasimhan et al. 2024. The loads follow from WT = ½·LT·load·EMT.
      {"jersey", 162, {9.365, 9.365}, 0.79, {0.027, 0.027}, 0.707, 37.07, 3.71, 0.010, 25.07},
      {"lycra", 145, {17.07, 17.07}, 0.58, {0.010, 0.010}, 0.461, 59.4, 1.88, 0.014, 27.7},
      // Petrak et al. 2021.
      {"wool", 161.8, {3.02, 9.58}, 0.744, {0.0330, 0.0164}},
      {"polyester", 83.7, {3.90, 31.28}, 0.469, {0.00867, 0.00337}},
      // Singh et al. 2021.
      {"silk", 180, {11.29, 11.29}, 0.369, {0.0428, 0.0428}},
      // Kumari and Khurana 2016.
      {"denim", 246, {5.515, 5.515}, 2.18, {0.172, 0.172}},
  };
  return all;
}

/// In SI units. Stresses are in N/m, or N·m/m for bending.
struct Fabric {
  double density = 0;  ///< kg/m²
  std::array<Law, 2> stretch{};
  Law shear{};
  std::array<Law, 2> bending{};
  std::array<double, 2> load{};  ///< The tension to which the tester pulls it, in N/m.
};

/// What the tester reports of a loop of tension against strain, from slack to slack.
struct StretchValues {
  double emt = 0, lt = 0, wt = 0, rt = 0;  ///< WT is the work of stretching, in gf·cm/cm².
};

inline StretchValues stretch_values(const std::vector<Vec2>& loop) {
  double in = 0;
  double out = 0;
  Vec2 peak{0};
  for (std::size_t n = 1; n < loop.size(); ++n) {
    const double mean = (std::max(loop[n - 1].y, 0.0) + std::max(loop[n].y, 0.0)) / 2;
    const double work = mean * (loop[n].x - loop[n - 1].x);
    (work > 0 ? in : out) += std::abs(work);
    if (loop[n].x > peak.x) peak = loop[n];
  }
  if (!(in > 0 && peak.y > 0)) return {};
  return {100 * peak.x, 2 * in / (peak.x * peak.y), in / gf_per_cm, 100 * out / in};
}

/// EMT and LT are those of the curve and the friction together, so the curve gets what the friction
/// leaves. `share` of the greatest tension is friction.
inline Law stretch_law_with(double extension, double tension, double linearity, double share) {
  constexpr double reaches = 8;  // In the whole extension.
  const double built_up = -std::expm1(-reaches);
  const double own_linearity = 2 * (1 / built_up - 1 / reaches);
  const double left = (linearity - share * own_linearity) / (1 - share);
  return {stretch_curve(extension, (1 - share) * tension, std::clamp(left, 0.05, 1.0), 32),
          0,
          {share * tension / built_up, extension / reaches}};
}

/// Finds the friction that gives the resilience RT.
inline Law stretch_law(const KawabataValues& values, Direction direction) {
  const double extension = values.emt.at(direction) / 100;
  const auto law_with = [&](double share) {
    return stretch_law_with(extension, values.load * gf_per_cm, values.lt, share);
  };
  double low = 0;
  double high = values.rt < 100 ? 0.4 * values.lt : 0;
  while (high - low > 1e-5) {
    const double share = (low + high) / 2;
    const Law law = law_with(share);
    Memory memory;
    std::vector<Vec2> loop;
    for (int n = -100; n <= 100; ++n) {
      const double strain = extension * (1 - std::abs(n) / 100.0);
      loop.emplace_back(strain, respond(law, memory, strain, 0));
    }
    (stretch_values(loop).rt > values.rt ? low : high) = share;
  }
  return law_with(low);
}

/// G is read below 2.5°. Beyond that yarns jam, which is taken to double the slope every 10°.
inline Curve shear_curve(double g) {
  Curve curve{{0, 0}};
  for (int n = 0; n < 18; ++n) {
    curve.push_back(curve.back() + 2.5 * Vec2{one_degree, g * gf_per_cm * std::exp2(n / 4.0)});
  }
  return curve;
}

/// Sets each law's damper: its first slope, times `seconds`.
inline void set_damping_time(Fabric& fabric, double seconds) {
  for (Law* law : {&fabric.stretch.front(), &fabric.stretch.back(), &fabric.shear,
                   &fabric.bending.front(), &fabric.bending.back()}) {
    law->damping = seconds * law->curve.at(1).y / law->curve.at(1).x;
  }
}

/// A loop is twice as high as its friction. That builds up well before the strains at which the
/// slopes G and B are read.
inline Fabric fabric_of(const KawabataValues& values) {
  Fabric fabric;
  fabric.density = values.weight / 1000;
  fabric.shear = {shear_curve(values.g), 0, {values.hg * gf_per_cm / 2, 0.75 * one_degree}};
  for (const Direction direction : {along_warp, along_weft}) {
    fabric.stretch.at(direction) = stretch_law(values, direction);
    fabric.load.at(direction) = values.load * gf_per_cm;
    fabric.bending.at(direction) = {{{0, 0}, {250, 250 * values.b.at(direction) * gf_cm2_per_cm}},
                                    0,
                                    {values.hb * gf_cm_per_cm / 2, 15}};
  }
  return fabric;
}

/// (B/w)^⅓, in m (Peirce 1930).
inline double bending_length(const KawabataValues& values, Direction direction) {
  return std::cbrt(values.b.at(direction) * gf_cm2_per_cm / (values.weight / 1000 * 9.81));
}

}  // namespace plab::cloth
