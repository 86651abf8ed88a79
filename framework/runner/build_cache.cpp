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

CacheEntry::CacheEntry(const fs::path& cache, const Strings& key, fs::path base)
    : folder_{cache / digest(join(key, "\n")).substr(0, 24)}, base_{std::move(base)} {}

std::string CacheEntry::library_for(const Strings& includes) const {
  std::string contents;
  for (const std::string& file : includes) contents += digest(read_file(base_ / file));
  return folder_ / (digest(contents).substr(0, 16) + ".so");
}

std::optional<CompiledLibrary> CacheEntry::find() const {
  try {
    const std::string file = library_for(split(read_file(folder_ / "includes"), '\n'));
    if (!fs::exists(file)) return std::nullopt;
    mark_used(folder_);
    return CompiledLibrary{file, read_file(file + ".warnings"), read_file(file + ".symbols")};
  } catch (const InputError&) {
    return std::nullopt;  // There is no entry, or an include has gone.
  }
}

CompiledLibrary CacheEntry::store(CompiledLibrary library, Strings includes) const {
  remove_unused(folder_.parent_path());
  const std::string prefix = base_.string() + "/";
  for (std::string& include : includes) {
    if (include.starts_with(prefix)) include.erase(0, prefix.size());
  }
  const std::string file = library_for(includes);
  write_file(file + ".warnings", library.warnings);
  write_file(file + ".symbols", library.symbols);
  // macOS keeps line numbers beside a library.
  std::error_code ignored;
  fs::rename(library.file.string() + ".dSYM", file + ".dSYM", ignored);
  // A copy belongs to this user, even if the compiler ran as another.
  write_file(file, read_file(library.file, 256 << 20));
  write_file(folder_ / "includes", join(includes, "\n"));
  library.file = file;
  return library;
}

}  // namespace plab
