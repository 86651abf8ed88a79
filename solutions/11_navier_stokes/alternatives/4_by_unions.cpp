// Lists the matrix face by face, and finds pockets by merging sets.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

Matrix pressure_matrix(const Domain& domain) {
  const Rows rows{domain};
  Matrix matrix{static_cast<int>(rows.cells.size())};
  for (int a = domain.grid.axes() - 1; a >= 0; --a) {
    for (const Index& i : rows.of.indices()) {
      if (!domain.is_open(a, i)) continue;
      const std::array ends{rows.of[i], rows.of[i - unit(a)]};
      for (const int row : ends) {
        for (const int column : ends) {
          if (row >= 0 && column >= 0)
            matrix.entries.push_back({row, column, row == column ? 1.0 : -1});
        }
      }
    }
  }
  return matrix;
}

Pockets sealed_pockets(const Domain& domain) {
  const Rows rows{domain};
  const int air = static_cast<int>(rows.cells.size());
  std::vector<int> parent(air + 1);
  for (int r = 0; r <= air; ++r) parent[r] = r;
  const auto root = [&](int r) {
    while (parent[r] != r) r = parent[r] = parent[parent[r]];
    return r;
  };
  for (const Index& i : rows.cells) {
    for (const Index& side : domain.grid.sides()) {
      if (domain.is(Kind::solid, i + side)) continue;
      const int other = root(rows.of[i + side] < 0 ? air : rows.of[i + side]);
      parent[root(rows.of[i])] = other;
    }
  }
  Pockets pockets(air + 1);
  for (int r = air - 1; r >= 0; --r) {
    if (root(r) != root(air)) pockets[root(r)].push_back(r);
  }
  std::erase(pockets, std::vector<int>{});
  return pockets;
}

Field pressure_of(const Flow& flow, const Domain& domain, const Solver& solve, double density,
                  double dt) {
  const Rows rows{domain};
  std::vector<double> b(rows.cells.size());
  for (std::size_t r = 0; r < b.size(); ++r) {
    for (int a = 0; a < flow.grid.axes(); ++a) {
      b[r] += density * flow.grid.spacing / dt *
              (flow[a][rows.cells[r]] - flow[a][rows.cells[r] + unit(a)]);
    }
  }
  const std::vector<double> p = solve(b);
  Field pressure = domain.grid.centres();
  for (std::size_t r = 0; r < b.size(); ++r) pressure[rows.cells[r]] = p[r];
  return pressure;
}

Flow projected(Flow flow, const Domain& domain, const Field& pressure, double density, double dt) {
  for (int a = 0; a < flow.grid.axes(); ++a) {
    flow[a] = filled(flow[a], [&](Index i) {
      const double slope = (pressure.nearest(i) - pressure.nearest(i - unit(a))) / pressure.spacing;
      return flow[a][i] - (domain.is_open(a, i) ? dt * slope / density : 0);
    });
  }
  return flow;
}

}  // namespace plab::navier_stokes
