/// \file
/// Hot smoke that rises round obstacles, by lab 11's functions and at lecture scale.
#pragma once

#include "multigrid.hpp"

namespace plab::tuned {

/// A room in three dimensions, whose cells keep their kinds.
struct PlumeSettings {
  navier_stokes::Domain domain;
  std::vector<navier_stokes::Index> heated{};  ///< These cells are kept at a warmth of 1.
  double lift = 4;                             ///< m/s² upwards, at a warmth of 1.
  double step = 1.0 / 30;                      ///< s
  double tolerance = 1e-4;                     ///< Of the pressure's residual.
};

inline constexpr Vec3 warm_rooms_ball{0.06, 0.9, 0.03};

/// A room 2 m wide and open at the top, with a ball over a warm patch.
PlumeSettings warm_room(glm::ivec3 cells);

/// A step heats, advects the warmth and the velocity, lifts, and projects. Walls let the air slip.
class ReferencePlume {
 public:
  explicit ReferencePlume(PlumeSettings settings);

  void step();
  /// Moves points, which are in m, through one step's flow by the midpoint rule.
  void carry(std::span<glm::vec3> points) const;
  const navier_stokes::Flow& flow() const { return flow_; }
  const navier_stokes::Field& warmth() const { return warmth_; }
  void write(navier_stokes::Flow flow, navier_stokes::Field warmth) {
    flow_ = std::move(flow);
    warmth_ = std::move(warmth);
  }

 private:
  PlumeSettings settings_;
  navier_stokes::Flow flow_;
  navier_stokes::Field warmth_;
  navier_stokes::Solver solver_;
};

/// The same, in single precision.
class Plume {
 public:
  explicit Plume(const PlumeSettings& settings);

  void step();
  void carry(std::span<glm::vec3> points) const;
  navier_stokes::Flow flow() const;
  navier_stokes::Field warmth() const;
  void write(const navier_stokes::Flow& flow, const navier_stokes::Field& warmth);
  /// Of the last step's solve.
  int iterations() const { return iterations_; }

 private:
  /// A face that is not open. It becomes `own`, or else the mean of the open faces beside it.
  struct Closed {
    std::int32_t place;
    float own;
    std::uint8_t open_sides;  ///< A bit for each of Grid::sides().
  };

  /// The three parts of the flow, and the warmth.
  std::array<Samples, 4> samples() const;
  void constrain();
  void project();
  navier_stokes::Field read(const navier_stokes::Field& field, const Voxels& values) const;

  navier_stokes::Grid grid_;
  float lift_, step_;
  double tolerance_;
  Layout layout_;
  Multigrid multigrid_;
  std::vector<std::ptrdiff_t> heated_;
  std::array<std::vector<Closed>, 3> closed_;
  std::array<Voxels, 4> fields_, next_;
  int iterations_ = 0;
};

}  // namespace plab::tuned
