#include "viewer/decoration.hpp"

namespace plab {
namespace {

/// The arrows start at the particle's surface, and keep their size on the screen.
void add_forces(DrawList& list, const InspectedParticle& inspected, double newtons,
                const Orbit& orbit) {
  const Tracked& particle = inspected.particle;
  const double away = glm::distance(viewpoint_of(orbit).eye, particle.position);
  const std::vector<NamedForce>& forces = inspected.inspection.forces;
  for (std::size_t i = 0; i < forces.size(); ++i) {
    const double size = glm::length(forces[i].force);
    if (!std::isnormal(size)) continue;
    const Vec3 direction = forces[i].force / size;
    const double share = size / std::max(newtons, size);
    // Of two along one line the shorter is the thicker, so that neither hides the other.
    list.arrow(particle.position + particle.radius * direction, 0.13 * away * share * direction,
               force_color(i), away * (0.0036 - 0.0014 * share));
  }
}

}  // namespace

const InspectedParticle* inspected_in(const Frame& frame,
                                      const std::optional<Selection>& selection) {
  const bool has = selection && frame.inspected && frame.inspected->particle.id == selection->id;
  return has ? &*frame.inspected : nullptr;
}

DecoratedFrame decorate(const RunSettings& run, const Frame& frame, std::size_t variant,
                        const Orbit& orbit, const std::optional<Selection>& selection) {
  DecoratedFrame decorated{frame};
  if (variant == 0) decorated.notices = run.notices;
  // The reference lacks stages only in a handout's picture, where that is intended.
  if (!frame.missing.empty() && !run.reference && !run.lacks_only_extensions)
    decorated.notices.push_back(frame.missing);
  const InspectedParticle* inspected = inspected_in(frame, selection);
  if (inspected != nullptr && !inspected->inspection.forces.empty()) {
    add_forces(decorated.edit(), *inspected, selection->newtons, orbit);
  }
  return decorated;
}

void add_ghost(DecoratedFrame& decorated) {
  const GhostView& ghost = decorated.frame().ghost;
  if (!ghost.visible) return;
  (ghost.diverged ? decorated.notices.emplace_back() : decorated.info) = ghost.verdict;
  const auto append = [](auto& list, const auto& more) {
    list.insert(list.end(), more.begin(), more.end());
  };
  DrawList& list = decorated.edit();
  append(list.spheres, ghost.spheres);
  append(list.lines, ghost.lines);
  append(list.labels, ghost.labels);
}

}  // namespace plab
