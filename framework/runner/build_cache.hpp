#pragma once

#include <optional>
#include <string>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// A folder of the cache that holds these files. The same files get the same folder, so what was
/// built from them is found again.
fs::path store_sources(const fs::path& cache, const FileSet& files);

/// A library that the compiler has made.
struct CompiledLibrary {
  fs::path file;
  std::string warnings;  ///< The compiler's.
  std::string symbols;   ///< What `nm -gC` prints.
};

/// The place of one compilation's result in the cache of stage libraries.
class CacheEntry {
 public:
  /// `key` holds all that decides the result, apart from the contents of the includes. Includes
  /// beneath `base` are stored relative to it, so equal files in another folder share the entry.
  CacheEntry(const fs::path& cache, const Strings& key, fs::path base);

  /// The stored result, unless one of its includes has changed since.
  std::optional<CompiledLibrary> find() const;
  /// Copies a library into the cache, and removes the entries that nothing has used for a month.
  CompiledLibrary store(CompiledLibrary library, Strings includes) const;

 private:
  std::string library_for(const Strings& includes) const;

  fs::path folder_, base_;
};

}  // namespace plab
