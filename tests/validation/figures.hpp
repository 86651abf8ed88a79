// What the validations share: outside data, scenes' probes, and a record of what was measured.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "core/files.hpp"
#include "framework/outside_data.hpp"
#include "platform/process.hpp"

namespace plab {

inline constexpr const char* plab_program = PLAB_BUILD_FOLDER "/bin/plab";

/// Prints a figure for docs/validation.md, and hands it on.
inline double measured(const std::string& name, double value) {
  fmt::print("measured: {} = {:.4g}\n", name, value);
  return value;
}

/// Each probe of `plab demo` in every frame, by name.
inline std::map<std::string, std::vector<double>> all_probes(const Strings& arguments) {
  const TemporaryFolder folder;
  const fs::path csv = folder.path() / "probes.csv";
  Command command{{plab_program, "demo", "--csv", csv}};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  const ProcessResult outcome = run_captured(command);
  if (outcome.status != 0) throw std::runtime_error{"the scene failed:\n" + outcome.output_tail};
  const Strings rows = split(read_file(csv), '\n');
  const Strings names = split(rows.front(), ',');
  std::map<std::string, std::vector<double>> probes;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const Strings values = split(rows[row], ',');
    for (std::size_t i = 0; i < names.size(); ++i)
      probes[names[i]].push_back(parse_number(values.at(i)).value());
  }
  return probes;
}

/// The probes of the last frame.
inline std::map<std::string, double> last_probes(const Strings& arguments) {
  std::map<std::string, double> last;
  for (const auto& [name, values] : all_probes(arguments)) last[name] = values.back();
  return last;
}

}  // namespace plab
