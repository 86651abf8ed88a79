#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include "rows.hpp"

namespace plab::tuned {
namespace {

/// Embree with nothing round it, and with the flags of the framework's MeshIndex.
class BareEmbree {
 public:
  explicit BareEmbree(const Mesh& mesh) {
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    using Face = decltype(Mesh::faces)::value_type;
    std::copy(mesh.positions.begin(), mesh.positions.end(),
              static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                                              RTC_FORMAT_FLOAT3, sizeof(glm::vec3),
                                                              mesh.positions.size())));
    std::copy(mesh.faces.begin(), mesh.faces.end(),
              static_cast<Face*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
                                                         RTC_FORMAT_UINT3, sizeof(Face),
                                                         mesh.faces.size())));
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(scene_.get());
  }

  void cast(glm::vec3 o, glm::vec3 d) const {
    RTCRayHit query{{o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, 1, ~0U, 0, 0}, {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene_.get(), &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_.get(), &context, &query);
#endif
  }

 private:
  std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_{rtcNewDevice(nullptr),
                                                            rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_{rtcNewScene(device_.get()),
                                                         rtcReleaseScene};
};

Sized raining(int surfels, std::size_t tons) {
  const auto scene = std::make_shared<RainyHydrant>(surfels, tons);
  const std::size_t before = bytes_in_use();
  const auto shower = std::make_shared<Shower>(scene->mesh, scene->lean, scene->skin);
  const Timed step = [=] {
    return seconds_of([&] { shower->fall(scene->world, scene->downpour, scene->rules); });
  };
  step();
  return {1.0 * scene->skin.surfels.size(),
          bytes_in_use() - before + scene->skin.surfels.size() * sizeof(weathering::Surfel), step};
}

}  // namespace

/// A million γ-tons fall in twenty showers. Each one's rays are recorded from the reference, and
/// then cast again.
Rows weathering_rows() {
  constexpr int showers = 20;
  RainyHydrant scene{100'000, 1'000'000 / showers};
  const BareEmbree embree{scene.mesh};
  Shower shower{scene.mesh, scene.lean, scene.skin};
  std::vector<std::pair<glm::vec3, glm::vec3>> rays;
  weathering::World recording = scene.world;
  recording.cast = [&](Vec3 from, Vec3 to) {
    rays.emplace_back(from, to - from);
    return scene.world.cast(from, to);
  };
  const std::vector<int> threads = thread_counts();
  std::vector<double> ours(threads.size()), theirs(threads.size());
  std::size_t hits = 0, cast = 0;
  for (int n = 0; n < showers; ++n) {
    scene.downpour.seed = n;
    rays.clear();
    set_thread_count(1);
    hits += reference_shower(recording, scene.skin, scene.downpour, {});
    cast += rays.size();
    for (std::size_t t = 0; t < threads.size(); ++t) {
      set_thread_count(threads[t]);
      ours[t] += seconds_of([&] { shower.fall(scene.world, scene.downpour, scene.rules); });
      theirs[t] += seconds_of([&] {
        parallel_blocks(rays.size(), 4096, [&](std::size_t begin, std::size_t end) {
          for (std::size_t i = begin; i < end; ++i) embree.cast(rays[i].first, rays[i].second);
        });
      });
    }
  }
  Rows rows;
  for (std::size_t t = 0; t < threads.size(); ++t) {
    rows.push_back(row_of("weathering", "Embree alone", ours[t], theirs[t], threads[t]));
    rows.back()["goal_ratio"] = 3;
  }
  set_thread_count(1);
  set_counting(false);
  const double reference =
      seconds_of([&] { reference_shower(scene.world, scene.skin, scene.downpour, scene.rules); });
  set_counting(true);
  rows[0]["figures"] = {{"surfels", scene.skin.surfels.size()},
                        {"hits", hits},
                        {"rays", cast},
                        {"lab_13_seconds", showers * reference}};
  rows.push_back(tenfold("weathering", raining(10'000, 10'000), raining(100'000, 100'000), 3));
  return rows;
}

}  // namespace plab::tuned
