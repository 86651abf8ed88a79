#include "render/mesh_draw.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "geometry/models.hpp"

namespace plab {
namespace {

/// Of an arrow's head, in radii of its shaft.
constexpr float head_length = 7;
constexpr float head_radius = 2.7F;

/// The shaft goes from y = 0 to 1, with a radius of 1.
const std::shared_ptr<const Mesh>& arrow_mesh() {
  // A point that is given twice makes a sharp edge.
  const Vec2 base{1, 0}, neck{1, 1}, rim{head_radius, 1}, tip{0.01, 1 + head_length};
  static const auto mesh =
      std::make_shared<const Mesh>(lathe_mesh({{0, 0}, base, base, neck, neck, rim, rim, tip}, 14));
  return mesh;
}

std::vector<Placed> placed_arrows(const std::vector<Arrow>& arrows) {
  std::vector<Placed> copies;
  for (const Arrow& arrow : arrows) {
    const float length = glm::distance(arrow.from, arrow.to);
    if (!(length > 0 && arrow.radius > 0)) continue;
    const float radius = std::min(arrow.radius, 0.6F * length / head_length);
    // The shortest turn from +y.
    const glm::vec3 way = (arrow.to - arrow.from) / length;
    const Turn turn =
        way.y > -0.99999F ? glm::normalize(Turn{1 + way.y, way.z, 0, -way.x}) : Turn{0, 1, 0, 0};
    copies.push_back(
        {arrow.from, turn, {radius, length - head_length * radius, radius}, arrow.color});
  }
  return copies;
}

class MeshDrawCollector {
 public:
  explicit MeshDrawCollector(TextureLayers& textures) : textures_{textures} {}

  void add(MeshDraw draw, const Material& first, const Material* second = nullptr,
           const std::optional<Color>& back = {}) {
    if (!draw.mesh || draw.mesh->faces.empty() || draw.copies.empty()) return;
    check_lists(draw);
    draw.transparent = std::any_of(draw.colors.begin(), draw.colors.end(),
                                   [](const Color& color) { return color.a < 1; });
    set_material(draw, 0, first);
    if (second != nullptr) set_material(draw, 1, *second);
    if (back) draw.materials[4] = {glm::vec3{*back}, 1};

    const auto see_through =
        std::stable_partition(draw.copies.begin(), draw.copies.end(),
                              [](const Placed& copy) { return copy.color.a >= 1; });
    if (see_through == draw.copies.begin()) {
      draw.transparent = true;
    } else if (see_through != draw.copies.end() && !draw.transparent) {
      MeshDraw& rest = draws.emplace_back(draw);
      rest.copies.assign(see_through, draw.copies.end());
      rest.transparent = true;
      draw.copies.erase(see_through, draw.copies.end());
    }
    draws.push_back(std::move(draw));
  }

  std::vector<MeshDraw> draws;

 private:
  static void check_lists(const MeshDraw& draw) {
    const std::size_t count = draw.mesh->positions.size();
    for (const auto& [name, size] :
         {std::pair{"positions", draw.positions.size()}, std::pair{"uvs", draw.uvs.size()},
          std::pair{"colors", draw.colors.size()}, std::pair{"shares", draw.shares.size()}}) {
      if (size == 0 || size == count) continue;
      throw DrawError{
          fmt::format("A mesh with {} vertices is drawn with {} {}.", count, size, name)};
    }
  }

  void set_material(MeshDraw& draw, std::size_t index, const Material& material) {
    const float layer = textures_.layer(material.texture);
    draw.materials.at(2 * index) = material.color;
    draw.materials.at(2 * index + 1) = {layer, material.gloss, material.metal, material.glow};
    draw.features |=
        {.textured = layer >= 0, .fading = layer >= 0 && index == 1, .metal = material.metal > 0};
    draw.transparent = draw.transparent || material.color.a < 1;
  }

  TextureLayers& textures_;
};

}  // namespace

std::vector<MeshDraw> mesh_draws(const DrawList& list, TextureLayers& textures) {
  MeshDrawCollector collector{textures};
  for (const Model& model : list.models) {
    collector.add({model.mesh, model.transform}, {.color = model.color});
  }
  for (const Surface& s : list.surfaces) {
    collector.add({.mesh = s.mesh,
                   .transform = s.transform,
                   .positions = s.positions,
                   .uvs = s.uvs,
                   .colors = s.colors,
                   .shares = s.shares},
                  s.material, s.shares.empty() ? nullptr : &s.second, s.back);
  }
  for (const MeshBatch& b : list.mesh_batches) {
    collector.add({.mesh = b.mesh, .copies = b.copies, .uvs = b.uvs, .colors = b.colors},
                  b.material);
  }
  // An arrow glows a little, so that its colour is known from any side.
  collector.add({.mesh = arrow_mesh(), .copies = placed_arrows(list.arrows), .is_arrow = true},
                {.gloss = 0.4F, .glow = 0.35F});
  return std::move(collector.draws);
}

Vertices::Vertices(const Mesh& mesh, std::span<const Point> deformed)
    : positions(deformed.begin(), deformed.end()), normals(mesh.positions.size()) {
  if (positions.empty()) positions.assign(mesh.positions.begin(), mesh.positions.end());
  // In doubles, where the squared area of a tiny face does not vanish.
  std::vector<Vec3> sums(positions.size());
  for (const auto& [a, b, c] : mesh.faces) {
    if (std::max({a, b, c}) >= positions.size()) {
      throw DrawError{fmt::format("A mesh with {} vertices has a face with vertex {}.",
                                  positions.size(), std::max({a, b, c}))};
    }
    const Vec3 area =
        glm::cross(Vec3{positions[b] - positions[a]}, Vec3{positions[c] - positions[a]});
    for (const std::uint32_t corner : {a, b, c}) sums[corner] += area;
  }
  std::transform(sums.begin(), sums.end(), normals.begin(), [](const Vec3& sum) {
    return sum == Vec3{0} ? Vec3{0, 1, 0} : glm::normalize(sum);
  });
}

}  // namespace plab
