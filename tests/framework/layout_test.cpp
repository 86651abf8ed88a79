#include <algorithm>

#include "helpers.hpp"

namespace plab {
namespace {

TEST(Layout, AFolderIncludesOnlyThoseBelowIt) {
  const Strings order{"core",    "support", "platform", "geometry",  "scene", "scenery",
                      "runtime", "render",  "output",   "viewer",    "check", "course",
                      "runner",  "grading", "publish",  "authoring", "cli"};
  const fs::path framework = fs::path{PLAB_ROOT} / "framework";
  int includes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{framework}) {
    const fs::path& file = entry.path();
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    const auto own =
        std::find(order.begin(), order.end(), file.lexically_relative(framework).begin()->string());
    ASSERT_NE(own, order.end()) << file << " is in a folder that the architecture does not have";
    for (const std::string& line : split(read_file(file), '\n')) {
      if (!line.starts_with("#include \"") || contains(line, "platform/system.hpp")) continue;
      ++includes;
      const std::string folder = split(split(line, '"').at(1), '/').at(0);
      EXPECT_EQ(std::find(own + 1, order.end(), folder), order.end()) << file << ": " << line;
    }
  }
  EXPECT_GT(includes, 500);
  EXPECT_THAT(read_file(framework / "platform/system.hpp"), Not(HasSubstr("#include \"")));
}

}  // namespace
}  // namespace plab
