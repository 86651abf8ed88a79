#pragma once

#include "course/test_suite.hpp"
#include "grading/isolation/jail.hpp"

namespace plab {

/// Copies in a jail of all that it takes to compile and test a lab's stages, so that the checkout
/// can stay out of sight. The commons get only what students have anyway. References and hidden
/// tests wait in the vault, compiled, until a cell needs them.
class Kit {
 public:
  Kit(const Project& project, const Course& course, const Lab& lab, const TestSuite& suite,
      const Jail& jail);

  /// Has GCC read the lab's header once, which pays after a few stages.
  void precompile();

  /// The project, with the commons for its root.
  const Project& project() const { return copy_; }
  fs::path starter(const Stage& stage) const;
  /// Compiles `source` to `stage.so` in the current folder, and lists its includes in `rule`.
  /// `quickly` uses the precompiled header, if there is one.
  Command compile_command(const Stage& stage, const fs::path& source, bool quickly) const;
  bool is_precompiled() const { return precompiled_; }
  /// Gives a cell the tests and the references that a stage needs, to go with its `answer`.
  Hosted equip(const Cell& cell, const Stage& stage, const StageLibrary& answer, bool hidden) const;
  /// Gives a cell a stage's own reference.
  StageLibrary lend_reference(const Cell& cell, const Stage& stage) const;

 private:
  Command compiler() const;

  const Project& project_;
  const Course& course_;
  const Lab& lab_;
  const StageBuilder& builder_;
  const Jail& jail_;
  Project copy_;
  bool precompiled_ = false;
};

}  // namespace plab
