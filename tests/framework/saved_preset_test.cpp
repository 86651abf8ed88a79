#include "runtime/playback/saved_preset.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

std::vector<Parameter> one_of_each_kind(const std::vector<Setting>& settings) {
  Parameters parameters{settings};
  parameters.number({"step size", 0, 0, 1e30});
  parameters.integer({"count", 1, 1, 1e6});
  parameters.flag("on", false, "");
  parameters.choice("method", {"a", "1"}, "");
  parameters.file("mesh", "");
  parameters.list("rules", "");
  parameters.check_all_used();
  return parameters.declared();
}

TEST(SavedPreset, ReadsBackToTheSameBitsAndReplacesNoFile) {
  const Scratch folder;
  const std::string mesh = folder.write("a \"b\" \\é.obj", "");
  const Preset preset{.scene = "lab/scene",
                      .title = "\"Quotes\" \\ and\nlines\x01 é",
                      .caption = "",
                      .picture_time = 7.0 / 60,
                      .camera = {{0.1, 1e-7, -3}, 1.0 / 3, -179.9, 89},
                      .settings = {},
                      .present = true,
                      .seed = max_seed,
                      .panels = false};
  const std::vector<Setting> settings{{"step size", "1e20"},
                                      {"count", "1000000"},
                                      {"on", "on"},
                                      {"mesh", mesh},
                                      {"rules", "a \"b\";c"}};
  std::vector<Setting> other = settings;
  other.insert(other.end(), {{"method", "1"}, {"step size", "0.30000000000000004"}});
  folder.write("lab_scene_1.toml", "precious");

  const fs::path path =
      save_preset(folder.path(), preset, {one_of_each_kind(settings), one_of_each_kind(other)});
  EXPECT_EQ(path.filename(), "lab_scene_2.toml");
  EXPECT_EQ(read_file(folder / "lab_scene_1.toml"), "precious");
  Preset read = load_preset(path);
  EXPECT_EQ(read.title, preset.title);
  EXPECT_THAT(read_file(path), Not(HasSubstr(folder.path().string())));
  EXPECT_EQ(std::tie(read.picture_time, read.seed, read.present, read.panels),
            std::tie(preset.picture_time, preset.seed, preset.present, preset.panels));
  EXPECT_EQ(viewpoint_of(read.camera).eye, viewpoint_of(preset.camera).eye);
  EXPECT_TRUE(differing(one_of_each_kind(read.settings), one_of_each_kind(settings)).empty());
  EXPECT_EQ(read.versus.size(), 2U);
  read.settings.insert(read.settings.end(), read.versus.begin(), read.versus.end());
  EXPECT_TRUE(differing(one_of_each_kind(read.settings), one_of_each_kind(other)).empty());
}

TEST(SavedPreset, AFolderThatCannotBeMadeIsNamed) {
  const Scratch folder;
  folder.write("presets", "a file");
  EXPECT_THAT(refusal_of([&] { save_preset(folder / "presets", {}, {{}}); }),
              says("cannot write", "presets"));
}

}  // namespace
}  // namespace plab
