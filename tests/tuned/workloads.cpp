#include "workloads.hpp"

#include "06_cloth/scenes/simulation/step.hpp"
#include "08_lennard_jones/scenes/simulation/lattices.hpp"
#include "12_implicit_surfaces/scenes/simulation/blob_set.hpp"
#include "13_weathering/scenes/scenery/models.hpp"
#include "13_weathering/scenes/simulation/ray_casting.hpp"
#include "13_weathering/scenes/simulation/sources.hpp"
#include "13_weathering/scenes/simulation/surfel_setup.hpp"

namespace plab::tuned {

Melt::Melt(int cells) : settings{lennard_jones::fcc_box(cells, 0.8442).size} {
  Random random{1};
  atoms = lennard_jones::thermalised(lennard_jones::fcc_crystal(cells, 0.8442), 1, 1.44, 3, random);
}

double Melt::energy(const integration::State& state) const {
  using namespace lennard_jones;
  const World world{
      .cut = cut_off({}, settings.cut_off, Scheme::shifted), .box = {settings.box}, .skin = 0};
  return total_energy(world, refreshed(world, {state})) / state.size();
}

Starlings::Starlings(int count) : errands(count) {
  Random random{1};
  const Vec3 radii = std::cbrt(count / 5000.0) * Vec3{32, 7, 15};
  while (std::ssize(flock) < count) {
    const Vec3 p = random.uniform(Vec3{-1}, Vec3{1});
    if (glm::length(p) > 1) continue;
    errands[flock.size()] = {p.y < -0.5 ? Vec3{0, 30, 0} : Vec3{0}, -5.0 * p};
    flock.push_back(
        {radii * p, glm::normalize(Vec3{1, 0, 0.2} + random.uniform(Vec3{-0.4}, Vec3{0.4})), 10.5});
  }
}

Drop::Drop(std::size_t columns, std::size_t rows)
    : settings{.grid = {columns, rows, 1, 1},
               .weave = {3, 3, 0.75, 0.3, 0.3, 5e-4},
               .pins = {0, columns - 1}},
      start{cloth::flat_state(settings.grid, {-0.5, 0, 0}, {1, 0, 0}, {0, 0, 1})},
      edges{cloth::structural_links(settings.grid, settings.weave)} {
  for (const cloth::Link& link : cloth::shear_links(settings.grid, settings.weave))
    edges.push_back(link);
}

double Drop::greatest_strain(const cloth::State& state) const {
  return cloth::greatest_strain(edges, state);
}

std::vector<cloth::State> Drop::by_reference(int frames, int substeps) const {
  Setup setup{{}, 1};
  cloth::ProvotCloth solver{setup,
                            settings.grid,
                            settings.weave,
                            settings.density,
                            start,
                            settings.pins,
                            {.substeps = substeps,
                             .passes = settings.passes,
                             .limit = settings.limit,
                             .tethers = settings.tethers}};
  solver.set_skin_drag(settings.skin_drag);
  std::vector<cloth::State> states;
  for (int n = 0; n < frames; ++n) {
    cloth::step_cloth(solver);
    states.push_back(solver.state);
  }
  return states;
}

Pool::Pool(int count) {
  Random random{1};
  const int side = std::lround(std::cbrt(4.0 * count));
  for (int n = 0; n < count; ++n) {
    Vec3 p =
        Vec3{n % side, n / side / side, n / side % side} + random.uniform(Vec3{-0.4}, Vec3{0.4});
    p.y *= 1 + 0.2 * std::sin(0.3 * p.x) * std::sin(0.2 * p.z);
    if (n % 100 == 0) p.y = random.uniform(0.3, 0.45) * side;
    blobs.push_back({p, 1.5, random.uniform(0.9, 1.4)});
  }
  lattice = implicit_surfaces::lattice_around(implicit_surfaces::BlobSet{threshold, blobs}.box(),
                                              0.5, 1e9);
  lattice.values.assign(lattice.index(lattice.count - 1) + 1, -threshold);
}

RainyHydrant::RainyHydrant(int surfels, std::size_t tons) : mesh{weathering::hydrant().mesh} {
  using namespace weathering;
  world = {.cast = make_ray_caster(mesh, 0.3),
           .chords = 15,
           .stride = 0.016,
           .wander = 0.25,
           .most_hits = 120};
  lean = [](const Hit& hit) { return groove_lean(hit, 0.3); };
  skin = make_skin(mesh, surfels, Random{1});
  for (Surfel& surfel : skin.surfels) {
    surfel.amounts[rust] = std::max(value_noise(8.0 * surfel.point.position), 0.0);
    surfel.reflectance = {0.2, 0.15, 0.0004 + 0.012 * surfel.amounts[rust]};
  }
  rules = {{{humidity, true}, Slot{humidity}, 0.005},
           {{rust}, Slot{rust, true}, 0.005, {{humidity, true}}},
           {{rust, true}, Slot{rust}, 0.08, {}, {{heat}}}};
  const Cone cone{{0, -1, 0}, 0.8};
  const Source sky = sky_source(mesh, cone, {0.1, 0.1, 0.8}, {}, 1);
  downpour = {sky.ray, sky.chances, amounts_of({{humidity, 0.1}}), tons, 1};
  const auto [centre, radius] = bounding_sphere(mesh);
  downpour.quick_ray = sky_rays(centre, radius, cone);
}

}  // namespace plab::tuned
