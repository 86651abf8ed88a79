#pragma once

#include "support/folders.hpp"

namespace plab {

/// Copies a folder of `fixtures/` to `folder`, and removes the ending `.stored` from each name.
inline void unpack_fixture(const fs::path& fixture, const fs::path& folder) {
  const fs::path fixtures = PLAB_ROOT "/tests/journeys/fixtures";
  for (const auto& [name, bytes] : read_files(fixtures / fixture))
    write_file(folder / fs::path{name}.replace_extension(), bytes);
}

}  // namespace plab
