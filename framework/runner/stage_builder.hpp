#pragma once

#include <map>
#include <string>

#include "runner/stage_compiler.hpp"

namespace plab {

/// The library that is used for each stage, by id.
using StageLibraries = std::map<std::string, StageLibrary>;

/// Builds answers to stages, and what runs beside them. Unless it is given a BuildEnvironment, it
/// compiles directly and keeps the results in the project's cache. It may be called from several
/// threads.
class StageBuilder {
 public:
  /// Builds the starters of `stages` and of all that they need. Only these can be built later.
  StageBuilder(const Project& project, const Course& course, const Stages& stages);

  /// Builds the answer in `file`, which messages will name as the stage's file under `labs/`.
  StageBuild build(const Stage& stage, const fs::path& file,
                   BuildMode mode = BuildMode::optimised) const;
  StageBuild build_text(const Stage& stage, std::string_view text) const;
  /// Builds the stage's file among `files`, which also holds the headers that are beside it.
  StageBuild build_among(const Stage& stage, const FileSet& files,
                         const BuildEnvironment& environment) const;
  /// Throws InputError if the reference does not build.
  StageLibrary reference(const Stage& stage, BuildMode mode = BuildMode::optimised) const;
  StageLibraries references(const Stages& stages, BuildMode mode = BuildMode::optimised) const;

  /// Builds the library that carries a lab's calls to another process (remote/proxy.hpp). Throws
  /// InputError if the lab's interface has a type that cannot be sent.
  std::string proxy(const Lab& lab) const;

  /// Builds a user's own scene, which may call all these stages and the library `main`. `file` is
  /// under the folder of the user's work.
  StageBuild build_scene(const std::string& name, const std::string& file, const std::string& main,
                         BuildMode mode) const;

  /// The host for a module. Each stage has its library from `libraries`, or else its starter.
  HostConfig host_config(const std::string& module, const StageLibraries& libraries,
                         BuildMode mode = BuildMode::optimised) const;

  /// The same for a module of scenes, which can then ask whether a function is written.
  HostConfig scene_host(const std::string& module, const StageLibraries& libraries,
                        BuildMode mode = BuildMode::optimised) const;

  /// The compiler and its flags, without the source or the output.
  Command compile_command(const Stage& stage, BuildMode mode) const;

  /// The headers of the stage's lab, and of the labs that it needs, as one text.
  std::string interface_text(const Stage& stage) const;

  const StageLibraries& starters() const { return starters_; }
  const BuildEnvironment& direct_environment() const { return direct_environment_; }

 private:
  CompileJob starter_job(const Stage& stage, const fs::path& file, BuildMode mode) const;
  StageBuild build_answer(const Stage& stage, const fs::path& file, BuildMode mode,
                          const BuildEnvironment& environment) const;
  fs::path store(const std::string& name, std::string_view text) const;

  const Project& project_;
  const Course& course_;
  Stages stages_;
  DirectExecutor direct_;
  BuildEnvironment direct_environment_;
  StageCompiler compiler_;
  StageLibraries starters_;
  std::map<std::string, std::string> starter_symbols_;  ///< By the stage's id.
};

}  // namespace plab
