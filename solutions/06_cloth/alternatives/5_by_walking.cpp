// Walks along the curve, adding up its lines, and finds a digit by digit.
#include "cloth.hpp"

namespace plab::cloth {

double curve_stress(const Curve& curve, double strain) {
  const double size = std::abs(strain);
  double stress = 0;
  for (std::size_t n = 1; n < curve.size() && curve[n - 1].x < size; ++n) {
    const Vec2 line = curve[n] - curve[n - 1];
    const double end = n + 1 == curve.size() ? size : std::min(size, curve[n].x);
    stress += (end - curve[n - 1].x) * line.y / line.x;
  }
  return strain < 0 ? -stress : stress;
}

double curve_slope(const Curve& curve, double strain) {
  std::size_t n = curve.size() - 1;
  while (curve[n - 1].x > std::abs(strain)) --n;
  return (curve[n].y - curve[n - 1].y) / (curve[n].x - curve[n - 1].x);
}

Curve stretch_curve(double extension, double tension, double linearity, int pieces) {
  double a = 0;
  for (const double step : {10.0, 1.0, 0.1, 0.01, 1e-3, 1e-4}) {
    while (2 / (a + step) - 2 / std::expm1(a + step) > linearity) a += step;
  }
  Curve curve(pieces + 1);
  for (int n = 1; n <= pieces; ++n) {
    const double x = 1.0 * n / pieces;
    curve[n] = {extension * x, tension * (a == 0 ? x : (exp(a * x) - 1) / (exp(a) - 1))};
  }
  return curve;
}

}  // namespace plab::cloth
