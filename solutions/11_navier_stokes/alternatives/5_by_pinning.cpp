// Pins a cell of each pocket for Cholesky, and has its own conjugate gradients.
#include "navier_stokes.hpp"

#include <Eigen/SparseCholesky>
#include <memory>

namespace plab::navier_stokes {

namespace {

Eigen::VectorXd levelled(Eigen::VectorXd v, const Pockets& pockets) {
  for (const std::vector<int>& pocket : pockets) {
    double mean = 0;
    for (const int row : pocket) mean += v[row] / pocket.size();
    for (const int row : pocket) v[row] -= mean;
  }
  return v;
}

Eigen::SparseMatrix<double> pinned(const Matrix& matrix, const Pockets& pockets) {
  std::vector<Eigen::Triplet<double>> list;
  std::vector<bool> pin(matrix.size);
  for (const std::vector<int>& pocket : pockets) {
    pin[pocket.back()] = true;
    list.emplace_back(pocket.back(), pocket.back(), 1);
  }
  for (const Entry& e : matrix.entries) {
    if (!pin[e.row] && !pin[e.column]) list.emplace_back(e.row, e.column, e.value);
  }
  Eigen::SparseMatrix<double> a(matrix.size, matrix.size);
  if (matrix.size > 0) a.setFromTriplets(list.begin(), list.end());
  return a;
}

}  // namespace

Solver factorised(const Matrix& matrix, const Pockets& pockets) {
  if (matrix.size == 0) return [](std::vector<double> b) { return b; };
  using Cholesky = Eigen::SimplicialLLT<Eigen::SparseMatrix<double>>;
  return
      [pockets, llt = std::make_shared<Cholesky>(pinned(matrix, pockets))](std::vector<double> b) {
        Eigen::Map<Eigen::VectorXd> values(b.data(), b.size());
        Eigen::VectorXd rest = levelled(values, pockets);
        for (const std::vector<int>& pocket : pockets) rest[pocket.back()] = 0;
        values = levelled(llt->solve(rest), pockets);
        return b;
      };
}

Solver iterated(const Matrix& matrix, const Pockets& pockets, double tolerance) {
  return [=, a = pinned(matrix, {})](std::vector<double> b) {
    Eigen::Map<Eigen::VectorXd> values(b.data(), b.size());
    Eigen::VectorXd r = levelled(values, pockets), d = r, p = 0 * r;
    const double enough = tolerance * values.norm();
    while (r.norm() > enough) {
      const Eigen::VectorXd ad = a * d;
      const double before = r.squaredNorm(), length = before / d.dot(ad);
      p += length * d;
      r -= length * ad;
      d = r + r.squaredNorm() / before * d;
    }
    values = levelled(p, pockets);
    return b;
  };
}

}  // namespace plab::navier_stokes
