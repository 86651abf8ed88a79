#include "polygoniser.hpp"

#include <bit>
#include <cstring>

namespace plab::tuned {
namespace {

using implicit_surfaces::Blob, implicit_surfaces::Lattice, implicit_surfaces::Node;

constexpr int layers_per_slab = 8;
constexpr int rows_per_bin = 8;

Node corner_of(int bits) {
  return {bits & 1, bits >> 1 & 1, bits >> 2};
}

/// What a cube gives, by its code.
struct Cube {
  struct Edge {
    std::uint8_t owner, direction;  ///< A corner, and the step from it to the other end.
  };
  std::vector<Edge> edges;
  std::vector<std::array<std::uint32_t, 3>> faces;  ///< Of its `edges`.
};

struct Tables {
  std::array<Cube, 256> cubes;
  /// By a node's code, how many of its vertices come before that in a direction, or in all at 8.
  std::array<std::array<std::uint8_t, 9>, 256> earlier{};
};

/// The reference polygonises each kind of cube once. Its vertices are then in the edges' middles.
Tables make_tables() {
  Tables tables;
  for (int code = 0; code < 256; ++code) {
    Lattice lattice;
    for (int corner = 0; corner < 8; ++corner) {
      lattice.values.push_back((code >> corner & 1) == 1 ? 1 : -1);
      tables.earlier[code][corner + 1] =
          tables.earlier[code][corner] + ((code >> corner ^ code) & 1);
    }
    const Mesh mesh = implicit_surfaces::polygonised(lattice);
    const auto bits = [](Vec3 v) { return static_cast<std::uint8_t>(v.x + 2 * v.y + 4 * v.z); };
    for (const Vec3& p : mesh.positions)
      tables.cubes[code].edges.push_back({bits(glm::floor(p)), bits(2.0 * glm::fract(p))});
    tables.cubes[code].faces = mesh.faces;
  }
  return tables;
}

const Tables& tables() {
  static const Tables made = make_tables();
  return made;
}

std::uint64_t eight_bytes(const std::uint8_t* from) {
  std::uint64_t word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

/// Calls `visit(x)` for each cube of a row that the surface crosses. Eight are passed over at once.
template <class Visit>
void each_crossed(const std::uint8_t* codes, int count, const Visit& visit) {
  for (int first = 0; first < count; first += 8) {
    if (const std::uint64_t word = eight_bytes(codes + first); word == 0 || word == UINT64_MAX)
      continue;
    for (int x = first; x < first + 8; ++x) {
      if (codes[x] != 0 && codes[x] != 255) visit(x);
    }
  }
}

}  // namespace

void Polygoniser::sample(std::span<const Blob> blobs, float threshold) {
  const int bins = (count_.y + rows_per_bin - 1) / rows_per_bin;
  const auto place = [&, scale = 1 / spacing_](const Blob& blob) {
    return (blob.centre - origin_) * scale;
  };
  sorted_.sort(blobs.size(), bins * count_.z, [&](std::size_t i) {
    const Node node{glm::clamp(place(blobs[i]), Vec3{0}, Vec3{count_ - 1})};
    return node.y / rows_per_bin + bins * node.z;
  });
  resize_with_room(splats_, blobs.size());
  parallel_blocks(blobs.size(), 8192, [&](std::size_t begin, std::size_t end) {
    for (std::size_t n = begin; n < end; ++n) {
      const Blob& blob = blobs[sorted_.order[n]];
      splats_[n] = {place(blob), static_cast<float>(blob.reach / spacing_),
                    static_cast<float>(blob.weight)};
    }
  });
  float reach = 0;
  for (const Splat& splat : splats_) reach = std::max(reach, splat.reach);

  // Each slab takes all the blobs that reach it, in one order, and writes only to its own nodes.
  parallel_blocks(count_.z, layers_per_slab, [&](int bottom, int top) {
    std::fill(&values_[index(0, 0, bottom)], &values_[index(0, 0, top)], -threshold);
    const auto start = [&](float z) {
      return sorted_.starts[bins * static_cast<int>(std::clamp<float>(z, 0, count_.z))];
    };
    add_splats(
        {values_.data(), row_, count_, bottom, top},
        {splats_.data() + start(bottom - reach - 1), splats_.data() + start(top + reach + 1)});
    for (int z = bottom; z < top; ++z) {
      for (int y = 0; y < count_.y; ++y) {
        float* values = &values_[index(0, y, z)];
        const bool border = z == 0 || y == 0 || z == count_.z - 1 || y == count_.y - 1;
        std::fill(values + (border ? 0 : count_.x - 1), values + row_, -threshold);
        values[0] = -threshold;
        std::transform(values, values + row_, &inside_[index(0, y, z)],
                       [](float value) { return value > 0; });
      }
    }
  });
}

void Polygoniser::classify(int z) {
  const Tables& table = tables();
  Counts counts;
  for (int y = 0; y + 1 < count_.y; ++y) {
    const std::size_t row = index(0, y, z);
    for (int x = 0; x < count_.x; x += 8) {
      std::uint64_t codes = 0;  // Each byte is a cube's.
      for (int corner = 0; corner < 8; ++corner) {
        const Node step = corner_of(corner);
        codes |= eight_bytes(&inside_[row + x + index(step.x, step.y, step.z)]) << corner;
      }
      std::memcpy(&codes_[row + x], &codes, sizeof codes);
    }
    each_crossed(&codes_[row], count_.x, [&](int x) {
      const std::uint8_t code = codes_[row + x];
      first_vertex_[row + x] = counts.vertices;
      counts.vertices += table.earlier[code][8];
      counts.faces += table.cubes[code].faces.size();
    });
  }
  before_[z + 1] = counts;
}

void Polygoniser::emit(int z) {
  const Tables& table = tables();
  std::array<std::size_t, 8> steps{};
  for (int corner = 0; corner < 8; ++corner)
    steps[corner] = index(corner & 1, corner >> 1 & 1, corner >> 2);
  Vec3* position = mesh_.positions.data() + before_[z].vertices;
  std::array<std::uint32_t, 3>* face = mesh_.faces.data() + before_[z].faces;
  for (int y = 0; y + 1 < count_.y; ++y) {
    each_crossed(&codes_[index(0, y, z)], count_.x, [&](int x) {
      const std::size_t node = index(x, y, z);
      const unsigned code = codes_[node];
      for (unsigned crossed = (code & 1U) == 0 ? code : ~code & 255U; crossed != 0;
           crossed &= crossed - 1) {
        const int direction = std::countr_zero(crossed);
        const double share = values_[node] / (values_[node] - values_[node + steps[direction]]);
        *position++ = origin_ + spacing_ * (Vec3{x, y, z} + share * Vec3{corner_of(direction)});
      }
      std::array<std::uint32_t, 19> numbers;  // A cube has so many edges.
      std::uint32_t* number = numbers.data();
      for (const auto [owner, direction] : table.cubes[code].edges) {
        const std::size_t at = node + steps[owner];
        *number++ = before_[z + (owner >> 2)].vertices + first_vertex_[at] +
                    table.earlier[codes_[at]][direction];
      }
      for (const auto& [a, b, c] : table.cubes[code].faces)
        *face++ = {numbers[a], numbers[b], numbers[c]};
    });
  }
}

const Mesh& Polygoniser::mesh_of(std::span<const Blob> blobs, double threshold,
                                 const Lattice& lattice) {
  origin_ = lattice.origin;
  spacing_ = lattice.spacing;
  count_ = lattice.count;
  row_ = (count_.x + 15) / 8 * 8;
  const std::size_t nodes = index(0, 0, count_.z) + 1;
  resize_with_room(values_, nodes);
  resize_with_room(inside_, nodes);
  resize_with_room(codes_, nodes);
  resize_with_room(first_vertex_, nodes);
  resize_with_room(before_, count_.z);
  sample(blobs, threshold);

  for_each_task(count_.z - 1, [&](int z) { classify(z); });
  for (int z = 1; z < count_.z; ++z) {
    before_[z] = {before_[z].vertices + before_[z - 1].vertices,
                  before_[z].faces + before_[z - 1].faces};
  }
  resize_with_room(mesh_.positions, before_.back().vertices);
  resize_with_room(mesh_.faces, before_.back().faces);
  for_each_task(count_.z - 1, [&](int z) { emit(z); });
  return mesh_;
}

}  // namespace plab::tuned
