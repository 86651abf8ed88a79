// The finely divided copy of a model on which the surfels' amounts are painted.
#pragma once

#include "appearance.hpp"

namespace plab::weathering {

class PaintedMesh {
 public:
  /// Subdivides the model to about this many vertices.
  PaintedMesh(const WeatheredModel& model, std::size_t vertices);

  /// Its first vertices are the model's own.
  Mesh& mesh() { return fine_.mesh; }

  /// Gives each vertex the surfels with the highest shares_at() it. If `smooth` is false, each gets
  /// only its nearest surfel.
  void bind(const Skin& skin, bool smooth);

  /// Interpolates a quantity that the surfels have collected, corrected for their areas.
  double interpolate(const std::vector<double>& values, std::size_t vertex) const;

  /// Colours the mesh realistically. With `reshape`, crusts and wear also change its shape.
  void paint(const Skin& skin, bool reshape);

  /// Replaces paint()'s colours with a value for each surfel, in false colour. A value that the
  /// surfels did not collect from γ-tons needs no correction for area, so it is not interpolated.
  void paint_values(const std::vector<double>& values, const ColorScale& scale,
                    bool collected = true);

  void draw(DrawList& list) const;

 private:
  struct SurfelWeight {
    std::uint32_t surfel = 0;
    float weight = 0;
  };

  std::size_t size() const { return fine_.mesh.positions.size(); }

  WeatheredModel fine_;
  std::vector<Vec3> normals_;
  std::vector<SurfaceDetail> details_;
  std::vector<std::array<SurfelWeight, 5>> weights_;
  std::vector<float> reliefs_;
  Surface surface_;
};

}  // namespace plab::weathering
