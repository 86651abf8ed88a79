#pragma once

#include <span>

#include "runner/diagnosis/edits.hpp"
#include "runner/stage_builder.hpp"

namespace plab {

/// Builds many edited versions of a stage's file with one call of the compiler. The code gets an
/// edited copy of a statement or a function's body for each edit, and chooses between them when it
/// runs. The method is known as mutant schemata. It may be called from several threads.
class EditBuilder {
 public:
  /// A larger batch saves little more time, and the compiler's optimiser grows slow.
  static constexpr std::size_t batch_size = 60;

  /// `headers` are the student's own, which lie beside the file.
  EditBuilder(const StageBuilder& builder, const Stage& stage, const SourceCode& code,
              FileSet headers = {});

  /// A library for each edit that compiles.
  std::vector<std::optional<StageLibrary>> build(std::span<const Edit> edits) const;

  /// The function that holds an edit, or null.
  const FunctionBody* function_of(const Edit& edit) const;

 private:
  TokenRange part_to_copy(const Edit& edit) const;
  StageBuild compile(const std::string& text) const;
  std::string combined_text(std::span<const Edit> edits, const std::vector<int>& chosen) const;
  void build_together(std::span<const Edit> edits, std::vector<int> chosen,
                      std::vector<std::optional<StageLibrary>>& libraries) const;

  const StageBuilder& builder_;
  const Stage& stage_;
  const SourceCode& code_;
  FileSet headers_;
  TemporaryFolder scratch_;  ///< The libraries are of no later use, so they are not cached.
};

}  // namespace plab
