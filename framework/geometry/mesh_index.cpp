#include "geometry/mesh_index.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace plab {
namespace {

/// Covers the rounding of coordinates to Embree's floats.
double rounding_margin(Vec3 point) {
  return 1e-5 * (1 + glm::length(point));
}

/// How often a ray leaves the surface, less how often it enters.
int net_exits(RTCScene scene, glm::vec3 origin, glm::vec3 direction) {
  int exits = 0;
  for (float start = 0;;) {
    RTCRayHit query{};
    query.ray = {origin.x,    origin.y,    origin.z,
                 start,       direction.x, direction.y,
                 direction.z, 0,           std::numeric_limits<float>::infinity(),
                 ~0U,         0,           0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#endif
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return exits;
    const glm::vec3 normal{query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z};
    exits += glm::dot(normal, direction) > 0 ? 1 : -1;
    start = query.ray.tfar * (1 + 1e-6F) + 1e-7F;
  }
}

}  // namespace

struct MeshIndex::Tree {
  std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device{rtcNewDevice(nullptr), rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{nullptr, rtcReleaseScene};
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

bool MeshIndex::encloses(Vec3 point) const {
  if (!(glm::length(point) < 1e15)) return false;  // Embree takes no larger coordinate, nor NaN.
  const std::array<glm::vec3, 3> directions{
      {{0.61F, 0.79F, 0.07F}, {-0.37F, 0.77F, 0.52F}, {-0.29F, 0.74F, -0.61F}}};
  return std::all_of(directions.begin(), directions.end(), [&](glm::vec3 direction) {
    return net_exits(tree_->scene.get(), point, direction) != 0;
  });
}

}  // namespace plab
