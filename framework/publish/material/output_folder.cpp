#include "publish/material/output_folder.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "support/digest.hpp"
#include "support/folders.hpp"

namespace plab {

OutputFolder::OutputFolder(const Project& project, const fs::path& folder, const std::string& kind)
    : folder_{fs::weakly_canonical(fs::absolute(folder) / "x").parent_path()},
      listing_file_{folder_ / (".plab-" + kind + "-1.txt")} {
  require_apart(project, folder_);
  require_writable(listing_file_);
  if (fs::exists(listing_file_)) written_ = read_listing(listing_file_);
  require_unedited();
}

void OutputFolder::require_unedited() const {
  for (const auto& [path, sum] : written_) {
    if (!fs::exists(folder_ / path) || digest(read_file(folder_ / path, max_released_bytes)) == sum)
      continue;
    throw InputError{
        fmt::format("{} has been edited since it was built. Move it away, or delete it.",
                    (folder_ / path).string())};
  }
}

FileSet OutputFolder::other_files() const {
  FileSet files = read_releasable_files(folder_, {".git"});
  for (const auto& [path, sum] : written_) files.erase(path);
  return files;
}

void OutputFolder::replace_with(const FileSet& files) const {
  require_unedited();  // Building may have taken minutes.
  ReleaseListing listing;
  for (const auto& [path, bytes] : files) {
    listing[path] = digest(bytes);
    if (written_.contains(path) || !fs::exists(fs::symlink_status(folder_ / path))) continue;
    throw InputError{fmt::format("{} is in the way, and is not this command's. Nothing is written.",
                                 (folder_ / path).string())};
  }
  // In this order, a kill leaves no file that the listing does not know.
  for (const auto& [path, sum] : written_) fs::remove(folder_ / path);
  write_file(listing_file_, release_listing_text(listing));
  write_files(folder_, files);
}

}  // namespace plab
