#include "geometry/mesh_index.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <limits>
#include <mutex>
#include <optional>
#include <stdexcept>

namespace plab {
namespace {

/// Covers the rounding of coordinates to Embree's floats.
double rounding_margin(Vec3 point) {
  return 1e-5 * (1 + glm::length(point));
}

thread_local std::vector<unsigned> crossed_faces;

/// Notes a face, and rejects the hit so that the ray goes on.
void note_crossing(const RTCFilterFunctionNArguments* found) {
  crossed_faces.push_back(RTCHitN_primID(found->hit, found->N, 0));
  found->valid[0] = 0;
}

/// How often a ray leaves the surface, less how often it enters. Embree's ray starts a little
/// early, and double precision then decides which faces lie ahead of the point.
int net_exits(RTCScene scene, const Mesh& mesh, Vec3 point, Vec3 direction) {
  const glm::vec3 o = point - 10 * rounding_margin(point) * direction;
  const glm::vec3 d = direction;
  RTCRay ray{o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, std::numeric_limits<float>::infinity(), ~0U, 0, 0};
  crossed_faces.clear();
#if RTC_VERSION_MAJOR >= 4
  rtcOccluded1(scene, &ray);
#else
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcOccluded1(scene, &context, &ray);
#endif
  int exits = 0;
  for (const unsigned face : crossed_faces) {
    const auto [a, b, c] = mesh.triangle(face);
    const Vec3 normal = glm::cross(b - a, c - a);
    const double outwards = glm::dot(normal, direction);
    if (outwards * glm::dot(normal, a - point) > 0) exits += outwards > 0 ? 1 : -1;
  }
  return exits;
}

Vec3 nearest_on_segment(Vec3 a, Vec3 b, Vec3 point) {
  const double squared = glm::dot(b - a, b - a);
  return squared == 0 ? a
                      : a + std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) * (b - a);
}

Vec3 nearest_on_triangle(const Triangle& triangle, Vec3 point) {
  const std::array corners{triangle.a, triangle.b, triangle.c, triangle.a};
  const Vec3 normal = glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
  std::optional<Vec3> best;
  for (std::size_t i = 0; i < 3; ++i) {
    // Only an edge that the point is outside of can be nearest.
    if (glm::dot(glm::cross(corners[i + 1] - corners[i], point - corners[i]), normal) > 0) continue;
    const Vec3 on_edge = nearest_on_segment(corners[i], corners[i + 1], point);
    if (!best || glm::distance(on_edge, point) < glm::distance(*best, point)) best = on_edge;
  }
  return best ? *best
              : point - normal * (glm::dot(point - triangle.a, normal) / glm::dot(normal, normal));
}

/// Whether the ends lie on opposite sides of the triangle's plane, and the segment meets the
/// triangle.
bool pierces(const Triangle& triangle, Vec3 from, Vec3 to) {
  const auto side = [](Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
    return glm::dot(glm::cross(b - a, c - a), point - a);
  };
  const auto& [a, b, c] = triangle;
  if (side(a, b, c, from) * side(a, b, c, to) >= 0) return false;
  const auto [least, most] =
      std::minmax({side(from, to, a, b), side(from, to, b, c), side(from, to, c, a)});
  return least >= 0 || most <= 0;
}

/// The nearest face so far. A tie goes to the lower index, whatever the tree's shape.
struct NearestSearch {
  const Mesh& mesh;
  Vec3 from;
  Nearest best{from, {0, 1, 0}, INFINITY};
  unsigned face = 0;

  static bool visit(RTCPointQueryFunctionArguments* found) {
    NearestSearch& search = *static_cast<NearestSearch*>(found->userPtr);
    const Vec3 point = nearest_on_triangle(search.mesh.triangle(found->primID), search.from);
    const double distance = glm::distance(point, search.from);
    if (std::pair{distance, found->primID} >= std::pair{search.best.distance, search.face})
      return false;
    search.best.point = point;
    search.best.distance = distance;
    search.face = found->primID;
    found->query->radius =
        static_cast<float>(distance + rounding_margin(search.from) + rounding_margin(point));
    return true;
  }
};

}  // namespace

struct MeshIndex::Tree {
  std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device{rtcNewDevice(nullptr), rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{nullptr, rtcReleaseScene};
  std::once_flag looked_for_holes;
  bool has_holes = false;
};

MeshIndex::MeshIndex(std::shared_ptr<const Mesh> mesh)
    : mesh_{std::move(mesh)}, tree_{std::make_unique<Tree>()} {
  if (!tree_->device) throw std::runtime_error{"Embree does not run on this processor"};
  tree_->scene.reset(rtcNewScene(tree_->device.get()));
  RTCGeometry geometry = rtcNewGeometry(tree_->device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  std::copy(mesh_->positions.begin(), mesh_->positions.end(),
            static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                                            RTC_FORMAT_FLOAT3, sizeof(glm::vec3),
                                                            mesh_->positions.size())));
  using Face = decltype(Mesh::faces)::value_type;
  std::copy(mesh_->faces.begin(), mesh_->faces.end(),
            static_cast<Face*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
                                                       RTC_FORMAT_UINT3, sizeof(Face),
                                                       mesh_->faces.size())));
  rtcSetGeometryOccludedFilterFunction(geometry, note_crossing);
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(tree_->scene.get(), geometry);
  rtcReleaseGeometry(geometry);
  rtcSetSceneFlags(tree_->scene.get(), RTC_SCENE_FLAG_ROBUST);
  rtcCommitScene(tree_->scene.get());
}

MeshIndex::~MeshIndex() = default;

std::vector<Triangle> MeshIndex::triangles_near(Vec3 from, Vec3 to) const {
  const glm::vec3 middle = (from + to) / 2.0;
  const auto radius = static_cast<float>(glm::distance(from, to) / 2 + rounding_margin(middle));
  if (!is_finite(middle) || !std::isfinite(radius)) return {};
  RTCPointQuery query{middle.x, middle.y, middle.z, 0, radius};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  std::vector<unsigned> faces;
  const auto note = [](RTCPointQueryFunctionArguments* found) {
    static_cast<std::vector<unsigned>*>(found->userPtr)->push_back(found->primID);
    return false;
  };
  rtcPointQuery(tree_->scene.get(), &query, &context, note, &faces);

  // The tree's shape depends on the threads that built it, and the answer must not.
  std::sort(faces.begin(), faces.end());
  std::vector<Triangle> triangles;
  const Vec3 low = glm::min(from, to) - rounding_margin(middle);
  const Vec3 high = glm::max(from, to) + rounding_margin(middle);
  for (const unsigned face : faces) {
    const auto [a, b, c] = mesh_->triangle(face);
    if (glm::all(glm::lessThanEqual(glm::min(a, glm::min(b, c)), high)) &&
        glm::all(glm::greaterThanEqual(glm::max(a, glm::max(b, c)), low))) {
      triangles.push_back({a, b, c});
    }
  }
  return triangles;
}

std::optional<Crossing> MeshIndex::first_crossing(Vec3 from, Vec3 to) const {
  if (!(glm::dot(from, from) < 1e30 && glm::dot(to, to) < 1e30) || from == to) return std::nullopt;
  const glm::vec3 o = from;
  const glm::vec3 d = to - from;
  RTCRayHit query{{o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, 1, ~0U, 0, 0}, {}};
  query.hit.geomID = query.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
  rtcIntersect1(tree_->scene.get(), &query);
#else
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcIntersect1(tree_->scene.get(), &context, &query);
#endif
  if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
  return Crossing{
      query.ray.tfar, query.hit.primID, {query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z}};
}

Nearest MeshIndex::nearest(Vec3 point) const {
  NearestSearch search{*mesh_, point};
  if (!(glm::length(point) < 1e15) || mesh_->faces.empty()) return search.best;
  const glm::vec3 from = point;
  RTCPointQuery query{from.x, from.y, from.z, 0, std::numeric_limits<float>::infinity()};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  rtcPointQuery(tree_->scene.get(), &query, &context, NearestSearch::visit, &search);
  Nearest& best = search.best;
  const auto [a, b, c] = mesh_->triangle(search.face);
  const Vec3 across = glm::cross(b - a, c - a);
  if (best.distance > 1e-9) {
    if (encloses(point)) best.distance = -best.distance;
    best.normal = (point - best.point) / best.distance;
  } else if (glm::length(across) > 0) {
    best.normal = glm::normalize(across);
  }
  return best;
}

bool MeshIndex::is_entered_by(std::span<const Vec3> path) const {
  if (!encloses(path.back())) return false;
  std::call_once(tree_->looked_for_holes, [&] { tree_->has_holes = count_open_edges(*mesh_) > 0; });
  if (!tree_->has_holes) return true;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Triangle& triangle : triangles_near(path[i - 1], path[i])) {
      if (pierces(triangle, path[i - 1], path[i])) return true;
    }
  }
  return false;
}

bool MeshIndex::encloses(Vec3 point) const {
  if (!(glm::length(point) < 1e15)) return false;  // Embree takes no larger coordinate, nor NaN.
  const std::array<Vec3, 3> directions{
      {{0.61, 0.79, 0.07}, {-0.37, 0.77, 0.52}, {-0.29, 0.74, -0.61}}};
  return std::all_of(directions.begin(), directions.end(), [&](Vec3 direction) {
    return net_exits(tree_->scene.get(), *mesh_, point, direction) != 0;
  });
}

}  // namespace plab
