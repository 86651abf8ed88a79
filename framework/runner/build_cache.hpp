#pragma once

#include <optional>
#include <string>

#include "core/files.hpp"
#include "platform/process.hpp"

namespace plab {

/// A folder of the cache that holds these files. The same files get the same folder, so what was
/// built from them is found again.
fs::path store_sources(const fs::path& cache, const FileSet& files);

/// The place of one compiler command's result in the cache of stage libraries.
class CacheEntry {
 public:
  struct Hit {
    fs::path library;
    std::string warning;
  };

  /// `identity` is whatever else decides the result, such as the source's text.
  CacheEntry(const fs::path& cache, const Command& command, const std::string& identity);

  /// The kept result, unless one of its includes has changed since.
  std::optional<Hit> find() const;
  /// Copies a library into the cache. Entries that nothing has used for a month go.
  Hit keep(const fs::path& library, const Strings& includes, const std::string& warning) const;

 private:
  fs::path library_for(const Strings& includes) const;

  fs::path folder_;
};

}  // namespace plab
