/// \file
/// Measures the renderer beside its baselines, and writes rows for `./plab bench` to a file.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <thread>

#include "core/error.hpp"
#include "core/random.hpp"
#include "platform/process.hpp"

#include "render/renderer.hpp"
#include "scene/scene.hpp"
#include "support/stopwatch.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

using Json = nlohmann::ordered_json;

constexpr int particle_count = 450'000;
constexpr float particle_radius = 0.008F;  // About three pixels across.
const Size picture{1280, 720};
const Camera camera{{{0, 0, 0}, 7, 30, 15}, picture};

std::vector<Point> cloud(int count) {
  Random random{1};
  std::vector<Point> points(count);
  for (Point& point : points) point = random.uniform(Vec3{-2}, Vec3{2});
  return points;
}

/// The median time of each job. They take turns, so that a busy machine slows them alike. The first
/// run of each turn compiles shaders and fills caches, and does not count.
std::vector<double> medians(int turns, const std::vector<std::function<void()>>& jobs) {
  std::vector<std::vector<double>> times(jobs.size());
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      jobs[job]();
      const Stopwatch clock;
      jobs[job]();
      times[job].push_back(clock.seconds());
    }
  }
  std::vector<double> middles;
  for (std::vector<double>& list : times) {
    std::sort(list.begin(), list.end());
    middles.push_back(list[list.size() / 2]);
  }
  return middles;
}

Json row(const char* name, const char* baseline, double seconds, double baseline_seconds,
         unsigned threads, double goal) {
  return {{"name", name},       {"baseline", baseline},
          {"seconds", seconds}, {"baseline_seconds", baseline_seconds},
          {"threads", threads}, {"goal_speedup", goal}};
}

/// Each side goes from depths to a list of indices, from far to near.
Json sorting() {
  std::vector<float> depths;
  for (const Point& point : cloud(particle_count)) depths.push_back(camera.depth_of(point));
  std::vector<std::uint64_t> keys(depths.size());
  DepthSorter sorter;
  std::vector<std::uint32_t> ours(depths.size()), theirs(depths.size());
  const auto with_keys = [&] {
    for (std::uint32_t i = 0; i < keys.size(); ++i) keys[i] = depth_key(depths[i], i);
    sorter.sort(keys, ours);
  };
  const auto with_indices = [&] {
    std::iota(theirs.begin(), theirs.end(), 0);
    std::sort(theirs.begin(), theirs.end(),
              [&](std::uint32_t a, std::uint32_t b) { return depths[a] > depths[b]; });
  };
  const std::vector<double> times = medians(11, {with_keys, with_indices});
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (depths[ours[i]] != depths[theirs[i]]) throw std::runtime_error{"the two sorts disagree"};
  }
  return row("depth_sort", "std::sort over indices", times[0], times[1], 1, 10);
}

/// Spheres of 7 × 7 vertices in one instanced call, with all in their favour: back faces are
/// culled, they stay with the driver, and there is no sky, no tone mapping and no light but the
/// sun's.
class MeshSpheres {
 public:
  explicit MeshSpheres(const std::vector<Point>& centres)
      : count_{static_cast<int>(centres.size())} {
    std::vector<glm::vec3> vertices;
    for (int ring = 0; ring < 7; ++ring) {
      for (int step = 0; step < 7; ++step) {
        const double down = pi * ring / 6;
        const double round = pi * step / 3;
        vertices.emplace_back(std::sin(down) * std::cos(round), std::cos(down),
                              std::sin(down) * std::sin(round));
        if (ring == 6 || step == 6) continue;
        const int at = 7 * ring + step;
        for (const int corner : {0, 1, 7, 1, 8, 7}) corners_.push_back(at + corner);
      }
    }
    glBindVertexArray(layout_.get());
    feed(0, vertex_buffer_, vertices);
    feed(1, centre_buffer_, centres);
    glVertexAttribDivisor(1, 1);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corner_buffer_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, corners_.size() * sizeof corners_[0], corners_.data(),
                 GL_STATIC_DRAW);
  }

  /// With the camera that the renderer last drew with.
  void draw(const Target& target) const {
    target.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    program_.use();
    program_.set("radius", particle_radius);
    glBindVertexArray(layout_.get());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<int>(corners_.size()), GL_UNSIGNED_SHORT,
                            nullptr, count_);
    glDisable(GL_CULL_FACE);
  }

 private:
  static void feed(GLuint input, const gl::Buffer& buffer, const std::vector<glm::vec3>& list) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
    glBufferData(GL_ARRAY_BUFFER, list.size() * sizeof list[0], list.data(), GL_STATIC_DRAW);
    glEnableVertexAttribArray(input);
    glVertexAttribPointer(input, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  }

  int count_;
  std::vector<std::uint16_t> corners_;
  gl::Buffer vertex_buffer_, centre_buffer_, corner_buffer_;
  gl::VertexArray layout_;
  Program program_{"", R"(
    VARYING vec3 normal;
    #ifdef VERTEX
    layout(location = 0) in vec3 vertex;
    layout(location = 1) in vec3 centre;
    uniform float radius;
    void main() { normal = vertex; gl_Position = to_clip(centre + radius * vertex); }
    #else
    void main() { pixel = vec4(vec3(0.5 + 0.5 * dot(normalize(normal), sun)), 1); }
    #endif)",
                   "the baseline", ""};
};

DrawList spheres_at(const std::vector<Point>& centres, double opacity) {
  DrawList list;
  list.backdrop = Backdrop::space;
  list.sphere_shadows = false;
  for (const Point& centre : centres)
    list.sphere(centre, particle_radius, with_alpha(palette(1), opacity));
  return list;
}

int covered_pixels(const Canvas& canvas) {
  const Image image = canvas.read();
  int count = 0;
  for (std::size_t blue = 2; blue < image.bytes.size(); blue += 3)
    count += image.bytes[blue] > 70 ? 1 : 0;
  return count;
}

Json impostors(const Canvas& canvas) {
  const std::vector<Point> centres = cloud(particle_count);
  const DrawList list = spheres_at(centres, 1);
  Renderer renderer{Quality::fast};
  const MeshSpheres meshes{centres};
  const Canvas other{picture};
  const std::vector<double> times = medians(3, {[&] {
                                                  renderer.draw(list, camera, canvas.target());
                                                  glFinish();
                                                },
                                                [&] {
                                                  meshes.draw(other.target());
                                                  glFinish();
                                                }});
  if (std::min(covered_pixels(canvas), covered_pixels(other)) < picture.x * picture.y / 5) {
    throw std::runtime_error{"one of the two pictures of spheres is nearly empty"};
  }
  return row("impostors", "instanced spheres of 49 vertices", times[0], times[1],
             std::thread::hardware_concurrency(), 5);
}

/// Whole frames as a window on a GPU draws them, of particles that all move in each.
Json moving(const char* name, int count, double opacity, const Canvas& canvas) {
  DrawList list = spheres_at(cloud(count), opacity);
  Renderer renderer{Quality::fine};
  const auto frame = [&] {
    for (Sphere& sphere : list.spheres)
      sphere.centre += 0.01F * Point{-sphere.centre.z, 0, sphere.centre.x};
    renderer.draw(list, camera, canvas.target());
    glFinish();
  };
  const double seconds = medians(31, {frame})[0];
  if (!renderer.last().problem.empty()) throw std::runtime_error{renderer.last().problem};
  return row(name, "a frame at 60 a second", seconds, frame_seconds, 1, 1);
}

void add_drawing_rows(Json& rows) {
  std::unique_ptr<Context> context;
  try {
    context = open_headless_context();
  } catch (const NoGraphics& error) {
    fmt::print(stderr, "Drawing is not measured: {}\n", error.what());
    return;
  }
  const Canvas canvas{picture};
  rows.push_back(impostors(canvas));
  if (is_software_renderer()) {
    fmt::print(stderr, "The two goals for a GPU are not measured: OpenGL runs on the CPU here.\n");
  } else {
    rows.push_back(moving("gpu_transparent", particle_count, 0.3, canvas));
    rows.push_back(moving("gpu_opaque", 10 * particle_count, 1, canvas));
  }
}

}  // namespace
}  // namespace plab

int main(int count, char** arguments) {
  using namespace plab;
  try {
    if (count != 2) throw InputError{"plab_render_bench is started by ./plab bench"};
    Json rows = Json::array({sorting()});
    add_drawing_rows(rows);
    write_file(arguments[1], rows.dump());
    return exit_done;
  } catch (const std::exception& error) {
    fmt::print(stderr, "plab: {}\n", error.what());
    return exit_failed;
  }
}
