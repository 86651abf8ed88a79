/// \file
/// The fine mesh on which the surfels' amounts are painted.
#pragma once

#include <numeric>

#include "finishes.hpp"
#include "site.hpp"

namespace plab::weathering {

/// The area that is nearer to each surfel than to any other, over the mean of those areas. Hits go
/// to the nearest surfel, so one with much room gathers more, and would show as a speck.
inline std::vector<double> territories(const Skin& skin) {
  constexpr int spokes = 12;
  std::vector<double> areas(skin.surfels.size());
  for_all(areas.size(), 1024, [&](std::size_t i) {
    const emitters::SurfacePoint& own = skin.surfels[i].point;
    std::vector<std::size_t> near;
    boids::find_near(skin.grid, own.position, skin.reach, near);
    const Vec3 u = glm::normalize(
        glm::cross(own.normal, std::abs(own.normal.x) < 0.6 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
    const Vec3 v = glm::cross(own.normal, u);
    for (int k = 0; k < spokes; ++k) {
      const Vec3 way = std::cos(2 * pi * k / spokes) * u + std::sin(2 * pi * k / spokes) * v;
      double border = 0.55 * skin.reach;
      for (const std::size_t j : near) {
        const emitters::SurfacePoint& other = skin.surfels[j].point;
        const Vec3 d = other.position - own.position;
        if (glm::dot(d, way) <= 0 || glm::dot(other.normal, own.normal) <= 0) continue;
        border = std::min(border, glm::dot(d, d) / (2 * glm::dot(d, way)));
      }
      areas[i] += border * border;
    }
  });
  const double mean = std::accumulate(areas.begin(), areas.end(), 0.0) / areas.size();
  for (double& area : areas) area = std::max(area / mean, 0.5);
  return areas;
}

class Canvas {
 public:
  Canvas(const Monument& model, std::size_t vertices)
      : fine_{refined(model, vertices)},
        normals_{vertex_normals(fine_.mesh)},
        grains_(size()),
        taps_(size()),
        reliefs_(size()) {
    for_all(size(), 2048, [&](std::size_t i) {
      grains_[i] = grain_at(fine_.mesh.positions[i], fine_.stuffs[i]);
    });
    dress(surface_, std::count(fine_.stuffs.begin(), fine_.stuffs.end(), Stuff::enamel) > 0);
    surface_.chart = chart_of(fine_);
    surface_.colors.resize(size());
    surface_.shares.resize(size());
  }

  std::size_t size() const { return fine_.mesh.positions.size(); }
  /// Its first vertices are the model's own.
  Mesh& mesh() { return fine_.mesh; }

  /// Ties each vertex to the surfels that count most there, or unless `smooth` to the nearest.
  void tie(const Skin& skin, bool smooth) {
    const std::vector<double> room = territories(skin);
    for_all(size(), 1024, [&](std::size_t i) {
      const Vec3 p = fine_.mesh.positions[i];
      std::vector<Share> shares;
      if (smooth) shares = shares_at(skin, p, normals_[i]);
      if (shares.empty()) shares = nearest_share(skin, p, normals_[i]);
      std::sort(shares.begin(), shares.end(),
                [](const Share& a, const Share& b) { return a.weight > b.weight; });
      shares.resize(std::min(shares.size(), taps_[i].size()));
      double total = 0;
      for (const Share& share : shares) total += share.weight;
      for (std::size_t k = 0; k < shares.size(); ++k) {
        check_index(shares[k].surfel, skin.surfels.size(), "Stage 13.8: shares_at");
        taps_[i][k] = {static_cast<std::uint32_t>(shares[k].surfel),
                       static_cast<float>(shares[k].weight / total / room[shares[k].surfel])};
      }
    });
  }

  /// Something that each surfel has gathered, at a vertex, for a territory of the mean size.
  double blended(const std::vector<double>& values, std::size_t vertex) const {
    double sum = 0;
    for (const Tap& tap : taps_[vertex]) sum += tap.weight * values[tap.surfel];
    return sum;
  }

  /// Paints it as it would look. With `reshape`, crusts and wear change its shape too.
  void paint(const Skin& skin, bool reshape) {
    std::vector<Cover> covers(std::max<std::size_t>(skin.surfels.size(), 1));
    for_all(skin.surfels.size(), 4096, [&](std::size_t s) {
      std::copy_n(skin.surfels[s].amounts.begin(), substance_count, covers[s].begin());
    });
    for_all(size(), 4096, [&](std::size_t i) {
      Cover cover{};
      for (const Tap& tap : taps_[i]) {
        for (const Substance s : {dirt, rust, patina, moss, fungus, sand})
          cover[s] += tap.weight * covers[tap.surfel][s];
      }
      const Finish finish = finish_of(grains_[i], cover);
      surface_.colors[i] = {glm::clamp(finish.color, 0.0F, 1.0F), 1};
      surface_.shares[i] = finish.dull;
      reliefs_[i] = finish.relief;
    });
    if (!reshape && surface_.mesh) return;
    auto shown = std::make_shared<Mesh>(fine_.mesh);
    for (std::size_t i = 0; i < size(); ++i)
      shown->positions[i] += double{reliefs_[i]} * normals_[i];
    surface_.mesh = std::move(shown);
  }

  /// Paints one number of each surfel in false colour, over what paint() has done.
  void chart(const std::vector<double>& values, const ColorScale& scale, bool gathered = true) {
    for_all(size(), 4096, [&](std::size_t i) {
      surface_.colors[i] = scale(gathered ? blended(values, i) : values[taps_[i][0].surfel]);
      surface_.shares[i] = 1;
    });
  }

  void draw(DrawList& list) const {
    list.surfaces.push_back(surface_);
    list.models = fine_.props;
  }

 private:
  struct Tap {
    std::uint32_t surfel = 0;
    float weight = 0;
  };

  static std::vector<Share> nearest_share(const Skin& skin, Vec3 p, Vec3 normal) {
    const std::optional<std::size_t> nearest = surfel_under(skin, p, normal);
    return nearest ? std::vector<Share>{{*nearest, 1}} : std::vector<Share>{};
  }

  Monument fine_;
  std::vector<Vec3> normals_;
  std::vector<Grain> grains_;
  std::vector<std::array<Tap, 5>> taps_;
  std::vector<float> reliefs_;
  Surface surface_;
};

}  // namespace plab::weathering
