/// \file
/// Lab 10's match_group() for every group in order, with eight rotations found at once.
#pragma once

#include "batches.hpp"

namespace plab::tuned {

struct Matching {
  Matching(const characters::Body& body, std::span<const Grain> grains);

  /// The stiffnesses are those that `groups` have now.
  void match(std::span<const characters::Group> groups, std::span<Grain> grains) const;

  struct Member {
    glm::vec3 arm;  ///< x̄ − c̄
    float share;    ///< Of the group's mass.
    std::uint32_t grain;
    float mobility;  ///< 1, or 0 if it is driven.
  };
  struct Shape {
    std::uint32_t group, begin, end;  ///< Its members are from `begin` to just before `end`.
    float mass;
    float scale;  ///< Brings its moment matrix to about 1.
  };
  std::vector<Member> members;
  std::vector<Shape> shapes;        ///< Batch after batch.
  std::vector<std::uint8_t> sizes;  ///< Of the batches.
};

}  // namespace plab::tuned
