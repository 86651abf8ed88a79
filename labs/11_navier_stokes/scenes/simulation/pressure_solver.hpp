// Step 3, the pressure projection. It calls your stages 4 and 5, and reuses the solver for as long
// as no cell changes its kind.
#pragma once

#include "grid_checks.hpp"

namespace plab::navier_stokes {

enum class SolverMethod : int { factorisation, conjugate_gradients, relaxation };

/// Used until stage 5 is written: 100 sweeps of successive over-relaxation, which is far from
/// exact.
inline Solver relaxation_solver(const Matrix& matrix) {
  std::vector<double> diagonal(matrix.size);
  std::vector<std::vector<Entry>> others(matrix.size);
  for (const Entry& entry : matrix.entries) {
    if (entry.row == entry.column) diagonal[entry.row] += entry.value;
    if (entry.row != entry.column) others[entry.row].push_back(entry);
  }
  return [=](std::vector<double> b) {
    std::vector<double> p(b.size());
    for (int sweep = 0; sweep < 100; ++sweep) {
      for (std::size_t r = 0; r < b.size(); ++r) {
        double rest = b[r];
        for (const Entry& entry : others[r]) rest -= entry.value * p[entry.column];
        if (diagonal[r] > 0) p[r] += 1.9 * (rest / diagonal[r] - p[r]);
      }
    }
    return p;
  };
}

class PressureSolver {
 public:
  SolverMethod method = SolverMethod::factorisation;
  double tolerance = 1e-4;  ///< Of conjugate gradients.

  /// Removes the divergence from `flow`, and returns the pressure that does so.
  Field project(Flow& flow, const Domain& domain, double density, double dt) {
    prepare(domain);
    const Solver checked_solve = [&](std::vector<double> b) {
      return solve(of_size(rows_, pressure_of, std::move(b)));
    };
    Field pressure = with_shape_of(domain.cells, pressure_of,
                                   pressure_of(flow, domain, checked_solve, density, dt));
    flow = checked_update(projected, flow, domain, pressure, density, dt);
    return pressure;
  }

  /// Solves A p = b for the domain of the last projection.
  std::vector<double> solve(std::vector<double> b) const {
    // The relaxation solver is given, so if it fails, the matrix is wrong.
    const ResultSource source = method == SolverMethod::factorisation ? ResultSource{factorised}
                                : method == SolverMethod::conjugate_gradients
                                    ? ResultSource{iterated}
                                    : ResultSource{pressure_matrix};
    std::vector<double> p = of_size(rows_, source, solver_(std::move(b)));
    check_numbers(p, source);
    return p;
  }

  const Pockets& pockets() const { return pockets_; }
  /// How many solvers have been made.
  int build_count() const { return build_count_; }

 private:
  /// Makes a new solver if any cell has changed its kind.
  void prepare(const Domain& domain) {
    std::vector<Kind> kinds;
    kinds.reserve(domain.cells.values.size());
    for (const Cell& cell : domain.cells.values) kinds.push_back(cell.kind);
    if (kinds == kinds_) return;
    kinds_ = std::move(kinds);
    rows_ = std::count(kinds_.begin(), kinds_.end(), Kind::fluid);
    const Matrix matrix = pressure_matrix(domain);
    if (matrix.size != static_cast<int>(rows_)) {
      reject(pressure_matrix, fmt::format("{} rows for {} cells", matrix.size, rows_));
    }
    for (const Entry& entry : matrix.entries) {
      check_index(entry.row, rows_, pressure_matrix);
      check_index(entry.column, rows_, pressure_matrix);
    }
    pockets_ = sealed_pockets(domain);
    for (const std::vector<int>& pocket : pockets_) {
      if (pocket.empty()) reject(sealed_pockets, "an empty pocket");
      for (const int row : pocket) check_index(row, rows_, sealed_pockets);
    }
    solver_ = method == SolverMethod::factorisation         ? factorised(matrix, pockets_)
              : method == SolverMethod::conjugate_gradients ? iterated(matrix, pockets_, tolerance)
                                                            : relaxation_solver(matrix);
    ++build_count_;
  }

  std::vector<Kind> kinds_;
  std::size_t rows_ = 0;
  Pockets pockets_;
  Solver solver_;
  int build_count_ = 0;
};

}  // namespace plab::navier_stokes
