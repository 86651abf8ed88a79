// Each node lists its links to lower nodes. An edge is known by its length.
#include "bodies.hpp"

namespace plab::bodies {

std::vector<Link> lattice_links(const Lattice& lattice, const Jelly& jelly) {
  const double side = lattice.grid.spacing;
  std::vector<std::vector<Link>> owned(lattice.nodes.size());
  for (const Cell& cell : lattice.cells) {
    for (const std::size_t a : cell.corners) {
      for (const std::size_t b : cell.corners) {
        const double length = glm::distance(lattice.nodes[a], lattice.nodes[b]);
        if (b >= a || length > 1.5 * side) continue;
        std::vector<Link>& list = owned[a];
        auto link = std::find_if(list.begin(), list.end(), [&](const Link& l) { return l.b == b; });
        if (link == list.end()) link = list.insert(link, {a, b, {0, length, 0}});
        link->spring.stiffness += 0.1 * jelly.young * length * length / side;
        link->spring.damping = jelly.damping_time * link->spring.stiffness;
      }
    }
  }
  std::vector<Link> links;
  for (const std::vector<Link>& list : owned) links.insert(links.end(), list.begin(), list.end());
  return links;
}

double rms_strain(std::span<const Link> links, const State& state) {
  double mean = 0;
  for (const auto& [a, b, spring] : links) {
    const integration::Spring unit{2 / std::pow(spring.rest_length, 2), spring.rest_length};
    mean += integration::spring_energy(unit, state[a].position, state[b].position) / links.size();
  }
  return std::sqrt(mean);
}

}  // namespace plab::bodies
