#include "painted_mesh.hpp"

#include <numeric>

#include "../simulation/surfel_setup.hpp"
#include "core/parallel.hpp"

namespace plab::weathering {
namespace {

/// The area of each surfel's Voronoi cell, divided by the mean area. Hits go to the nearest surfel,
/// so one with a large cell collects more. Without a correction it would show as a speck.
std::vector<double> relative_areas(const Skin& skin) {
  constexpr int directions = 12;
  std::vector<double> areas(skin.surfels.size());
  parallel_blocks(areas.size(), 1024, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      const emitters::SurfacePoint& own = skin.surfels[i].point;
      std::vector<std::size_t> near;
      boids::find_near(skin.grid, own.position, skin.reach, near);
      const Vec3 u = glm::normalize(
          glm::cross(own.normal, std::abs(own.normal.x) < 0.6 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
      const Vec3 v = glm::cross(own.normal, u);
      for (int k = 0; k < directions; ++k) {
        const Vec3 direction =
            std::cos(2 * pi * k / directions) * u + std::sin(2 * pi * k / directions) * v;
        double distance = 0.55 * skin.reach;
        for (const std::size_t j : near) {
          const emitters::SurfacePoint& other = skin.surfels[j].point;
          const Vec3 d = other.position - own.position;
          if (glm::dot(d, direction) <= 0 || glm::dot(other.normal, own.normal) <= 0) continue;
          distance = std::min(distance, glm::dot(d, d) / (2 * glm::dot(d, direction)));
        }
        areas[i] += distance * distance;
      }
    }
  });
  const double mean = std::accumulate(areas.begin(), areas.end(), 0.0) / areas.size();
  for (double& area : areas) area = std::max(area / mean, 0.5);
  return areas;
}

std::vector<Share> nearest_share(const Skin& skin, Vec3 p, Vec3 normal) {
  const std::optional<std::size_t> nearest = checked_nearest_surfel(skin, p, normal);
  return nearest ? std::vector<Share>{{*nearest, 1}} : std::vector<Share>{};
}

}  // namespace

PaintedMesh::PaintedMesh(const WeatheredModel& model, std::size_t vertices)
    : fine_{refined(model, vertices)},
      normals_{vertex_normals(fine_.mesh)},
      details_(size()),
      weights_(size()),
      reliefs_(size()) {
  parallel_blocks(size(), 2048, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      details_[i] = surface_detail(fine_.mesh.positions[i], fine_.materials[i]);
    }
  });
  // Each vertex blends a shiny material A with a matt material B.
  const bool enamelled =
      std::count(fine_.materials.begin(), fine_.materials.end(), BaseMaterial::enamel) > 0;
  surface_.material = {.gloss = 0.7F, .metal = enamelled ? 0.1F : 0.85F};
  surface_.second = {.gloss = 0.03F};
  surface_.chart = uv_chart(fine_);
  surface_.colors.resize(size());
  surface_.shares.resize(size());
}

void PaintedMesh::bind(const Skin& skin, bool smooth) {
  const std::vector<double> areas = relative_areas(skin);
  parallel_blocks(size(), 1024, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      const Vec3 p = fine_.mesh.positions[i];
      std::vector<Share> shares;
      if (smooth) shares = shares_at(skin, p, normals_[i]);
      if (shares.empty()) shares = nearest_share(skin, p, normals_[i]);
      std::sort(shares.begin(), shares.end(),
                [](const Share& a, const Share& b) { return a.weight > b.weight; });
      shares.resize(std::min(shares.size(), weights_[i].size()));
      double total = 0;
      for (const Share& share : shares) total += share.weight;
      for (std::size_t k = 0; k < shares.size(); ++k) {
        check_index(shares[k].surfel, skin.surfels.size(), shares_at);
        weights_[i][k] = {static_cast<std::uint32_t>(shares[k].surfel),
                          static_cast<float>(shares[k].weight / total / areas[shares[k].surfel])};
      }
    }
  });
}

double PaintedMesh::interpolate(const std::vector<double>& values, std::size_t vertex) const {
  double sum = 0;
  for (const SurfelWeight& w : weights_[vertex]) sum += w.weight * values[w.surfel];
  return sum;
}

void PaintedMesh::paint(const Skin& skin, bool reshape) {
  std::vector<VertexAmounts> surfel_amounts(std::max<std::size_t>(skin.surfels.size(), 1));
  parallel_blocks(skin.surfels.size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t s = begin; s < end; ++s) {
      std::copy_n(skin.surfels[s].amounts.begin(), substance_count, surfel_amounts[s].begin());
    }
  });
  parallel_blocks(size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      VertexAmounts amounts{};
      for (const SurfelWeight& w : weights_[i]) {
        for (const Substance s : {dirt, rust, patina, moss, fungus, sand})
          amounts[s] += w.weight * surfel_amounts[w.surfel][s];
      }
      const Appearance look = appearance_of(details_[i], amounts);
      surface_.colors[i] = {glm::clamp(look.color, 0.0F, 1.0F), 1};
      surface_.shares[i] = look.matt;
      reliefs_[i] = look.relief;
    }
  });
  if (!reshape && surface_.mesh) return;
  auto shown = std::make_shared<Mesh>(fine_.mesh);
  for (std::size_t i = 0; i < size(); ++i) shown->positions[i] += double{reliefs_[i]} * normals_[i];
  surface_.mesh = std::move(shown);
}

void PaintedMesh::paint_values(const std::vector<double>& values, const ColorScale& scale,
                               bool collected) {
  parallel_blocks(size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      surface_.colors[i] =
          scale(collected ? interpolate(values, i) : values[weights_[i][0].surfel]);
      surface_.shares[i] = 1;
    }
  });
}

void PaintedMesh::draw(DrawList& list) const {
  list.surfaces.push_back(surface_);
  list.models = fine_.props;
}

}  // namespace plab::weathering
