// Sums z from cross products, and diagonalises N by Jacobi's rotations.
#include "characters.hpp"

namespace plab::characters {

Mat4 horn_matrix(const Mat3& a) {
  const double t = a[0][0] + a[1][1] + a[2][2];
  Mat4 n{a + glm::transpose(a) - Mat3{t}};
  Vec3 z{0};
  for (int k = 0; k < 3; ++k) z += glm::cross(Mat3{1}[k], a[k]);
  for (int k = 0; k < 3; ++k) n[k][3] = n[3][k] = z[k];
  n[3][3] = t;
  return n;
}

Vec4 top_eigenvector(const Mat4& symmetric) {
  Mat4 m = symmetric, vectors{1};
  for (int sweep = 0; sweep < 6; ++sweep) {
    for (int p = 0; p < 4; ++p) {
      for (int q = p + 1; q < 4; ++q) {
        if (std::abs(m[p][q]) <= 1e-15 * (std::abs(m[p][p]) + std::abs(m[q][q]))) continue;
        const double angle = std::atan(2 * m[p][q] / (m[p][p] - m[q][q])) / 2;
        Mat4 turn{1};
        turn[p][p] = turn[q][q] = std::cos(angle);
        turn[p][q] = std::sin(angle);
        turn[q][p] = -turn[p][q];
        m = glm::transpose(turn) * m * turn;
        vectors = vectors * turn;
      }
    }
  }
  int top = 3;
  for (int k = 0; k < 3; ++k) top = m[k][k] > m[top][top] ? k : top;
  return -vectors[top];
}

Quat nearest_rotation(const Mat3& a) {
  const Vec4 v = top_eigenvector(horn_matrix(a));
  return glm::normalize(Quat{v.w, Vec3{v}});
}

}  // namespace plab::characters
