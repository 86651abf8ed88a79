#pragma once

#include "course/project.hpp"
#include "course/release_record.hpp"

namespace plab {

/// Where slides or the site go. It lists what it wrote there, so that the next edition replaces all
/// of that, an instructor's pages too, and nothing else.
class OutputFolder {
 public:
  /// `kind` is "slides" or "docs". Throws InputError if the folder cannot be written, or holds a
  /// file of an earlier edition that has been edited.
  OutputFolder(const Project& project, const fs::path& folder, const std::string& kind);

  /// What others have put there.
  FileSet other_files() const;
  /// Throws InputError, with nothing changed, if another's file is in the way.
  void replace_with(const FileSet& files) const;

 private:
  void require_unedited() const;

  fs::path folder_, listing_file_;
  ReleaseListing written_;
};

}  // namespace plab
