#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/hosted.hpp"
#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

enum class Flavour { optimised, sanitized, debuggable };

/// The outcome of compiling one answer to a stage.
struct StageBuild {
  std::optional<StageLibrary> library;
  std::string error;    ///< If there is no library.
  std::string warning;  ///< The first, if there was one.
};

/// The library that is to play each stage, by id.
using Cast = std::map<std::string, StageLibrary>;

/// Compiles stages into shared libraries. It calls the compiler itself, as CMake would add its own
/// start-up to every save. Libraries are cached by the contents of all that went into them, so no
/// clock or file date can make one stale. Its methods may be called from several threads.
class StageBuilder {
 public:
  /// Builds the starters of `stages` and of all that they need. Only these can be built later.
  StageBuilder(const Project& project, const Course& course, const Stages& stages);

  /// Has GCC read a lab's header once, which pays when many answers are to be built.
  void precompile(const Lab& lab);

  /// Builds the answer in `file`, which messages will name as the stage's file under `labs/`.
  StageBuild build(const Stage& stage, const fs::path& file,
                   Flavour flavour = Flavour::optimised) const;
  StageBuild build_text(const Stage& stage, std::string_view text) const;
  /// Builds the stage's file among `files`, which also holds the headers that are beside it.
  StageBuild build_among(const Stage& stage, const FileSet& files) const;
  /// Throws InputError if the reference does not build.
  StageLibrary reference(const Stage& stage, Flavour flavour = Flavour::optimised) const;
  Cast references(const Stages& stages, Flavour flavour = Flavour::optimised) const;

  /// Builds a user's own scene, which may call all these stages and the library `main`. `file` is
  /// under the folder of the user's work.
  StageBuild build_scene(const std::string& name, const std::string& file,
                         const std::string& main) const;

  /// The host for a module: each stage is played as in `cast`, or else by its starter.
  Hosted hosted(const std::string& module, const Cast& cast,
                Flavour flavour = Flavour::optimised) const;

  /// The compiler and its flags, short of saying what to make.
  Command compile_command(const Stage& stage, Flavour flavour) const;

 private:
  /// Why a library that includes these files is refused, or "".
  using Rules = std::function<std::string(const Strings& includes, const fs::path& library)>;

  Command compiler(const Strings& labs, Flavour flavour) const;
  StageBuild compile_file(const StageLibrary& plan, const Command& compiling,
                          const Strings& linking, const Rules& rules) const;
  StageBuild compile(const Stage& stage, const fs::path& file, Flavour flavour, bool starter) const;
  Command link_command(const Stage& stage, Flavour flavour, bool starter) const;
  fs::path store(const std::string& name, std::string_view text) const;

  const Project& project_;
  const Course& course_;
  Stages stages_;
  Cast starters_;
  std::optional<TemporaryFolder> precompiled_;
};

}  // namespace plab
