#include "scene/preset.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

Number gravity_number() {
  return {"gravity", 9.81, 0.5, 30, "m/s²", "Downwards"};
}

TEST(Presets, AreLaidOverTheirBase) {
  const Scratch scratch;
  const Preset base = load_preset(scratch.write(
      "base.toml",
      "scene = 'a/b'\ntitle = 'Base'\n[camera]\nyaw = 5\npitch = 6\n[parameters]\ngravity = 2"));
  const Preset mine = load_preset(
      scratch.write(
          "mine.toml",
          "scene = 'a/b'\ncamera = {yaw = 7, target = [1, 2, 3]}\nparameters.gravity = 3"),
      base);
  EXPECT_EQ(mine.title, "Base");
  EXPECT_EQ(mine.camera.pitch, 6);
  EXPECT_EQ(mine.camera.yaw, 7);
  EXPECT_EQ(mine.camera.target, (Vec3{1, 2, 3}));
  EXPECT_EQ(Parameters{mine.settings}.number(gravity_number()), 3);
}

TEST(Presets, EachItemOfAListKnowsItsLine) {
  const Scratch scratch;
  const auto settings_of = [&](const std::string& rest) {
    return load_preset(scratch.write("p.toml", "scene = 'a/b'\n[parameters]\n" + rest)).settings;
  };
  std::vector<Setting> settings = settings_of("rules = [\n' a; b',\n'',\n# No.\n'c d',\n]");
  const std::vector<Setting> items = Parameters{settings}.list("rules", "");
  ASSERT_EQ(items.size(), 3U);
  EXPECT_EQ(items[0].value + items[1].value + items[2].value, "abc d");
  EXPECT_THAT(items[1].origin, testing::EndsWith("p.toml:4"));
  EXPECT_THAT(items[2].origin, testing::EndsWith("p.toml:7"));

  settings.push_back({"rules", "e;; f;", "--set"});
  const std::vector<Setting> typed = Parameters{settings}.list("rules", "");
  ASSERT_EQ(typed.size(), 2U);
  EXPECT_EQ(typed[1].value + typed[1].origin, "f--set");
  EXPECT_TRUE(Parameters{settings_of("rules = []")}.list("rules", "").empty());
  EXPECT_THAT(refusal_of([&] { settings_of("rules = ['a',\n2]"); }), says("p.toml:4:", "text"));
  EXPECT_THAT(
      refusal_of([&] { Parameters{settings_of("gravity = ['2']")}.number(gravity_number()); }),
      says("p.toml:3:", "not a list"));
}

TEST(Presets, ErrorsGiveTheFileTheLineAndTheNearestName) {
  const auto refusal = [](const std::string& rest) {
    return refusal_of([&] {
      Parameters parameters{
          load_preset(Scratch{}.write("p.toml", "scene = 'a/b'\n" + rest)).settings};
      parameters.number(gravity_number());
      parameters.check_all_used();
    });
  };
  EXPECT_THAT(refusal("[camra]"), says("p.toml:2:", "Did you mean 'camera'"));
  EXPECT_THAT(refusal("[camera]\ntarget = [1, 2]"), says("p.toml:3:", "three numbers"));
  EXPECT_THAT(refusal("[camera]\npitch = 90"), says("p.toml:3:", "-89 to 89"));
  EXPECT_THAT(refusal("[parameters]\n\ngravty = 1"), says("p.toml:4:", "Did you mean 'gravity'"));
  EXPECT_THAT(refusal("[parameters]\ngravity = 99"), says("p.toml:3:", "0.5 to 30 m/s²", "'99'"));
  EXPECT_THAT(refusal("[parameters]\ngravity = [1]"), says("p.toml:3:", "must be a number"));
  EXPECT_THAT(refusal("gravity = 1"), says("p.toml:2:", "belongs under [parameters]"));
  EXPECT_THAT(refusal("[camera]\ngravity = 1"), says("p.toml:3:", "belongs under [parameters]"));
}

TEST(Presets, AFileIsFoundFromThePresetsFolder) {
  const Scratch scratch;
  const fs::path mesh = scratch.write("sub/my mesh.obj", "");
  const Preset preset =
      load_preset(scratch.write("sub/p.toml", "scene = 'a/b'\nparameters.mesh = 'my mesh.obj'"));
  EXPECT_EQ(Parameters{preset.settings}.file("mesh", ""), mesh);
  fs::remove(mesh);
  EXPECT_THAT(refusal_of([&] { Parameters{preset.settings}.file("mesh", ""); }),
              says("p.toml:2:", "names no file", "my mesh.obj"));
}

TEST(Parameters, EachKindHasADefaultAndTakesASetting) {
  Parameters parameters{{{"count", "1e3"}, {"wind", "Off"}, {"method", " RK4 "}}};
  EXPECT_EQ(parameters.number(gravity_number()), 9.81);
  EXPECT_EQ(parameters.integer({"count", 1, 1, 1000}), 1000);
  EXPECT_FALSE(parameters.flag("wind", true, ""));
  EXPECT_EQ(parameters.choice("method", {"euler", "rk4"}, ""), 1U);
  EXPECT_EQ(parameters.file("mesh", ""), "");
  Strings typed;
  for (const Parameter& parameter : parameters.declared()) typed.push_back(parameter.typed());
  EXPECT_THAT(typed, ElementsAre("9.81", "1000", "false", "rk4", ""));
}

TEST(Parameters, ABadValueIsRefusedWithWhatWouldDo) {
  const auto given = [](const char* value) { return Parameters{{{"k", value, "--set"}}}; };
  EXPECT_THAT(refusal_of([&] {
                given("1,5").number({"k", 1, 0, 9});
              }),
              says("--set:", "decimal point"));
  EXPECT_THAT(refusal_of([&] { given("nan").number({"k", 1, 0, 9}); }), says("from 0 to 9"));
  EXPECT_THAT(refusal_of([&] { given("1.5").integer({"k", 1, 0, 9}); }), says("whole number"));
  EXPECT_THAT(refusal_of([&] { given("maybe").flag("k", true, ""); }), says("true, false"));
  EXPECT_THAT(refusal_of([&] {
                given("eular").choice("k", {"euler", "rk4"}, "");
              }),
              says("Did you mean 'euler'"));
}

TEST(Parameters, AChoiceMayBeTypedInAnyCaseUnlessThatTellsTwoApart) {
  const auto chosen = [](const char* value) {
    return Parameters{{{"clip", value}}}.choice("clip", {"Walk", "Run", "run"}, "");
  };
  EXPECT_EQ(chosen("walk"), 0U);
  EXPECT_EQ(chosen("Run"), 1U);
  EXPECT_EQ(chosen("run"), 2U);
}

TEST(Parameters, ALiveNumberFollowsChanges) {
  Parameters parameters{{}};
  const double& gravity = parameters.live_number(gravity_number());
  for (int i = 0; i < 100; ++i) parameters.number({"later" + std::to_string(i)});
  parameters.change({"gravity", "1.62"});
  EXPECT_EQ(gravity, 1.62);
}

TEST(Parameters, ALiveFlagAndALiveChoiceFollowChanges) {
  Parameters parameters{{{"view", "side"}}};
  const double& wind = parameters.live_flag("wind", true, "");
  const std::string& view = parameters.live_choice("view", {"top", "side"}, "");
  EXPECT_EQ(wind, 1);
  EXPECT_EQ(view, "side");
  parameters.change({"wind", "off"});
  parameters.change({"view", "top"});
  EXPECT_EQ(wind, 0);
  EXPECT_EQ(view, "top");
  for (const Parameter& parameter : parameters.declared()) EXPECT_TRUE(parameter.live);
}

}  // namespace
}  // namespace plab
