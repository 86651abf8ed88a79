/// \file
/// Draws the scenes of every lab, as a lecturer and as a student who has written nothing.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "jobs.hpp"

namespace plab {
namespace {

std::size_t count_colours(const Image& image) {
  std::set<int> colours;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const glm::ivec3 colour = image.at(x, y);
      colours.insert((colour.r * 256 + colour.g) * 256 + colour.b);
    }
  }
  return colours.size();
}

Strings lab_ids() {
  Strings ids;
  for (const fs::path& folder : folder_entries(fs::path{PLAB_ROOT} / "labs")) {
    if (fs::exists(folder / "lab.toml")) ids.push_back(folder.filename());
  }
  return ids;
}

using LabScenes = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Each, LabScenes, testing::ValuesIn(lab_ids()));

TEST_P(LabScenes, DrawWithTheReferenceAndWithTheStarters) {
  const Size size{480, 270};
  const Box beside_panel_and_under_banner{{130, 100}, size};
  const TemporaryFolder work;
  const auto labs = nlohmann::json::parse(plab_output({"list", "--json"}, work)).at("labs");
  Strings scenes;
  for (const auto& lab : labs) {
    plab_output({"reset", lab.at("id")}, work);
    if (lab.at("id") == GetParam()) scenes = lab.at("scenes").get<Strings>();
  }
  EXPECT_FALSE(scenes.empty());
  for (const std::string& scene : scenes) {
    SCOPED_TRACE(scene);
    const Image reference = scene_picture({"demo", scene, "--time", "1"}, size, work);
    const Image starters = scene_picture({"run", scene, "--time", "1"}, size, work);
    EXPECT_GT(count_colours(reference), 500U);
    EXPECT_GT(count_colours(starters), 500U);
    // A sky and a panel have colours too, so the stages must be seen to make a difference.
    EXPECT_GT(share_changed(reference, starters, beside_panel_and_under_banner), 0);
  }
}

}  // namespace
}  // namespace plab
