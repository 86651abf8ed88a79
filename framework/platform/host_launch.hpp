/// \file
/// The parent's view of `plab_host`, the process in which all stage code runs: how to start it, and
/// what to tell the student when it dies.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "platform/process.hpp"

namespace plab {

/// The environment variable that holds StageLibrary::edit.
inline constexpr const char* edit_variable = "PLAB_EDIT";

/// One stage's code, built.
struct StageLibrary {
  std::string stage;         ///< Such as "04.1".
  std::string library;       ///< The shared library.
  std::string source;        ///< The file that the compiler was given.
  std::string display_path;  ///< That file, as messages name it.
  /// If the library holds several edited versions of the stage, the one to run, counted from 1.
  int edit = 0;
};

/// Limits that the host puts on itself. 0 means none.
struct HostLimits {
  int wall_seconds = 0;
  int megabytes = 0;
};

/// A lab's tests or scenes, and the stages that they are to call.
struct HostConfig {
  std::string host;                  ///< The program.
  std::string module;                ///< The library of tests or of scenes.
  std::vector<StageLibrary> stages;  ///< In course order, so that each finds those that it needs.
  std::string symbolizer;            ///< addr2line or atos.
  /// Runs the symbolizer on a library, if that is not to be read with this process's rights.
  std::function<ProcessResult(const Command&, const std::string& library)> run_tool{};
  std::string function_table{};  ///< For scenes, the file that function_table.hpp describes.
};

/// The command that calls the module's `plab_module_main` with these arguments.
Command host_command(const HostConfig& config, HostLimits limits, const Strings& arguments);

/// Why a host ended before its work did.
struct HostFailure {
  bool hung = false;
  bool aborted = false;
  bool undefined_behaviour = false;  ///< A run under the sanitizers may tell more.
  std::string stage;                 ///< The stage whose code was running, if that is known.
  std::string message;               ///< The input, the file and line, and the cause.
};

/// It is defined in crash_message.cpp.
HostFailure explain_failure(const HostConfig& config, const ProcessResult& result);

}  // namespace plab
