// Ball pivoting leaves holes and branched edges wherever a part, or the gap between two parts, is
// about as narrow as the ball. This is the usual remedy: remove the faces at fault, and fill the
// holes.
#pragma once

#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

class SurfaceRepair {
 public:
  /// Holes with more than `longest_rim` edges stay open.
  SurfaceRepair(std::span<const Surfel> surfels, std::vector<Face> faces, std::size_t longest_rim)
      : surfels_{surfels}, corners_(surfels.size()) {
    // Where faces compete for an edge, the one that agrees best with the normals gets it.
    std::stable_sort(faces.begin(), faces.end(),
                     [&](const Face& a, const Face& b) { return agreement(a) > agreement(b); });
    for (const auto& [a, b, c] : faces) {
      if (agreement({a, b, c}) < min_agreement) break;
      if (!has_edge(a, b) && !has_edge(b, c) && !has_edge(c, a)) add({a, b, c}, false);
    }
    for (int attempt = 0; attempt < 8; ++attempt) {
      while (remove_extra_fans()) {
      }
      remove_small_pieces();
      if (fill_holes(longest_rim)) break;
    }
  }

  /// The faces that were kept, or else those that fill holes.
  std::vector<Face> faces(bool patches) const {
    std::vector<Face> list;
    for (std::size_t a = 0; a < corners_.size(); ++a) {
      for (const auto& [b, c, is_patch] : corners_[a]) {
        if (a < b && a < c && is_patch == patches) list.push_back({a, b, c});
      }
    }
    return list;
  }

 private:
  static constexpr double min_agreement = 0;
  static constexpr std::size_t min_piece_surfels = 12;

  /// A face (a, next, previous), as its corner a sees it.
  struct Corner {
    std::size_t next, previous;
    bool is_patch;
  };

  /// The smallest cosine between a face's normal and those of its surfels.
  double agreement(const Face& face) const {
    const auto x = [&](int k) { return surfels_[face[k]].position; };
    const Vec3 across = glm::cross(x(1) - x(0), x(2) - x(0));
    if (!(glm::length(across) > 0)) return -1;
    const auto along = [&](int k) { return glm::dot(across, normal_of(surfels_[face[k]])); };
    return std::min({along(0), along(1), along(2)}) / glm::length(across);
  }

  /// Whether a face has the edge from a to b, in that direction.
  bool has_edge(std::size_t a, std::size_t b) const {
    return std::any_of(corners_[a].begin(), corners_[a].end(),
                       [&](const Corner& corner) { return corner.next == b; });
  }

  void add(const Face& face, bool is_patch) {
    for (int k = 0; k < 3; ++k) {
      corners_[face[k]].push_back({face[(k + 1) % 3], face[(k + 2) % 3], is_patch});
    }
  }

  void remove(const Face& face) {
    for (int k = 0; k < 3; ++k) {
      std::erase_if(corners_[face[k]],
                    [&](const Corner& c) { return c.next == face[(k + 1) % 3]; });
    }
  }

  void remove_faces_at(std::size_t a) {
    while (!corners_[a].empty()) remove({a, corners_[a][0].next, corners_[a][0].previous});
  }

  /// The faces around a vertex must form one fan, in which each shares an edge with the next. This
  /// keeps the largest fan of each vertex, and returns whether it removed anything.
  bool remove_extra_fans() {
    bool has_removed = false;
    for (std::size_t a = 0; a < corners_.size(); ++a) {
      std::vector<Corner> all = corners_[a];
      // Gathers each fan in turn into the range from `start` to `end`.
      auto largest = std::pair{all.begin(), all.begin()};
      for (auto start = all.begin(), end = start; start != all.end(); start = end) {
        ++end;
        for (auto at = start; at != end; ++at) {
          end = std::partition(end, all.end(), [&](const Corner& other) {
            return other.next == at->previous || other.previous == at->next;
          });
        }
        if (end - start > largest.second - largest.first) largest = {start, end};
      }
      all.erase(largest.first, largest.second);
      for (const Corner& corner : all) remove({a, corner.next, corner.previous});
      has_removed = has_removed || !all.empty();
    }
    return has_removed;
  }

  void remove_small_pieces() {
    std::vector<bool> reached(corners_.size());
    for (std::size_t first = 0; first < corners_.size(); ++first) {
      if (reached[first]) continue;
      reached[first] = true;
      std::vector<std::size_t> piece{first};
      for (std::size_t n = 0; n < piece.size(); ++n) {
        for (const Corner& corner : corners_[piece[n]]) {
          if (!reached[corner.next]) piece.push_back(corner.next);
          reached[corner.next] = true;
        }
      }
      if (piece.size() >= min_piece_surfels) continue;
      for (const std::size_t a : piece) corners_[a].clear();
    }
  }

  /// The next vertex along the rim of a hole, in the direction that a patch needs. It is `a` itself
  /// if that is on no rim.
  std::size_t next_on_rim(std::size_t a) const {
    for (const Corner& corner : corners_[a]) {
      if (!has_edge(a, corner.previous)) return corner.previous;
    }
    return a;
  }

  /// Returns false if a hole could not be filled. That hole is then made larger, for another
  /// attempt.
  bool fill_holes(std::size_t longest_rim) {
    std::vector<bool> seen(corners_.size());
    std::vector<std::size_t> unfilled;
    for (std::size_t first = 0; first < corners_.size(); ++first) {
      std::vector<std::size_t> rim;
      for (std::size_t a = first; !seen[a]; a = next_on_rim(a)) {
        seen[a] = true;
        rim.push_back(a);
      }
      if (rim.size() < 3 || rim.size() > longest_rim) continue;
      fill(rim);
      unfilled.insert(unfilled.end(), rim.begin(), rim.end());
    }
    for (const std::size_t a : unfilled) remove_faces_at(a);
    return unfilled.empty();
  }

  /// Cuts off one corner of the rim after another, each time along the shortest new edge. It leaves
  /// the rim empty, unless every such edge exists already.
  void fill(std::vector<std::size_t>& rim) {
    while (rim.size() > 3) {
      const auto corner_at = [&](std::size_t i) {
        return Face{rim[(i + rim.size() - 1) % rim.size()], rim[i], rim[(i + 1) % rim.size()]};
      };
      double shortest = INFINITY;
      std::size_t best = 0;
      for (std::size_t i = 0; i < rim.size(); ++i) {
        const auto [a, b, c] = corner_at(i);
        const double length = glm::distance(surfels_[a].position, surfels_[c].position);
        if (length >= shortest || has_edge(a, c) || has_edge(c, a)) continue;
        shortest = length;
        best = i;
      }
      if (std::isinf(shortest)) return;
      add(corner_at(best), true);
      rim.erase(rim.begin() + best);
    }
    add({rim[0], rim[1], rim[2]}, true);
    rim.clear();
  }

  std::span<const Surfel> surfels_;
  std::vector<std::vector<Corner>> corners_;  ///< Of each surfel.
};

}  // namespace plab::oriented_surfaces
