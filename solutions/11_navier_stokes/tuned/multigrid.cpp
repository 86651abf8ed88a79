#include "multigrid.hpp"

#include <utility>

#include "common/blocks.hpp"

namespace plab::tuned {
namespace {

using navier_stokes::Index, navier_stokes::Kind, navier_stokes::unit;

constexpr int most_iterations = 100;
constexpr std::size_t places_per_block = 8192;
/// Two sweeps of Jacobi's method with these weights, the reciprocals of Chebyshev's nodes, cut each
/// error that a coarser grid cannot see to about a third.
constexpr std::array<float, 2> weights{0.5695F, 1.7319F};

template <class Visit>
void each_cell(Index cells, const Visit& visit) {
  for (Index i{0}; i.z < cells.z; ++i.z) {
    for (i.y = 0; i.y < cells.y; ++i.y) {
      for (i.x = 0; i.x < cells.x; ++i.x) visit(i);
    }
  }
}

/// Calls `visit(fine, coarse, count)` for each row of a fine grid, with where it and the coarse row
/// over it start. One task takes all the rows under a coarse layer.
template <class Visit>
void each_row(const Layout& fine, const Layout& coarse, const Visit& visit) {
  parallel_blocks(fine.cells.z, fine.cells.z > 16 ? 4 : 16, [&](int bottom, int top) {
    for (int z = bottom; z < top; ++z) {
      for (int y = 0; y < fine.cells.y; ++y)
        visit(fine.index({0, y, z}), coarse.index({0, y / 2, z / 2}), coarse.cells.x);
    }
  });
}

/// How much fluid each cell of a level has, counted in the finest cells and faces.
struct Content {
  Layout layout;
  Voxels volume = layout.zeros();
  Voxels air = volume;                                 ///< The area that it shares with the air.
  std::array<Voxels, 3> open{volume, volume, volume};  ///< With the cell before, along each axis.
};

Content content_of(const navier_stokes::Domain& domain) {
  Content finest{Layout{domain.grid.cells}};
  each_cell(domain.grid.cells, [&](Index i) {
    if (!domain.is(Kind::fluid, i)) return;
    const std::ptrdiff_t at = finest.layout.index(i);
    finest.volume[at] = 1;
    for (const Index& side : domain.grid.sides())
      finest.air[at] += domain.is(Kind::air, i + side) ? 1 : 0;
    for (int a = 0; a < 3; ++a) finest.open[a][at] = domain.is(Kind::fluid, i - unit(a)) ? 1 : 0;
  });
  return finest;
}

Content halved(const Content& fine) {
  Content coarse{Layout{(fine.layout.cells + 1) / 2}};
  each_cell(fine.layout.cells, [&](Index i) {
    const std::ptrdiff_t from = fine.layout.index(i), to = coarse.layout.index(i / 2);
    coarse.volume[to] += fine.volume[from];
    coarse.air[to] += fine.air[from];
    for (int a = 0; a < 3; ++a) coarse.open[a][to] += i[a] % 2 == 0 ? fine.open[a][from] : 0;
  });
  return coarse;
}

}  // namespace

/// A coupling is an area over the distance between two centres. A coarse cell that is only partly
/// fluid counts as thinner, or a grid that does not halve evenly would take more iterations.
Multigrid::Multigrid(const navier_stokes::Domain& domain) {
  Content content = content_of(domain);
  direction_ = content.layout.zeros();
  for (float width = 1;; width *= 2) {
    const Layout& layout = content.layout;
    Level& level = levels_.emplace_back(Level{layout});
    const auto thickness = [&](std::ptrdiff_t at, float area) {
      return std::clamp(content.volume[at] / area, 1.0F, width);
    };
    each_cell(layout.cells, [&](Index i) {
      const std::ptrdiff_t at = layout.index(i);
      if (const float air = content.air[at]; air > 0)
        level.diagonal[at] += 2 * air / (thickness(at, air) + 1);
      for (int a = 0; a < 3; ++a) {
        const float area = content.open[a][at];
        if (area == 0) continue;
        const std::ptrdiff_t before = at - layout.stride(a);
        level.coupling[a][at] = 2 * area / (thickness(at, area) + thickness(before, area));
        level.diagonal[at] += level.coupling[a][at];
        level.diagonal[before] += level.coupling[a][at];
      }
    });
    if (layout.cells == Index{1}) return;
    content = halved(content);
  }
}

template <class Work>
double Multigrid::over(const Level& level, const Work& work) {
  const Layout& layout = level.layout;
  return sum_of_blocks(layout.layer * layout.cells.z, places_per_block, parts_,
                       [&](std::ptrdiff_t begin, std::ptrdiff_t end) {
                         return work(Stencils{level.diagonal.data(),
                                              {level.coupling[0].data(), level.coupling[1].data(),
                                               level.coupling[2].data()},
                                              layout.row,
                                              layout.layer,
                                              layout.layer + begin,
                                              layout.layer + end});
                       });
}

double Multigrid::cycle(std::size_t depth) {
  Level& level = levels_[depth];
  float *b = level.b.data(), *x = level.x.data(), *spare = level.spare.data();
  const auto sweep = [&](const float* from, float weight, float* to) {
    return over(level, [&](const Stencils& a) { return relax(a, b, from, weight, to); });
  };
  if (depth + 1 == levels_.size()) return sweep(nullptr, 1, x);
  sweep(nullptr, weights[0], spare);
  sweep(spare, weights[1], x);
  over(level, [&](const Stencils& a) { return apply(a, b, x, spare); });

  Level& coarse = levels_[depth + 1];
  std::fill(coarse.b.begin(), coarse.b.end(), 0.0F);
  each_row(level.layout, coarse.layout, [&](std::ptrdiff_t from, std::ptrdiff_t to, int count) {
    for (int n = 0; n < count; ++n)
      coarse.b[to + n] += spare[from + 2 * n] + spare[from + 2 * n + 1];
  });
  cycle(depth + 1);
  // This writes to solids too, where nothing is coupled to it.
  each_row(level.layout, coarse.layout, [&](std::ptrdiff_t to, std::ptrdiff_t from, int count) {
    for (int n = 0; n < count; ++n) {
      const float correction = coarse.x[from + n];
      x[to + 2 * n] += correction;
      x[to + 2 * n + 1] += correction;
    }
  });
  sweep(x, weights[1], spare);
  return sweep(spare, weights[0], x);
}

int Multigrid::solve(double tolerance, Voxels& p) {
  Level& top = levels_[0];
  float *r = top.b.data(), *z = top.x.data(), *d = direction_.data(), *ad = top.spare.data();
  const auto update = [&](float* y, double scale, const float* x, double weight,
                          const float* with) {
    return over(
        top, [&](const Stencils& a) { return combine(y, scale, x, weight, with, a.begin, a.end); });
  };
  std::fill(p.begin(), p.end(), 0.0F);
  double left = update(r, 1, r, 0, r), rz = 0;
  const double enough = tolerance * tolerance * left;
  int count = 0;
  for (; left > enough && count < most_iterations; ++count) {
    const double before = std::exchange(rz, cycle(0));
    update(d, count == 0 ? 0 : rz / before, z, 1, d);
    const double curvature = over(top, [&](const Stencils& a) { return apply(a, nullptr, d, ad); });
    if (!(curvature > 0)) break;
    update(p.data(), 1, d, rz / curvature, d);
    left = update(r, 1, ad, -rz / curvature, r);
  }
  return count;
}

}  // namespace plab::tuned
