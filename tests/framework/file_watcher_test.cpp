#include "support/file_watcher.hpp"

#include <thread>

#include "core/files.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// Waits long enough that the watcher reads the disk.
Strings poll_again(FileWatcher& watcher) {
  std::this_thread::sleep_for(std::chrono::milliseconds{110});
  return watcher.poll();
}

TEST(FileWatcher, ReportsEachChangeOnceAfterItHasSettled) {
  const TemporaryFolder folder;
  const auto path = [&](const char* name) { return (folder.path() / name).string(); };
  for (const char* name : {"a.cpp", "b.hpp", "same.cpp"}) write_file(path(name), "old");
  const FileSnapshot start = take_snapshot({folder.path(), path("presets/one.txt")});

  write_file(path("a.cpp"), "");
  fs::remove(path("b.hpp"));
  for (const char* name : {"same.cpp", "notes.md", ".#a.cpp", "presets/one.txt"})
    write_file(path(name), "old");
  FileWatcher watcher{start};
  EXPECT_THAT(poll_again(watcher), testing::IsEmpty());
  write_file(path("a.cpp"), "new");
  EXPECT_THAT(poll_again(watcher), testing::IsEmpty());
  EXPECT_THAT(poll_again(watcher),
              testing::UnorderedElementsAre(path("a.cpp"), path("b.hpp"), path("presets/one.txt")));
  EXPECT_THAT(poll_again(watcher), testing::IsEmpty());
}

}  // namespace
}  // namespace plab
