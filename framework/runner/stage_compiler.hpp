#pragma once

#include <functional>
#include <optional>

#include "course/course.hpp"
#include "platform/host_launch.hpp"
#include "runner/build_cache.hpp"
#include "runner/supervisor.hpp"

namespace plab {

enum class BuildMode { optimised, sanitized, debuggable };

/// The result of compiling one file.
struct StageBuild {
  std::optional<StageLibrary> library{};
  std::string error{};            ///< If there is no library.
  std::string warnings{};         ///< As warnings_about() gives them.
  std::string symbols{};          ///< What `nm -gC` printed.
  std::string text{};             ///< The source that the library was built from, as UTF-8.
  std::string compiler_output{};  ///< All of it, if the compiler failed.
};

/// Where a file is compiled, and where the result is kept.
struct BuildEnvironment {
  const Executor& executor;
  fs::path cache;
  double wall_seconds = no_time_limit;
  bool is_trial =
      false;  ///< Compiles quickly, with less optimisation and no warnings or line numbers.
};

/// One source file that is to become a shared library.
struct CompileJob {
  /// Why a library with these includes and symbols is refused, or "".
  using Rules = std::function<std::string(const Strings& includes, const std::string& symbols)>;

  StageLibrary target;  ///< All but its `library`.
  Strings labs;         ///< The labs whose headers it may include without their folders.
  BuildMode mode = BuildMode::optimised;
  Strings link_flags{};  ///< An absolute path among them is a library that is no secret.
  Rules rules{};
  /// The file is likely to be edited and compiled again, so a larger precompiled header pays off.
  bool is_edited = false;
};

/// Calls the compiler itself, since CMake would add its own start-up time to every save. Libraries
/// are cached by the contents of all that went into them, so no clock or file date can make one
/// stale. Its methods may be called from several threads.
class StageCompiler {
 public:
  StageCompiler(const Project& project, const Course& course);

  /// Throws MachineError if the disk is full or the machine has run out of memory.
  StageBuild compile(const CompileJob& job, const BuildEnvironment& environment) const;

  /// The compiler and its flags, without the common headers, the source or the output.
  Command command(Workspace& workspace, const Strings& labs, BuildMode mode) const;

 private:
  Command bare_command(BuildMode mode) const;
  /// Returns the header that is included before the source, which holds `more` at its end.
  fs::path store_prefix_header(BuildMode mode, const std::string& more) const;
  void precompile(const fs::path& header) const;
  fs::path store_forwarding_headers(const Strings& labs) const;
  CacheEntry cache_entry(const CompileJob& job, const std::string& text, const fs::path& prefix,
                         const fs::path& cache) const;
  Command full_command(Workspace& workspace, const CompileJob& job, const fs::path& source,
                       const fs::path& prefix) const;
  /// What `nm -gC` prints for a library, or nothing if it fails.
  std::optional<std::string> symbols(const fs::path& library, const Executor& executor) const;
  /// Why compiling failed, for the student.
  std::string explain_failure(const SupervisedResult& result, const fs::path& source,
                              const CompileJob& job) const;

  const Project& project_;
  const Course& course_;
  fs::path cache_;
};

}  // namespace plab
