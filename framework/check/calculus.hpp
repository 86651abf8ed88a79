/// \file
/// Derivatives by central differences, to test a formula against something other than itself.
#pragma once

#include "core/math.hpp"

namespace plab::check {

/// df/dt, for a function that gives a number or a vector.
template <class Function>
auto numeric_derivative(const Function& f, double t, double step = 1e-5) {
  return (f(t + step) - f(t - step)) / (2 * step);
}

/// The gradient of a function from a point to a number.
template <class Function>
Vec3 numeric_gradient(const Function& f, Vec3 point) {
  Vec3 gradient;
  for (int i = 0; i < 3; ++i) {
    gradient[i] = numeric_derivative([&](double s) { return f(point + s * Mat3{1}[i]); }, 0);
  }
  return gradient;
}

/// The matrix whose column j is the derivative of a vector function along axis j.
template <class Function>
Mat3 numeric_jacobian(const Function& f, Vec3 point) {
  Mat3 jacobian;
  for (int j = 0; j < 3; ++j) {
    jacobian[j] = numeric_derivative([&](double s) { return f(point + s * Mat3{1}[j]); }, 0);
  }
  return jacobian;
}

}  // namespace plab::check
