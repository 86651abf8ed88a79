// An animated mesh that is filled with blobs, and on whose surface points can slide.
#pragma once

#include <map>
#include <utility>

#include "12_implicit_surfaces/implicit_surfaces.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/rig.hpp"

namespace plab::implicit_surfaces {

/// A point that moves with a mesh.
struct MeshPoint {
  std::size_t face = 0;
  Vec3 weights{1, 0, 0};  ///< Barycentric.
};

class AnimatedBody {
 public:
  static constexpr double threshold = 0.3;  ///< It gives core() about the shape of the mesh.

  /// `fit_to_mesh` adjusts the blobs' weights, which needs stage 1.
  AnimatedBody(Rig rig, Clip clip, bool fit_to_mesh)
      : rig_{std::move(rig)}, clip_{std::move(clip)} {
    join_faces();
    fill_with_blobs();
    if (fit_to_mesh) fit_weights();
    pose(0);
    pose(0);
  }

  const Mesh& mesh() const { return rig_.mesh; }
  const std::vector<Vec3>& vertices() const { return now_; }

  void pose(double time) {
    pose_ = pose_at(rig_, clip_, time);
    before_ = std::exchange(now_, posed_vertices(rig_, pose_));
  }

  Vec3 position(const MeshPoint& point) const { return corners(now_, point.face) * point.weights; }
  /// How far the point has moved since the previous pose.
  Vec3 shift(const MeshPoint& point) const {
    return position(point) - corners(before_, point.face) * point.weights;
  }
  /// Zero for a face with no area.
  Vec3 normal(std::size_t face) const {
    const Mat3 x = corners(now_, face);
    const Vec3 area = glm::cross(x[1] - x[0], x[2] - x[0]);
    return area / (glm::length(area) + 1e-30);
  }

  /// Moves a point by the part of `way` that is along the surface, from face to face. False if it
  /// runs off an open edge.
  bool slide(MeshPoint& point, Vec3 way) const {
    for (int crossings = 0; crossings < 6; ++crossings) {
      const Mat3 x = corners(now_, point.face);
      const Vec3 area = glm::cross(x[1] - x[0], x[2] - x[0]);
      Vec3 change;
      double share = 1;
      int exit = -1;  // The corner whose weight runs out first.
      for (int k = 0; k < 3; ++k) {
        const Vec3 inwards = glm::cross(area, x[(k + 2) % 3] - x[(k + 1) % 3]);
        change[k] = glm::dot(inwards, way) / (glm::dot(area, area) + 1e-30);
        if (point.weights[k] + share * change[k] >= 0) continue;
        share = -point.weights[k] / change[k];
        exit = k;
      }
      point.weights = glm::max(point.weights + share * change, 0.0);
      if (exit < 0) break;
      const std::optional<Side>& beyond = neighbours_[3 * point.face + exit];
      if (!beyond) return false;
      Vec3 weights{0};
      weights[(beyond->corner + 1) % 3] = point.weights[(exit + 2) % 3];
      weights[(beyond->corner + 2) % 3] = point.weights[(exit + 1) % 3];
      point = {beyond->face, weights};
      way *= 1 - share;
    }
    return true;
  }

  /// Blobs that fill the mesh in its present pose.
  std::vector<Blob> core() const {
    std::vector<Blob> blobs = core_;
    for (std::size_t i = 0; i < blobs.size(); ++i) {
      blobs[i].centre =
          blended_map(pose_, rig_.weights[anchors_[i]]) * glm::dvec4{blobs[i].centre, 1};
    }
    return blobs;
  }

 private:
  /// The side of a face that is opposite one of its corners.
  struct Side {
    std::size_t face;
    int corner;
  };

  Mat3 corners(const std::vector<Vec3>& vertices, std::size_t face) const {
    const auto& [a, b, c] = rig_.mesh.faces[face];
    return {vertices[a], vertices[b], vertices[c]};
  }

  /// Finds each face's neighbours. It compares positions, since faces may not share their vertices.
  void join_faces() {
    std::map<std::array<double, 6>, Side> unmatched;
    neighbours_.resize(3 * rig_.mesh.faces.size());
    for (std::size_t n = 0; n < neighbours_.size(); ++n) {
      const Side side{n / 3, static_cast<int>(n % 3)};
      const Mat3 x = corners(rig_.mesh.positions, side.face);
      const Vec3 &a = x[(side.corner + 1) % 3], &b = x[(side.corner + 2) % 3];
      if (const auto twin = unmatched.extract({b.x, b.y, b.z, a.x, a.y, a.z})) {
        neighbours_[n] = twin.mapped();
        neighbours_[3 * twin.mapped().face + twin.mapped().corner] = side;
      } else {
        unmatched.insert({{a.x, a.y, a.z, b.x, b.y, b.z}, side});
      }
    }
  }

  /// Tries balls in the middle of the body, under a sample of its vertices. It keeps the largest,
  /// and skips any that is well inside another.
  void fill_with_blobs() {
    const MeshIndex index{std::make_shared<const Mesh>(rig_.mesh)};
    const std::vector<Vec3> normals = vertex_normals(rig_.mesh);
    std::vector<std::pair<Ball, std::size_t>> tried;
    for (std::size_t v = 0; v < normals.size(); v += 1 + normals.size() / 1500) {
      const Vec3 from = rig_.mesh.positions[v] - 0.002 * normals[v];
      const std::optional<Crossing> far = index.first_crossing(from, from - normals[v]);
      const double radius = far ? far->share / 2 : 0;
      // Also try half the depth, since the path may be narrow or end at a buried part such as an
      // eye.
      for (const double depth : {radius, radius / 2}) {
        const Vec3 centre = from - depth * normals[v];
        if (!far || !index.encloses(centre)) continue;
        tried.push_back({{centre, std::max(-index.nearest(centre).distance, min_radius)}, v});
      }
      if (!far) tried.push_back({{from, min_radius}, v});
    }
    std::stable_sort(tried.begin(), tried.end(),
                     [](const auto& a, const auto& b) { return a.first.radius > b.first.radius; });
    for (const auto& one : tried) {
      const Ball& ball = one.first;
      const auto covers = [&](const Blob& blob) {
        const double radius = blob.reach / spread;
        return glm::distance(blob.centre, ball.centre) < radius - 0.25 * ball.radius;
      };
      if (std::any_of(core_.begin(), core_.end(), covers)) continue;
      core_.push_back({ball.centre, spread * ball.radius});
      anchors_.push_back(one.second);
    }
  }

  /// Scales each blob's weight by how far the field falls short at the vertices that it reaches.
  void fit_weights() {
    const std::vector<Vec3>& vertices = rig_.mesh.positions;
    for (int round = 0; round < 8; ++round) {
      std::vector<Vec2> sums(core_.size(), Vec2{1e-6});
      for (std::size_t v = 0; v < vertices.size(); v += 1 + vertices.size() / 1500) {
        const double field = total_field(core_, threshold, vertices[v]) + threshold;
        for (std::size_t i = 0; i < core_.size(); ++i) {
          sums[i] += blob_field(core_[i], vertices[v]) * Vec2{threshold / (field + 0.01), 1};
        }
      }
      for (std::size_t i = 0; i < core_.size(); ++i) {
        core_[i].weight = std::clamp(core_[i].weight * sums[i].x / sums[i].y, 0.15, 1.5);
      }
    }
  }

  static constexpr double min_radius = 0.028;  // The least radius of a ball, in m.
  static constexpr double spread = 1.75;       // A blob's reach, divided by its ball's radius.

  Rig rig_;
  Clip clip_;
  SkeletonPose pose_;
  std::vector<Vec3> now_, before_;
  std::vector<std::optional<Side>> neighbours_;
  std::vector<Blob> core_;
  std::vector<std::size_t> anchors_;  // The vertex that each blob of the core moves with.
};

}  // namespace plab::implicit_surfaces
