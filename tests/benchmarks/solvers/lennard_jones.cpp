#include <unistd.h>

#include "core/error.hpp"
#include "rows.hpp"

namespace plab::tuned {
namespace {

constexpr int melting_steps = 100;

/// LAMMPS's own time for the loop, which leaves out its start and its first list and forces.
double lammps_seconds(const Melt& melt, int ranks, integration::State& atoms) {
  const TemporaryFolder folder;
  const fs::path data = folder.path() / "data", script = folder.path() / "script",
                 dump = folder.path() / "dump";
  std::string places, velocities;
  for (std::size_t i = 0; i < melt.atoms.size(); ++i) {
    const auto [x, v] = melt.atoms[i];
    places += fmt::format("{} 1 {} {} {}\n", i + 1, x.x, x.y, x.z);
    velocities += fmt::format("{} {} {} {}\n", i + 1, v.x, v.y, v.z);
  }
  write_file(data, fmt::format("Melt\n\n{0} atoms\n1 atom types\n0 {1} xlo xhi\n0 {1} ylo yhi\n0 "
                               "{1} zlo zhi\n\nAtoms\n\n{2}\nVelocities\n\n{3}",
                               melt.atoms.size(), melt.settings.box.x, places, velocities));
  write_file(
      script,
      fmt::format("units lj\nread_data \"{}\"\nmass 1 1\npair_style lj/cut 2.5\npair_coeff 1 1 1 "
                  "1\nneighbor 0.3 bin\n"
                  "neigh_modify delay 0 every 20 check no\nfix 1 all nve\ntimestep 0.005\nrun {}\n"
                  "write_dump all custom \"{}\" x y z vx vy vz modify format float %.17g\n",
                  data.string(), melting_steps, dump.string()));
  Command command{
      {"lmp", "-sf", "opt", "-log", "none", "-in", script},
      {"OMP_NUM_THREADS=1", "OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"}};
  if (ranks > 1)
    command.arguments.insert(command.arguments.begin(),
                             {"mpirun", "--use-hwthread-cpus", "-np", std::to_string(ranks)});
  const ProcessResult outcome = run_captured(command);
  const std::string mark = "Loop time of ";
  const std::size_t at = outcome.output.find(mark);
  if (outcome.status != 0 || at == std::string::npos)
    throw std::runtime_error{"LAMMPS failed:\n" + outcome.output_tail};
  const Strings lines = split(read_file(dump, 64 << 20), '\n');
  atoms.clear();
  for (std::size_t i = 9; i < lines.size(); ++i) {
    const Strings row = split(lines[i], ' ');
    const auto cell = [&](std::size_t column) { return parse_number(row.at(column)).value(); };
    atoms.push_back({{cell(0), cell(1), cell(2)}, {cell(3), cell(4), cell(5)}});
  }
  return parse_number(split(outcome.output.substr(at + mark.size(), 30), ' ')[0]).value();
}

Sized melting(int cells) {
  const Melt melt{cells};
  const std::size_t before = bytes_in_use();
  const auto dynamics = std::make_shared<Dynamics>(melt.settings, melt.atoms);
  dynamics->advance(60);
  return {1.0 * melt.atoms.size(), bytes_in_use() - before,
          [=] { return seconds_of([&] { dynamics->advance(20); }); }};
}

}  // namespace

Rows lennard_jones_rows() {
  if (!find_program("lmp") || !find_program("mpirun"))
    throw InputError{"LAMMPS's lmp, or mpirun, is not installed"};
  const Melt melt{20};
  integration::State ours, theirs;
  const auto run = [&] {
    Dynamics dynamics{melt.settings, melt.atoms};
    const double seconds = seconds_of([&] { dynamics.advance(melting_steps); });
    dynamics.read(ours);
    return seconds;
  };
  Rows rows = race("lennard_jones", "LAMMPS", 4, 3, run,
                   [&](int threads) { return lammps_seconds(melt, threads, theirs); });
  const double start = melt.energy(melt.atoms);
  rows[0]["figures"] = {{"energy_drift", melt.energy(ours) - start},
                        {"baseline_energy_drift", melt.energy(theirs) - start}};
  rows.push_back(tenfold("lennard_jones", melting(20), melting(43), 5));
  return rows;
}

}  // namespace plab::tuned
