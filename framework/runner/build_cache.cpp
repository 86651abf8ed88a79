#include "runner/build_cache.hpp"

#include "core/error.hpp"
#include "support/digest.hpp"

namespace plab {
namespace {

void remove_unused(const fs::path& cache) {
  const auto oldest = fs::file_time_type::clock::now() - std::chrono::hours{30 * 24};
  for (const fs::path& entry : folder_entries(cache)) {
    std::error_code error;
    if (fs::last_write_time(entry, error) < oldest && !error) fs::remove_all(entry, error);
  }
}

void mark_used(const fs::path& entry) {
  std::error_code ignored;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
}

}  // namespace

fs::path store_sources(const fs::path& cache, const FileSet& files) {
  std::string contents;
  for (const auto& [name, text] : files) contents += digest(name) + digest(text);
  fs::path folder = cache / ("text-" + digest(contents).substr(0, 24));
  mark_used(folder);
  for (const auto& [name, text] : files) {
    if (!fs::exists(folder / name)) write_file(folder / name, text);
  }
  return folder;
}

CacheEntry::CacheEntry(const fs::path& cache, const Command& command, const std::string& identity)
    : folder_{cache / digest(join(command.arguments, "\n") + "\n" + identity).substr(0, 24)} {}

fs::path CacheEntry::library_for(const Strings& includes) const {
  std::string contents;
  for (const std::string& file : includes) contents += digest(read_file(file));
  return folder_ / (digest(contents).substr(0, 16) + ".so");
}

std::optional<CacheEntry::Hit> CacheEntry::find() const {
  try {
    const fs::path library = library_for(split(read_file(folder_ / "includes"), '\n'));
    if (!fs::exists(library)) return std::nullopt;
    mark_used(folder_);
    return Hit{library, read_file(library.string() + ".warning")};
  } catch (const InputError&) {
    return std::nullopt;  // There is no entry, or an include has gone.
  }
}

CacheEntry::Hit CacheEntry::keep(const fs::path& library, const Strings& includes,
                                 const std::string& warning) const {
  remove_unused(folder_.parent_path());
  const fs::path kept = library_for(includes);
  write_file(kept.string() + ".warning", warning);
  // macOS keeps line numbers beside a library.
  std::error_code ignored;
  fs::rename(library.string() + ".dSYM", kept.string() + ".dSYM", ignored);
  // A copy belongs to this user, even if the compiler ran as another.
  write_file(kept, read_file(library, 256 << 20));
  write_file(folder_ / "includes", join(includes, "\n"));
  return {kept, warning};
}

}  // namespace plab
