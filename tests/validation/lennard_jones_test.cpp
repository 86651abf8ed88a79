#include <gmock/gmock.h>

#include "08_lennard_jones/scenes/simulation/atom_system.hpp"
#include "08_lennard_jones/scenes/simulation/lattices.hpp"
#include "figures.hpp"

namespace plab::lennard_jones {
namespace {

/// As extended XYZ, with every figure.
std::string xyz_of(const State& atoms, const Box& box = {}) {
  std::string text =
      fmt::format("{}\nLattice=\"{} 0 0 0 {} 0 0 0 {}\" Properties=species:S:1:pos:R:3:vel:R:3\n",
                  atoms.size(), box.size.x, box.size.y, box.size.z);
  for (const auto& [x, v] : atoms) {
    text += fmt::format("Ar {} {} {} {} {} {}\n", x.x, x.y, x.z, v.x, v.y, v.z);
  }
  return text;
}

/// The last probes of a scene that is given `text` as its configuration.
std::map<std::string, double> probes_of(const std::string& text, Strings arguments) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "atoms.xyz";
  write_file(file, text);
  arguments.insert(arguments.end(), {"--set", "configuration=" + file.string()});
  return last_probes(arguments);
}

/// The 12-6 energy of every pair, with none of the lab's functions.
double plain_energy(const State& atoms, Vec3 box, double cutoff) {
  double energy = 0;
  for (std::size_t b = 0; b < atoms.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      const Vec3 d = atoms[b].position - atoms[a].position;
      const double r = std::hypot(std::remainder(d.x, box.x), std::remainder(d.y, box.y),
                                  std::remainder(d.z, box.z));
      if (r < cutoff) energy += 4 * (std::pow(r, -12) - std::pow(r, -6));
    }
  }
  return energy;
}

TEST(LennardJonesBulk, GivesEveryFigureOfNist) {
  const fs::path table = outside_file("nist_lj/reference.csv");
  if (!fs::exists(table)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no nist_lj";
  const Strings rows = split(plain_lines(read_file(table)), '\n');
  ASSERT_EQ(rows.size(), 13U);
  double worst = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const Strings row = split(rows[i], ',');
    const fs::path file = outside_file("nist_lj/lj_sample_config_periodic" + row[0] + ".txt");
    const auto probes =
        last_probes({"lennard_jones/bulk", "--frames", "0", "--set", "scheme=" + row[3], "--set",
                     "cutoff=" + row[4], "--set", "configuration=" + file.string()});
    std::size_t column = 5;
    for (const char* name : {"potential_energy", "virial", "tail_energy"}) {
      const double due = parse_number(row.at(column++)).value();
      EXPECT_EQ(fmt::format("{:.4e}", probes.at(name)), fmt::format("{:.4e}", due)) << rows[i];
      if (due != 0) worst = std::max(worst, std::abs(probes.at(name) / due - 1));
    }
  }
  measured("largest relative gap", worst);
}

TEST(LennardJonesBulk, SumsABoxOfTwoCutOffsWithAtomsOutsideItAndRefusesASmallerOne) {
  Random random{1};
  const Box box{{5, 7.5, 6.25}};
  State atoms = jittered_block({4, 6, 5}, Vec3{1.25}, random);
  for (Particle& atom : atoms) {
    atom.position += box.size * glm::round(random.uniform(Vec3{-9}, Vec3{9}));
  }
  const auto energy = [&](const std::string& cutoff) {
    return probes_of(xyz_of(atoms, box),
                     {"lennard_jones/bulk", "--frames", "0", "--set", "cutoff=" + cutoff})
        .at("potential_energy");
  };
  EXPECT_LT(measured("gap", std::abs(energy("2.5") / plain_energy(atoms, box.size, 2.5) - 1)),
            1e-12);
  EXPECT_THAT([&] { energy("2.51"); }, testing::ThrowsMessage<std::runtime_error>(
                                           testing::HasSubstr("more than half the box")));
}

TEST(LennardJonesBulk, ALatticeOf32000AtomsHasTheEnergyOfItsShells) {
  // In an fcc crystal, shell k is √k times as far away as the first. Four are within 2.5.
  const double nearest = std::cbrt(std::numbers::sqrt2 / 0.8442);
  double due = 0, k = 0;
  for (const int count : {12, 6, 24, 12}) {
    const double r = nearest * std::sqrt(++k);
    due += 2 * count * (std::pow(r, -12) - std::pow(r, -6));
  }
  const auto probes = last_probes({"lennard_jones/bulk", "--frames", "0", "--set", "cells=20"});
  EXPECT_LT(measured("gap", std::abs(probes.at("potential_energy") / (32'000 * due) - 1)), 1e-9);
  EXPECT_NEAR(probes.at("temperature"), 1.44, 1e-12);
}

/// The most that the energy of a melting crystal strays in 10,000 steps of 0.005, as a share.
double largest_stray(int cells, Scheme scheme) {
  Random random{1};
  const World world{.cut = cut_off({}, 2.5, scheme), .box = fcc_box(cells, 0.8442)};
  Sample sample = refreshed(world, {thermalised(fcc_crystal(cells, 0.8442), 1, 1.44, 3, random)});
  const double first = total_energy(world, sample);
  double stray = 0;
  for (int n = 0; n < 10'000; ++n) {
    sample = stepped(world, std::move(sample), 0.005);
    stray = std::max(stray, std::abs(total_energy(world, sample) / first - 1));
  }
  EXPECT_LT(temperature(sample.state, 1, 3), 1) << "Melting takes half of the heat.";
  return stray;
}

TEST(LennardJonesDynamics, KeepsTheEnergyOf108AtomsWithAForceShiftedCutOff) {
  EXPECT_LT(measured("stray", largest_stray(3, Scheme::force_shifted)), 1e-3);
}

TEST(FullLennardJonesDynamics, KeepsTheEnergyOf500AtomsUnlessTheCutOffIsTruncated) {
  EXPECT_LT(measured("force-shifted", largest_stray(5, Scheme::force_shifted)), 1e-3);
  EXPECT_GT(measured("truncated", largest_stray(5, Scheme::truncated)), 1e-3);
}

/// The atoms after LAMMPS has taken `steps` of 0.005, with a cut-off of 2.5.
State by_lammps(const State& start, const Box& box, const std::string& style, int steps) {
  const TemporaryFolder folder;
  const fs::path script = folder.path() / "script", dump = folder.path() / "dump";
  std::string text = fmt::format(
      "units lj\natom_modify map array\nregion room block 0 {} 0 {} 0 {}\ncreate_box 1 room\n",
      box.size.x, box.size.y, box.size.z);
  for (std::size_t i = 0; i < start.size(); ++i) {
    const auto [x, v] = start[i];
    text += fmt::format("create_atoms 1 single {} {} {}\nset atom {} vx {} vy {} vz {}\n", x.x, x.y,
                        x.z, i + 1, v.x, v.y, v.z);
  }
  text += fmt::format(
      "mass 1 1\npair_style {} 2.5\npair_coeff 1 1 1 1\nneigh_modify delay 0 every 1 check yes\n"
      "fix 1 all nve\ntimestep 0.005\nrun {}\n"
      "write_dump all custom \"{}\" xu yu zu vx vy vz modify sort id format float %.17g\n",
      style, steps, dump.string());
  write_file(script, text);
  const ProcessResult outcome = run_captured({{"lmp", "-log", "none", "-in", script}});
  if (outcome.status != 0) throw std::runtime_error{"LAMMPS failed:\n" + outcome.output_tail};
  const Strings lines = split(read_file(dump), '\n');
  State atoms;
  for (std::size_t i = 9; i < lines.size(); ++i) {
    const Strings row = split(lines[i], ' ');
    const auto at = [&](std::size_t column) { return parse_number(row.at(column)).value(); };
    atoms.push_back({{at(0), at(1), at(2)}, {at(3), at(4), at(5)}});
  }
  return atoms;
}

TEST(FullLennardJonesDynamics, FollowsLammpsFromTheSameStart) {
  if (!find_program("lmp")) GTEST_SKIP() << "LAMMPS's lmp is not installed";
  Random random{1};
  const Box box = fcc_box(5, 0.8442);
  const State start = thermalised(fcc_crystal(5, 0.8442), 1, 1.44, 3, random);
  for (const Scheme scheme : {Scheme::truncated, Scheme::force_shifted}) {
    const std::string style = scheme == Scheme::truncated ? "lj/cut" : "lj/smooth/linear";
    const State theirs = by_lammps(start, box, style, 200);
    ASSERT_EQ(theirs.size(), start.size());
    const World world{.cut = cut_off({}, 2.5, scheme), .box = box};
    Sample ours = refreshed(world, {start});
    for (int n = 0; n < 200; ++n) ours = stepped(world, std::move(ours), 0.005);
    double places = 0, velocities = 0;
    for (std::size_t i = 0; i < start.size(); ++i) {
      places = std::max(places, glm::distance(ours.state[i].position, theirs[i].position));
      velocities = std::max(velocities, glm::distance(ours.state[i].velocity, theirs[i].velocity));
    }
    EXPECT_LT(measured(style + ", positions", places), 1e-9);
    EXPECT_LT(measured(style + ", velocities", velocities), 1e-8);
  }
}

/// The least energies that are known for 13, 38 and 55 atoms (Wales and Doye 1997).
const std::map<std::size_t, double> least_energies{
    {13, -44.326801}, {38, -173.928427}, {55, -279.248470}};

/// The shapes that have them: icosahedra, and for 38 a truncated octahedron.
State best_cluster(std::size_t count) {
  State atoms;
  if (count == 38) {
    for (int i = 0; i < 125; ++i) {
      const glm::ivec3 p = glm::ivec3{i % 5, i / 5 % 5, i / 25} - 2;
      const int steps = std::abs(p.x) + std::abs(p.y) + std::abs(p.z);
      if (steps == 1 || steps == 3) atoms.push_back({0.78 * Vec3{p}, Vec3{0}});
    }
    return atoms;
  }
  std::vector<Vec3> corners;
  for (int i = 0; i < 12; ++i) {
    Vec3 corner{0};
    corner[i % 3] = i / 3 % 2 == 0 ? 1 : -1;
    corner[(i + 1) % 3] = i < 6 ? std::numbers::phi : -std::numbers::phi;
    corners.push_back(1.07 * glm::normalize(corner));
  }
  atoms.push_back({Vec3{0}, Vec3{0}});
  for (std::size_t b = 0; b < 12; ++b) {
    atoms.push_back({corners[b], Vec3{0}});
    for (std::size_t a = 0; a <= b && count == 55; ++a) {
      if (glm::dot(corners[a], corners[b]) > 0) atoms.push_back({corners[a] + corners[b], Vec3{0}});
    }
  }
  return atoms;
}

TEST(LennardJonesCluster, AShakenClusterWithAClosePairGoesBackToItsMinimum) {
  Random random{1};
  for (const auto& [count, least] : least_energies) {
    State atoms = best_cluster(count);
    ASSERT_EQ(atoms.size(), count);
    for (Particle& atom : atoms) atom.position += random.uniform(Vec3{-0.12}, Vec3{0.12});
    const auto nearest = std::min_element(atoms.begin() + 1, atoms.end(), [&](auto a, auto b) {
      return glm::distance(a.position, atoms[0].position) <
             glm::distance(b.position, atoms[0].position);
    });
    const Vec3 way = glm::normalize(nearest->position - atoms[0].position);
    for (const double apart : {0.5, 0.001}) {
      nearest->position = atoms[0].position + apart * way;
      const auto probes = probes_of(xyz_of(atoms), {"lennard_jones/cluster", "--time", "200"});
      EXPECT_LT(measured(fmt::format("gap of {} with a pair at {}", count, apart),
                         std::abs(probes.at("potential_energy") - least)),
                5e-7);
    }
  }
}

TEST(LennardJonesCluster, StaysInAMinimumThatIsNotTheLowest) {
  // Six atoms have two minima: the octahedron at −12.712062, and this chain of three tetrahedra.
  State atoms;
  for (int k = 0; k < 6; ++k) {
    const double angle = k * std::acos(-2.0 / 3);
    atoms.push_back({{0.62 * std::cos(angle), 0.62 * std::sin(angle), 0.38 * k}, Vec3{0}});
  }
  EXPECT_NEAR(
      probes_of(xyz_of(atoms), {"lennard_jones/cluster", "--time", "200"}).at("potential_energy"),
      -12.302928, 5e-7);
}

double best_annealing(int seed) {
  return last_probes({"lennard_jones/annealing", "--time", "16", "--seed", std::to_string(seed)})
      .at("best_energy");
}

TEST(LennardJonesCluster, TheBestOfFiveAnnealingsIsTheIcosahedron) {
  EXPECT_LT(measured("gap", std::abs(best_annealing(1) - least_energies.at(13))), 5e-7);
}

TEST(FullLennardJonesCluster, AnnealingFindsItOnTwentyMoreSeeds) {
  for (int seed = 2; seed <= 21; ++seed) {
    EXPECT_NEAR(best_annealing(seed), least_energies.at(13), 5e-7) << "seed " << seed;
  }
}

}  // namespace
}  // namespace plab::lennard_jones
