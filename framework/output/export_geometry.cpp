#include "output/export_geometry.hpp"

#include <fmt/format.h>

#include <set>

#include "core/error.hpp"
#include "geometry/models.hpp"

namespace plab {
namespace {

class GeometryBuilder {
 public:
  void begin(std::string name) {
    geometry.parts.push_back({std::move(name), geometry.vertices.size()});
  }

  std::uint32_t add(const ExportedGeometry::Vertex& vertex) {
    if (geometry.vertices.size() == max_exported_vertices) {
      throw InputError{
          fmt::format("--export takes at most {} vertices in a frame.", max_exported_vertices)};
    }
    geometry.vertices.emplace_back(vertex).part = geometry.parts.size() - 1;
    ++geometry.parts.back().count;
    return static_cast<std::uint32_t>(geometry.vertices.size() - 1);
  }

  void add_edge(const ExportedGeometry::Vertex& from, const ExportedGeometry::Vertex& to) {
    const std::uint32_t first = add(from);
    geometry.parts.back().edges.push_back({first, add(to)});
    ++geometry.edge_count;
  }

  void add_mesh(const Mesh& mesh,
                const std::function<ExportedGeometry::Vertex(std::size_t)>& vertex) {
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) add(vertex(i));
    for (const auto& [a, b, c] : mesh.faces) {
      geometry.parts.back().faces.push_back({first + a, first + b, first + c});
    }
    geometry.face_count += mesh.faces.size();
  }

  ExportedGeometry geometry;
};

template <class Item>
Item item_or(const std::vector<Item>& list, std::size_t index, const Item& otherwise) {
  return index < list.size() ? list[index] : otherwise;
}

void export_surface(GeometryBuilder& builder, const Surface& surface) {
  if (!surface.mesh) return;
  builder.begin(fmt::format("mesh_{}", builder.geometry.parts.size()));
  builder.geometry.parts.back().chart = surface.chart;
  const glm::vec4 first = linear_light(surface.material.color);
  const glm::vec4 second = linear_light(surface.second.color);
  builder.add_mesh(*surface.mesh, [&](std::size_t i) {
    const Vec3 own =
        i < surface.positions.size() ? Vec3{surface.positions[i]} : surface.mesh->positions[i];
    const glm::vec4 light = glm::mix(first, second, item_or(surface.shares, i, 0.0F)) *
                            linear_light(item_or(surface.colors, i, Color{1}));
    return ExportedGeometry::Vertex{glm::dmat4{surface.transform} * glm::dvec4{own, 1},
                                    color_of_light(light)};
  });
}

void export_batch(GeometryBuilder& builder, const MeshBatch& batch) {
  if (!batch.mesh) return;
  builder.begin(fmt::format("copies_{}", builder.geometry.parts.size()));
  for (const Placed& copy : batch.copies) {
    const glm::vec4 light = linear_light(batch.material.color) * linear_light(copy.color);
    const Turn turn = glm::normalize(copy.turn);
    builder.add_mesh(*batch.mesh, [&](std::size_t i) {
      return ExportedGeometry::Vertex{
          copy.position + turn * (Point{batch.mesh->positions[i]} * copy.scale),
          color_of_light(light * linear_light(item_or(batch.colors, i, Color{1})))};
    });
  }
}

/// The spheres and ellipsoids that are no particle, such as obstacles, as copies of a mesh.
MeshBatch props_of(const Frame& frame) {
  MeshBatch props{std::make_shared<Mesh>(ball_mesh(8))};
  std::set<std::array<float, 3>> particles;
  for (const Tracked& particle : frame.particles) {
    const Point p = particle.position;
    particles.insert({p.x, p.y, p.z});
  }
  const auto add = [&](const Placed& prop) {
    const Point p = prop.position;
    if (!particles.contains({p.x, p.y, p.z})) props.copies.push_back(prop);
  };
  for (const Sphere& s : frame.draw_list.spheres)
    add({.position = s.centre, .scale = glm::vec3{s.radius}, .color = s.color});
  for (const Ellipsoid& e : frame.draw_list.ellipsoids) add({e.centre, e.turn, e.radii, e.color});
  return props;
}

}  // namespace

ExportedGeometry geometry_of(const Frame& frame) {
  const DrawList& list = frame.draw_list;
  GeometryBuilder builder;
  builder.geometry.time = frame.time();
  builder.geometry.has_velocities = frame.has_velocities;
  builder.begin("particles");
  for (const Tracked& p : frame.particles) {
    builder.add(
        {p.position, p.color, p.radius, p.velocity, static_cast<std::int32_t>(p.id & 0x7fffffffU)});
  }
  builder.begin("strokes");
  for (const Line& line : list.lines)
    builder.add_edge({line.from, line.color}, {line.to, line.color});
  for (const StreakBatch& batch : list.streak_batches) {
    for (const Streak& s : batch.streaks) {
      builder.add_edge({s.head, s.head_color, s.head_radius},
                       {s.tail, s.tail_color, s.tail_radius});
    }
  }
  for (const Model& model : list.models)
    export_surface(builder, {model.mesh, {model.color}, model.transform});
  for (const Surface& surface : list.surfaces) export_surface(builder, surface);
  for (const MeshBatch& batch : list.mesh_batches) export_batch(builder, batch);
  if (const MeshBatch props = props_of(frame); !props.copies.empty()) export_batch(builder, props);
  return std::move(builder.geometry);
}

}  // namespace plab
