#pragma once

#include <string>

#include "core/error.hpp"
#include "course/course.hpp"
#include "course/project.hpp"
#include "grading/zip.hpp"

namespace plab {

/// What is taken from a student for one lab: its stage files, and the headers added beside them.
struct Submission {
  FileSet files;    ///< By file name, as UTF-8 with LF.
  Strings notes{};  ///< For a person: what was left out, or taken under another name.

  /// 16 hexadecimal digits that depend on the files' names and text, and not on how they came.
  std::string receipt() const;
  /// Whether it has a stage's file that is not that stage's entry in `starters`.
  bool has_work(const Lab& lab, const FileSet& starters) const;
};

/// It is damaged, past a limit, or ambiguous.
class UnreadableSubmission : public InputError {
 public:
  using InputError::InputError;
};

/// The text of each stage's starter, by file name.
FileSet starter_files(const Project& project, const Lab& lab);

/// Whether the name is that of a zip, or of another archive, which plab cannot read.
bool is_archive(const fs::path& file);

enum class Search { everywhere, top_only };

/// Finds a lab's files anywhere in a folder or zip, and for stages that lack work there, in the
/// zips that it holds. A file under `labs/LAB` is taken before one elsewhere, that before one
/// renamed like "1_a (2).cpp", and any before one that equals its entry in `starters`. Throws
/// UnreadableSubmission if the path cannot be read, or if two files that fit equally well differ.
Submission read_submission(const Lab& lab, const fs::path& path, const FileSet& starters = {},
                           Search search = Search::everywhere);

}  // namespace plab
