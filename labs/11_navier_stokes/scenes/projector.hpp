// The third step: a solver that is kept for as long as no cell changes its kind.
#pragma once

#include "checked.hpp"

namespace plab::navier_stokes {

enum class Solving : int { factors, gradients, sweeps };

/// Stands in until stage 11.5 is written: 100 sweeps of over-relaxation, which is far from exact.
inline Solver swept(const Matrix& matrix) {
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

class Projector {
 public:
  Solving solving = Solving::factors;
  double tolerance = 1e-4;  ///< Of conjugate gradients.

  /// Takes the divergence out of `flow`, and gives the pressure that did so.
  Field project(Flow& flow, const Domain& domain, double density, double dt) {
    prepare(domain);
    const Solver guarded = [&](std::vector<double> b) {
      return solve(of_size(rows_, "Stage 11.4: pressure_of", std::move(b)));
    };
    Field pressure = checked(domain.cells, "Stage 11.4: pressure_of",
                             pressure_of(flow, domain, guarded, density, dt));
    flow = checked(flow, "Stage 11.4: projected", projected(flow, domain, pressure, density, dt));
    return pressure;
  }

  /// For the domain of the last projection.
  std::vector<double> solve(std::vector<double> b) const {
    const char* source = solving == Solving::sweeps ? "Stage 11.4: the matrix, once solved,"
                                                    : "Stage 11.5: the solver";
    std::vector<double> p = of_size(rows_, source, solver_(std::move(b)));
    for (const double value : p) check_tame(value, source);
    return p;
  }

  const Pockets& pockets() const { return pockets_; }
  /// How many solvers have been made.
  int builds() const { return builds_; }

 private:
  void prepare(const Domain& domain) {
    std::vector<Kind> kinds;
    kinds.reserve(domain.cells.values.size());
    for (const Cell& cell : domain.cells.values) kinds.push_back(cell.kind);
    if (kinds == kinds_) return;
    kinds_ = std::move(kinds);
    rows_ = std::count(kinds_.begin(), kinds_.end(), Kind::fluid);
    const Matrix matrix = pressure_matrix(domain);
    if (matrix.size != static_cast<int>(rows_)) {
      throw SimulationError{fmt::format("Stage 11.4: pressure_matrix gave {} rows for {} cells.",
                                        matrix.size, rows_)};
    }
    for (const Entry& entry : matrix.entries) {
      check_index(entry.row, rows_, "Stage 11.4: pressure_matrix");
      check_index(entry.column, rows_, "Stage 11.4: pressure_matrix");
    }
    pockets_ = sealed_pockets(domain);
    for (const std::vector<int>& pocket : pockets_) {
      if (pocket.empty()) throw SimulationError{"Stage 11.4: sealed_pockets gave an empty pocket."};
      for (const int row : pocket) check_index(row, rows_, "Stage 11.4: sealed_pockets");
    }
    solver_ = solving == Solving::factors     ? factorised(matrix, pockets_)
              : solving == Solving::gradients ? iterated(matrix, pockets_, tolerance)
                                              : swept(matrix);
    ++builds_;
  }

  std::vector<Kind> kinds_;
  std::size_t rows_ = 0;
  Pockets pockets_;
  Solver solver_;
  int builds_ = 0;
};

}  // namespace plab::navier_stokes
