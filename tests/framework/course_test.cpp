#include "course/course.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

std::string manifest(const Strings& files_and_needs) {
  std::string text = "title = 'A lab'\nhidden_share = 0.25\nscenes = ['flag']\n";
  for (const std::string& lines : files_and_needs) {
    text += "[[stage]]\n" + lines +
            "\ntitle = 'T'\npoints = 5\nminutes = 9\nscene = 'flag'\nhints = ['a', 'b', 'c']\n";
  }
  return text;
}

Strings ids_of(const Stages& stages) {
  Strings ids;
  for (const Stage* stage : stages) ids.push_back(stage->id);
  return ids;
}

class TwoLabs : public testing::Test {
 protected:
  TwoLabs() {
    root.write("labs/02_rain/lab.toml", manifest({"file = '1_drops.cpp'", "file = '2_wind.cpp'"}));
    root.write("labs/12_cloth/lab.toml", cloth);
    root.write("labs/notes/README.md", "A folder without a manifest is no lab.");
  }

  std::string refusal_with(const std::string& from, const std::string& to) const {
    root.write("labs/12_cloth/lab.toml", edited(cloth, from, to));
    return refusal_of([&] { Course{root.path()}; });
  }

  Scratch root;
  std::string cloth = manifest(
      {"file = '1_springs.cpp'\nneeds = ['02.2']", "file = '2_sheet.cpp'\nneeds = ['12.1']"});
};

TEST_F(TwoLabs, ALabAndAStageGoByManyNames) {
  const Course course{root.path()};
  for (const char* name : {"2", "02", "rain", "Rain", "02_rain", "labs/02_rain/"}) {
    EXPECT_THAT(ids_of(course.select(name)), ElementsAre("02.1", "02.2")) << name;
  }
  for (const char* name : {"2.2", "02.2", "rain.2", "2_wind.cpp", "./labs/02_rain/2_wind.cpp"}) {
    EXPECT_THAT(ids_of(course.select(name)), ElementsAre("02.2")) << name;
  }
  EXPECT_EQ(course.select("").size(), 4U);
  EXPECT_EQ(course.stage("2.2").short_id(), "2.2");
  EXPECT_EQ(course.stage("12.1").file(), "labs/12_cloth/1_springs.cpp");
  EXPECT_EQ(course.stage("12.1").scene, "cloth/flag");
}

TEST_F(TwoLabs, AnUnknownNameGetsASuggestion) {
  const Course course{root.path()};
  EXPECT_THAT(refusal_of([&] { course.select("clth"); }), says("'clth'", "Did you mean 'cloth'"));
  EXPECT_THAT(refusal_of([&] { course.select("7"); }), says("02_rain, 12_cloth"));
  EXPECT_THAT(refusal_of([&] { course.select("2.3"); }), says("stages 2.1 to 2.2"));
  EXPECT_THAT(refusal_of([&] { course.select("2_wnd.cpp"); }), says("'2_wind.cpp'"));
  EXPECT_THAT(refusal_of([&] { course.select("99999999999999"); }), says("there is no lab"));
}

TEST_F(TwoLabs, NeedsAreFollowedAcrossLabsInCourseOrder) {
  const Course course{root.path()};
  EXPECT_THAT(ids_of(course.with_needs(course.select("12.2"))),
              ElementsAre("02.2", "12.1", "12.2"));
}

TEST_F(TwoLabs, ABadManifestIsRefusedAtItsLine) {
  EXPECT_THAT(refusal_with("'02.2'", "'12.2'"), says("lab.toml:6:", "not an earlier stage"));
  EXPECT_THAT(refusal_with("1_springs", "springs"), says("lab.toml:5:", "named like"));
  EXPECT_THAT(refusal_with("1_springs", "1_drops"), says(":5:", "another stage has"));
  EXPECT_THAT(refusal_with("2_sheet", "1_sheet"), says(":13:", "another stage has"));
  EXPECT_THAT(refusal_with("points", "pionts"), says(":8:", "Did you mean 'points'"));
  EXPECT_THAT(refusal_with("points = 5", "points = -5"), says(":8:", "from 0 to"));
  EXPECT_THAT(refusal_with("scene = 'flag'", "scene = 'sail'"), says(":10:", "'scenes'"));
  EXPECT_THAT(refusal_with(", 'c']", "]"), says(":11:", "three hints"));
  EXPECT_THAT(refusal_with("0.25", "25"), says(":2:", "from 0 to 1"));
  EXPECT_THAT(refusal_with("minutes = 9\n", ""), says("needs the key 'minutes'"));
}

TEST_F(TwoLabs, FoldersAreNumberedAndNoNumberIsUsedTwice) {
  root.write("labs/02_snow/lab.toml", manifest({"file = '7_flakes.cpp'"}));
  EXPECT_THAT(refusal_of([&] { Course{root.path()}; }), says("02_snow", "02_rain has this number"));
  fs::rename(root / "labs/02_snow", root / "labs/snow");
  EXPECT_THAT(refusal_of([&] { Course{root.path()}; }), says("named like 06_cloth"));
  EXPECT_THAT(refusal_of([&] { Course{root / "labs"}; }), says("there is no lab in"));
}

}  // namespace
}  // namespace plab
